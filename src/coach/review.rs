//! Who stood better, and where that changed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::Thinker;
use crate::engine::Budget;
use crate::model::{Analysis, GameId, GameRecord, TurningPoint};
use crate::rules::NotLegal;

/// Shared between a game's positions, so that a long game takes no longer than a short one.
const NODES_A_GAME: u64 = 3_000_000;
const MOST_NODES_A_POSITION: u64 = 50_000;
const TURNING_POINTS: usize = 3;
/// A smaller loss than this share of the point is within the engine's own error.
const SLIGHTEST_LOSS: f64 = 0.01;

const REVIEWS_REMEMBERED: usize = 256;

struct Remembered {
    game: GameId,
    withheld: Vec<usize>,
    analysis: Analysis,
}

/// The latest reviews. Only a finished game has one, so none goes stale.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<VecDeque<Remembered>>>);

impl Memory {
    /// A review that held back other positions will not do.
    pub fn find(&self, game: GameId, withheld: &[usize]) -> Option<Analysis> {
        let reviews = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = reviews
            .iter()
            .find(|review| review.game == game && review.withheld == withheld);
        found.map(|review| review.analysis.clone())
    }

    pub fn keep(&self, game: GameId, withheld: &[usize], analysis: &Analysis) {
        let mut reviews = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        reviews.push_front(Remembered {
            game,
            withheld: withheld.to_vec(),
            analysis: analysis.clone(),
        });
        reviews.truncate(REVIEWS_REMEMBERED);
    }
}

pub fn analyse(
    mut engine: Thinker,
    game: &GameRecord,
    withheld: &[usize],
) -> Result<Analysis, NotLegal> {
    let mut board = game.replay()?;
    let budget =
        Budget::nodes((NODES_A_GAME / (game.moves.len() as u64 + 1)).min(MOST_NODES_A_POSITION));
    let (mut chances, mut losses) = (vec![0.5; game.moves.len() + 1], Vec::new());
    for ply in (0..=game.moves.len()).rev() {
        if withheld.contains(&ply) {
            chances[ply] = chances[ply + 1];
        } else {
            let (report, side) = (engine.think(&*board, &budget), board.turn());
            chances[ply] = side.pick(report.score.expectation(), 1.0 - report.score.expectation());
            match (report.line.into_iter().next(), game.moves.get(ply)) {
                // The search after the move saw further, and the move was the best there was.
                (Some(best), Some(played)) if best == *played => chances[ply] = chances[ply + 1],
                (Some(better), Some(_)) => {
                    losses.push((
                        (chances[ply] - chances[ply + 1]) * side.pick(1.0, -1.0),
                        TurningPoint { ply, side, better },
                    ));
                }
                _ => {}
            }
        }
        board.undo();
        board.waive_draw();
    }
    losses.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let worst = losses
        .into_iter()
        .take_while(|(loss, _)| *loss >= SLIGHTEST_LOSS)
        .take(TURNING_POINTS);
    let mut turning_points: Vec<TurningPoint> = worst.map(|(_, point)| point).collect();
    turning_points.sort_by_key(|point| point.ply);
    Ok(Analysis {
        chances,
        turning_points,
    })
}
