//! Lessons and puzzles.

use jiff::SignedDuration;

use crate::club::requests::{Session, Step, refuse};
use crate::coach::{self, ExerciseContent};
use crate::model::*;
use crate::rules::Kind;

/// For this long after an exercise was shown, a bare move may be meant for it although a game waits
/// too.
const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(15);

impl Session<'_, '_> {
    fn progress(&self) -> Step<Option<Progress>> {
        Ok(self.tx.preferences(self.me.id)?.progress)
    }

    /// The exercise that the player was last shown, unless they have finished it.
    fn open_exercise(&self) -> Step<Option<Progress>> {
        Ok(self.progress()?.filter(|progress| !progress.is_done))
    }

    /// Shows an exercise, and notes that the player is at it.
    pub fn show_exercise(&self, exercise: Exercise, stage: Stage) -> Step<Event> {
        content_or_refusal(exercise)?;
        let mut preferences = self.tx.preferences(self.me.id)?;
        preferences.progress = Some(Progress {
            exercise,
            is_done: matches!(stage, Stage::Solved(_) | Stage::Revealed),
            channel: self.here().channel.clone(),
            at: self.work.now,
        });
        self.tx.save_preferences(self.me.id, &preferences)?;
        Ok(Event::Exercise(exercise, stage))
    }

    /// With no game or step, the player goes on from their last lesson.
    pub fn learn(&self, kind: Option<Kind>, step: Option<u32>) -> Step<Event> {
        let last = self
            .progress()?
            .filter(|progress| progress.exercise.course == Course::Lesson);
        let Some(kind) = kind.or(last.as_ref().map(|last| last.exercise.kind)) else {
            return Ok(Event::ChooseGame(Purpose::Learn));
        };
        let kind = taught_game(kind)?;
        let number = step.unwrap_or_else(|| next_step(kind, last));
        let lesson = Exercise {
            course: Course::Lesson,
            kind,
            number,
        };
        self.show_exercise(lesson, Stage::Asking(None))
    }

    /// A game or a number that is not given is drawn by lot.
    pub fn puzzle(&self, kind: Option<Kind>, number: Option<u32>) -> Step<Event> {
        // The last exercise is in the seed, so that asking again within a second draws another.
        let last_number = self
            .progress()?
            .map_or(0, |progress| progress.exercise.number);
        let second = self.work.now.as_second();
        let seed = (second << 20) ^ (self.me.id.0 << 10) ^ i64::from(last_number);
        let index = fastrand::Rng::with_seed(seed as u64).u64(..);
        let mut puzzle = nth_puzzle(index, kind.map(taught_game).transpose()?);
        if let Some(number) = number {
            puzzle.number = number;
        }
        self.show_exercise(puzzle, Stage::Asking(None))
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

    /// With no move, it shows the solution. With no exercise, it is the one that the player is at.
    pub fn answer_exercise(&self, exercise: Option<Exercise>, typed: Option<&str>) -> Step<Event> {
        let exercise = match exercise {
            Some(exercise) => exercise,
            None => self.open_exercise()?.ok_or(Refusal::NoExercise)?.exercise,
        };
        let Some(typed) = typed else {
            return self.show_exercise(exercise, Stage::Revealed);
        };
        let content = content_or_refusal(exercise)?;
        let language = self.language()?.code();
        let notation = content.board.read_in(typed, language)?.notation;
        let stage = if content.answers.contains(&notation) {
            Stage::Solved(notation)
        } else {
            Stage::Missed(notation)
        };
        self.show_exercise(exercise, stage)
    }
}

/// The step that a player is at in a game's lessons. After the last they start again.
fn next_step(kind: Kind, last: Option<Progress>) -> u32 {
    let next = match last {
        Some(last) if last.exercise.kind != kind => 1,
        Some(last) if last.is_done => last.exercise.number + 1,
        Some(last) => last.exercise.number,
        None => 1,
    };
    if next > coach::course_length(Course::Lesson, kind) {
        1
    } else {
        next
    }
}

/// The game of the same family that has exercises.
fn taught_game(kind: Kind) -> Step<Kind> {
    if let Some(taught) = coach::taught_games().find(|taught| taught.family() == kind.family()) {
        return Ok(taught);
    }
    let known = coach::taught_games()
        .map(|kind| kind.id().to_owned())
        .collect();
    refuse(Refusal::NoLessons { kind, known })
}

fn content_or_refusal(exercise: Exercise) -> Step<ExerciseContent> {
    if let Some(content) = coach::content_of(exercise) {
        return Ok(content);
    }
    let option = match exercise.course {
        Course::Lesson => "step",
        Course::Puzzle => "number",
    };
    let most = coach::course_length(exercise.course, exercise.kind);
    refuse(Refusal::OutOfRange {
        option: option.to_owned(),
        most,
    })
}

/// The games take turns, and each goes through its puzzles in order.
pub fn nth_puzzle(index: u64, only: Option<Kind>) -> Exercise {
    let games: Vec<Kind> = match only {
        Some(kind) => vec![kind],
        None => coach::taught_games().collect(),
    };
    let game_count = games.len() as u64;
    let kind = games[(index % game_count) as usize];
    let round = index / game_count;
    let puzzle_count = u64::from(coach::course_length(Course::Puzzle, kind));
    Exercise {
        course: Course::Puzzle,
        kind,
        number: (round % puzzle_count) as u32 + 1,
    }
}
