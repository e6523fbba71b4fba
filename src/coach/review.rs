//! Who stood better, and where that changed.

use super::searcher::Searcher;
use super::weighing::weigh;
use crate::engine::Budget;
use crate::model::{Analysis, GameRecord, Mistake};
use crate::rules::{NotLegal, Side};

/// Shared between a game's positions, so that a long game takes no longer than a short one.
const NODES_A_GAME: u64 = 1_500_000;
const MOST_NODES_A_POSITION: u64 = 30_000;
/// How many of each side's moves get a closer look.
const MOST_SUSPECTS: usize = 4;
/// A move that costs a smaller share of the point than this is no mistake.
const SLIGHTEST_MISTAKE: f64 = 0.1;
/// The first look is shallow, so it may make a mistake seem this small.
const SLIGHTEST_SUSPICION: f64 = 0.06;
const EVEN_CHANCES: f64 = 0.5;

/// A move that was not the engine's choice, and seemed to cost its side something.
struct Suspect {
    ply: usize,
    side: Side,
    loss: f64,
}

/// Says nothing about the positions at the `withheld` plies.
pub fn analyse(
    mut searcher: Searcher,
    game: &GameRecord,
    withheld: &[usize],
) -> Result<Analysis, NotLegal> {
    let (chances, mut suspects) = glance_through(&mut searcher, game, withheld)?;
    suspects.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    let mut mistakes = Vec::new();
    for side in Side::BOTH {
        let own = suspects.iter().filter(|suspect| suspect.side == side);
        mistakes.extend(mistakes_among(
            &mut searcher,
            game,
            own.take(MOST_SUSPECTS),
        )?);
    }
    mistakes.sort_by_key(|mistake| mistake.ply);
    Ok(Analysis { chances, mistakes })
}

/// Searches each position from the last to the first. Gives White's chances in each, and the
/// suspects.
fn glance_through(
    searcher: &mut Searcher,
    game: &GameRecord,
    withheld: &[usize],
) -> Result<(Vec<f64>, Vec<Suspect>), NotLegal> {
    let mut board = game.replay()?;
    let positions = game.moves.len() + 1;
    let budget = Budget::nodes(MOST_NODES_A_POSITION.min(NODES_A_GAME / positions as u64));
    let mut chances = vec![EVEN_CHANCES; positions];
    let mut suspects = Vec::new();
    for ply in (0..positions).rev() {
        if withheld.contains(&ply) {
            chances[ply] = chances[ply + 1];
        } else {
            let side = board.turn();
            let report = searcher.think(&*board, &budget);
            let expectation = report.score.expectation();
            chances[ply] = side.pick(expectation, 1.0 - expectation);
            match game.moves.get(ply) {
                // The move was the best there was, and the search after it saw further.
                Some(played) if report.line.first() == Some(played) => {
                    chances[ply] = chances[ply + 1]
                }
                // To say what a move allowed would be to give the best move in the next position.
                Some(_) if !withheld.contains(&(ply + 1)) => {
                    let whites_loss = chances[ply] - chances[ply + 1];
                    let loss = side.pick(whites_loss, -whites_loss);
                    suspects.push(Suspect { ply, side, loss });
                }
                _ => {}
            }
        }
        board.undo();
        board.waive_ending();
    }
    suspects.retain(|suspect| suspect.loss >= SLIGHTEST_SUSPICION);
    Ok((chances, suspects))
}

/// Those that a deeper search confirms.
fn mistakes_among<'a>(
    searcher: &mut Searcher,
    game: &GameRecord,
    suspects: impl Iterator<Item = &'a Suspect>,
) -> Result<Vec<Mistake>, NotLegal> {
    let mut mistakes = Vec::new();
    for &Suspect { ply, .. } in suspects {
        let board = game.replay_to(ply)?;
        let weighed = weigh(searcher, &*board, &game.moves[ply])?;
        mistakes.extend(weighed.map(|weighed| weighed.mistake));
    }
    mistakes.retain(|mistake| mistake.cost() >= SLIGHTEST_MISTAKE);
    Ok(mistakes)
}
