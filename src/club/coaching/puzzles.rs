//! A puzzle, played out against the bot's defence.

use super::sources::find_puzzle;
use crate::club::requests::{Session, Step, refuse};
use crate::coach;
use crate::model::*;

impl Session<'_, '_> {
    pub(super) fn show_puzzle(&self, exercise: Exercise, stage: Stage) -> Step<Event> {
        let attempt = self.open_puzzle(exercise, stage)?;
        self.present(attempt)
    }

    /// With no move, the player gives up.
    pub(super) fn answer_puzzle(&mut self, exercise: Exercise, typed: Option<&str>) -> Step<Event> {
        let mut attempt = self.open_puzzle(exercise, Stage::Revealed)?;
        if let Some(typed) = typed {
            self.try_move(&mut attempt, typed)?;
        }
        // In a shared room, anyone can answer a question that another player has reached.
        let progress = self.progress()?.map(|progress| progress.exercise);
        if exercise.is_at_start() || progress == Some(exercise) {
            self.count_result(&mut attempt)?;
        } else if let Some(key) = exercise.result_key() {
            self.tx
                .note_puzzle_result(self.me.id, &key, Some(self.work.now))?;
        }
        self.present(attempt)
    }

    fn open_puzzle(&self, exercise: Exercise, stage: Stage) -> Step<PuzzleTry> {
        if let Source::Retry { game, number } = exercise.source {
            self.check_may_retry(Target::game(game), number)?;
        }
        let Some(puzzle) = find_puzzle(self.tx, exercise)? else {
            return refuse(self.why_not_found(exercise)?);
        };
        if self.work.is_puzzle_live(exercise, &puzzle)? {
            return refuse(Refusal::LivePosition);
        }
        Ok(PuzzleTry::new(exercise, puzzle, stage))
    }

    fn why_not_found(&self, exercise: Exercise) -> Step<Refusal> {
        Ok(match exercise.source {
            _ if !exercise.is_at_start() => Refusal::UnknownButton,
            Source::Lichess { .. } if self.tx.lichess_puzzles()?.is_none() => {
                Refusal::NoLichessPuzzles
            }
            Source::Lichess { id } => Refusal::NoSuchPuzzle {
                typed: id.to_string(),
            },
            Source::Mined { .. } => Refusal::OutOfRange {
                option: "number".to_owned(),
                most: coach::puzzle_count(exercise.kind),
            },
            Source::Lesson { .. } | Source::Retry { .. } => Refusal::UnknownButton,
        })
    }

    fn try_move(&self, attempt: &mut PuzzleTry, typed: &str) -> Step<()> {
        let kind = attempt.exercise.kind;
        let mut board = attempt.board()?;
        let notation = board.read_in(typed, self.language()?.code())?.notation;
        // Another right move leads into another line, and a wrong one gets the engine's answer.
        board.play(&notation)?;
        self.check_position_not_live(kind, &*board)?;

        let (played, _) = attempt.played_and_rest();
        attempt.stage = match attempt.puzzle.judge(kind, played, &notation)? {
            Judgement::Wrong => Stage::Missed(notation),
            Judgement::Solves => Stage::Solved(notation),
            Judgement::GoesOn(reached) => {
                attempt.exercise.reached = reached;
                Stage::Asking(None)
            }
        };
        Ok(())
    }

    fn present(&self, attempt: PuzzleTry) -> Step<Event> {
        self.note_progress(attempt.exercise, &attempt.stage)?;
        Ok(Event::Puzzle(Box::new(attempt)))
    }
}
