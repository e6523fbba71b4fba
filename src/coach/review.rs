//! Who stood better, and where that changed.

use super::searcher::Searcher;
use crate::engine::Budget;
use crate::model::{Analysis, GameRecord, TurningPoint};
use crate::rules::NotLegal;

/// Shared between a game's positions, so that a long game takes no longer than a short one.
const NODES_A_GAME: u64 = 3_000_000;
const MOST_NODES_A_POSITION: u64 = 50_000;
const MOST_TURNING_POINTS: usize = 3;
/// A smaller loss than this share of the point is within the engine's own error.
const SLIGHTEST_LOSS: f64 = 0.01;
const EVEN_CHANCES: f64 = 0.5;

/// A move that was not the engine's choice.
struct Deviation {
    /// The share of the point that it cost the mover.
    loss: f64,
    point: TurningPoint,
}

/// Searches each position from the last to the first, except those at the `withheld` plies.
pub fn analyse(
    mut searcher: Searcher,
    game: &GameRecord,
    withheld: &[usize],
) -> Result<Analysis, NotLegal> {
    let mut board = game.replay()?;
    let positions = game.moves.len() + 1;
    let budget = Budget::nodes(MOST_NODES_A_POSITION.min(NODES_A_GAME / positions as u64));
    // White's share of the point in each position.
    let mut chances = vec![EVEN_CHANCES; positions];
    let mut deviations = Vec::new();
    for ply in (0..positions).rev() {
        if withheld.contains(&ply) {
            chances[ply] = chances[ply + 1];
        } else {
            let side = board.turn();
            let report = searcher.think(&*board, &budget);
            let expectation = report.score.expectation();
            chances[ply] = side.pick(expectation, 1.0 - expectation);
            if let Some(played) = game.moves.get(ply)
                && let Some(better) = report.line.into_iter().next()
            {
                if better == *played {
                    // The move was the best there was, and the search after it saw further.
                    chances[ply] = chances[ply + 1];
                } else {
                    let whites_loss = chances[ply] - chances[ply + 1];
                    deviations.push(Deviation {
                        loss: side.pick(whites_loss, -whites_loss),
                        point: TurningPoint { ply, side, better },
                    });
                }
            }
        }
        board.undo();
        board.waive_ending();
    }
    Ok(Analysis {
        chances,
        turning_points: costliest(deviations),
    })
}

/// The few moves that lost most, in the order in which they were played.
fn costliest(mut deviations: Vec<Deviation>) -> Vec<TurningPoint> {
    deviations.retain(|deviation| deviation.loss >= SLIGHTEST_LOSS);
    deviations.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    deviations.truncate(MOST_TURNING_POINTS);
    deviations.sort_by_key(|deviation| deviation.point.ply);
    deviations
        .into_iter()
        .map(|deviation| deviation.point)
        .collect()
}
