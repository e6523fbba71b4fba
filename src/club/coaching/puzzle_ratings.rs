//! What a solved or failed puzzle does to a player's rating and streak.

use crate::club::requests::{Session, Step};
use crate::club::standing::{FIRST_PUZZLE_RATING, rate_puzzle};
use crate::model::*;
use crate::rules::Kind;

impl Session<'_, '_> {
    pub(super) fn puzzle_rating(&self, kind: Kind) -> Step<f64> {
        let standing = self.tx.puzzle_standing(self.me.id, kind)?;
        Ok(standing.map_or(FIRST_PUZZLE_RATING, |standing| standing.rating.value))
    }

    /// Does nothing while the puzzle is still open. Only a first try is rated.
    pub(super) fn count_result(&mut self, attempt: &mut PuzzleTry) -> Step<()> {
        let is_solved = match attempt.stage {
            Stage::Solved(_) => true,
            Stage::Missed(_) | Stage::Revealed => false,
            Stage::Asking(_) | Stage::Holding(_) | Stage::Daily => return Ok(()),
        };
        let (Some(key), Some(difficulty)) = (attempt.exercise.result_key(), attempt.puzzle.rating)
        else {
            return Ok(());
        };
        let kind = attempt.exercise.kind;
        if !self.tx.has_tried_puzzle(self.me.id, &key)? {
            let before = self.puzzle_rating(kind)?;
            attempt.counted = Some((before, self.rate_try(kind, difficulty, is_solved)?));
        }
        let failed_at = (!is_solved).then_some(self.work.now);
        self.tx.note_puzzle_result(self.me.id, &key, failed_at)?;
        if is_solved {
            self.announce_if_daily(kind, &key)?;
        }
        Ok(())
    }

    fn rate_try(&self, kind: Kind, difficulty: u32, is_solved: bool) -> Step<PuzzleStanding> {
        let before = self.tx.puzzle_standing(self.me.id, kind)?;
        let rating = before.map(|standing| standing.rating);
        let (streak, best_streak) =
            before.map_or((0, 0), |standing| (standing.streak, standing.best_streak));
        let streak = if is_solved { streak + 1 } else { 0 };
        let after = PuzzleStanding {
            rating: rate_puzzle(rating, difficulty, is_solved, self.work.now),
            streak,
            best_streak: best_streak.max(streak),
        };
        self.tx.save_puzzle_standing(self.me.id, kind, &after)?;
        Ok(after)
    }
}
