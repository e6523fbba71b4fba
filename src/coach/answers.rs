//! The engine's part in a puzzle: it refutes a wrong move, and solves a move that is retried.

use super::searcher::Searcher;
use super::weighing::{Weighed, best_move, refute, weigh};
use crate::model::{PuzzleTry, Stage};
use crate::rules::NotLegal;

/// A retried move that costs less than this share of the point is as good as the best.
const SLIGHTEST_COST: f64 = 0.04;

pub fn add_refutation(mut searcher: Searcher, attempt: &mut PuzzleTry) -> Result<(), NotLegal> {
    if let Stage::Missed(wrong) = &attempt.stage {
        attempt.refutation = Some(refute(&mut searcher, &*attempt.board()?, wrong)?);
    }
    Ok(())
}

/// The search is that of the review, so the two agree on what was better.
pub fn solve_retry(mut searcher: Searcher, attempt: &mut PuzzleTry) -> Result<(), NotLegal> {
    let board = attempt.board()?;
    let Stage::Missed(tried) = attempt.stage.clone() else {
        attempt.puzzle.lines = vec![Vec::from_iter(best_move(&mut searcher, &*board))];
        return Ok(());
    };
    match weigh(&mut searcher, &*board, &tried)? {
        Some(Weighed {
            mistake,
            spoils_the_end,
        }) if spoils_the_end || mistake.cost() >= SLIGHTEST_COST => {
            attempt.refutation = Some(mistake.consequence);
        }
        _ => attempt.stage = Stage::Solved(tried),
    }
    Ok(())
}
