//! What lessons and puzzles share: a player is at one of them, and a move may be meant for it.

use jiff::SignedDuration;

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

/// For this long after an exercise was shown, a bare move may be meant for it although a game waits
/// too.
const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(15);

impl Session<'_, '_> {
    pub(super) fn progress(&self) -> Step<Option<Progress>> {
        Ok(self.tx.preferences(self.me.id)?.progress)
    }

    /// The exercise that the player was last shown, unless they have finished it.
    fn open_exercise(&self) -> Step<Option<Progress>> {
        Ok(self.progress()?.filter(|progress| !progress.is_done))
    }

    pub(super) fn note_progress(&self, exercise: Exercise, stage: &Stage) -> Step<()> {
        let mut preferences = self.tx.preferences(self.me.id)?;
        preferences.progress = Some(Progress {
            exercise,
            is_done: stage.is_done(),
            channel: self.here().channel.clone(),
            at: self.work.now,
        });
        Ok(self.tx.save_preferences(self.me.id, &preferences)?)
    }

    /// Shows an exercise's question, and notes that the player is at it.
    pub fn show_exercise(&self, exercise: Exercise, stage: Stage) -> Step<Event> {
        match exercise.source {
            Source::Lesson { number } => self.show_lesson(exercise.kind, number, stage),
            _ => self.show_puzzle(exercise, stage),
        }
    }

    /// With no move, it shows the solution. With no exercise, it is the one that the player is at.
    pub fn answer_exercise(
        &mut self,
        exercise: Option<Exercise>,
        typed: Option<&str>,
    ) -> Step<Event> {
        let exercise = match exercise {
            Some(exercise) => exercise,
            None => self.open_exercise()?.ok_or(Refusal::NoExercise)?.exercise,
        };
        match exercise.source {
            Source::Lesson { number } => self.answer_lesson(exercise.kind, number, typed),
            _ => self.answer_puzzle(exercise, typed),
        }
    }

    /// Whether a bare move answers an exercise. A move in a game cannot be undone, so where in
    /// doubt this asks.
    pub fn is_meant_for_exercise(&self, target: Target) -> Step<bool> {
        if target.id.is_some() {
            return Ok(false);
        }
        let shown = match self.open_exercise()? {
            Some(progress) if progress.channel == self.here().channel => progress.at,
            _ => return Ok(false),
        };
        let is_fresh = self.work.now.duration_since(shown) < ATTENTION_SPAN;
        let games = self.my_games_here()?;
        let Some(waiting) = games.iter().find(|game| game.waits_for(self.me.id)) else {
            return Ok(is_fresh || games.is_empty());
        };
        if is_fresh && waiting.moved_at <= shown && !waiting.is_practice() {
            return refuse(Refusal::GameOrExercise { id: waiting.id });
        }
        Ok(is_fresh && waiting.moved_at < shown)
    }
}
