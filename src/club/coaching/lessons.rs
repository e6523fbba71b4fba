//! A game's lessons, in their order.

use crate::club::requests::{Session, Step};
use crate::coach::{self, Lesson};
use crate::model::*;
use crate::rules::Kind;

impl Session<'_, '_> {
    /// With no game or step, the player goes on from their last lesson.
    pub fn learn(&self, kind: Option<Kind>, step: Option<u32>) -> Step<Event> {
        let next = self.progress()?.and_then(|progress| next_lesson(&progress));
        let Some(kind) = kind.or(next.map(|(kind, _)| kind)) else {
            return Ok(Event::ChooseGame(Purpose::Learn));
        };
        let number = match next {
            Some((studied, number)) if studied == kind => number,
            _ => 1,
        };
        self.show_lesson(kind, step.unwrap_or(number), Stage::Asking(None))
    }

    pub(super) fn show_lesson(&self, kind: Kind, number: u32, stage: Stage) -> Step<Event> {
        self.check_not_in_own_game(kind, &*find_lesson(kind, number)?.board)?;
        let exercise = Exercise::lesson(kind, number);
        self.note_progress(exercise, &stage)?;
        Ok(Event::Exercise(exercise, stage))
    }

    pub(super) fn answer_lesson(
        &self,
        kind: Kind,
        number: u32,
        typed: Option<&str>,
    ) -> Step<Event> {
        let Some(typed) = typed else {
            return self.show_lesson(kind, number, Stage::Revealed);
        };
        let lesson = find_lesson(kind, number)?;
        let notation = lesson
            .board
            .read_in(typed, self.language()?.code())?
            .notation;
        let stage = if lesson.answers.contains(&notation.as_str()) {
            Stage::Solved(notation)
        } else {
            Stage::Missed(notation)
        };
        self.show_lesson(kind, number, stage)
    }
}

/// The game and the step to go on with, if the player was at a lesson. After the last they start
/// again.
fn next_lesson(progress: &Progress) -> Option<(Kind, u32)> {
    let Exercise {
        kind,
        source: Source::Lesson { number },
        ..
    } = progress.exercise
    else {
        return None;
    };
    if progress.is_done {
        return Some((kind, number % coach::lesson_count(kind) + 1));
    }
    Some((kind, number))
}

fn find_lesson(kind: Kind, number: u32) -> Result<Lesson, Refusal> {
    coach::lesson(kind, number).ok_or_else(|| Refusal::OutOfRange {
        option: "step".to_owned(),
        most: coach::lesson_count(kind),
    })
}
