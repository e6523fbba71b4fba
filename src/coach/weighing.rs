//! One move, looked at closely: what it costs beside the best, and what it allows.

use super::searcher::Searcher;
use crate::engine::{Budget, SearchReport};
use crate::model::{Consequence, Harm, Mistake};
use crate::rules::{Game, NotLegal, Side, Tally};

/// For each of the three searches that weigh a move.
const WEIGHING_NODES: u64 = 60_000;
/// About as quick as drawing a picture, so that a refutation need not wait among the slow jobs.
const REFUTING_NODES: u64 = 15_000;
/// A side that can expect this share of the point stands better.
const BETTER_CHANCES: f64 = 0.6;
/// How far along the expected line a loss of material is looked for.
const PLIES_OF_AN_EXCHANGE: usize = 5;
/// A side that can expect less than this looks lost.
const LOSING_CHANCES: f64 = 0.1;
/// An end that is fewer than this many moves away is one that a player is expected to see.
const MOVES_IN_SIGHT: u32 = 3;

/// A move beside a better one.
pub struct Weighed {
    pub mistake: Mistake,
    /// It misses a quick win, or brings on a quick loss. The chances need not show that, where the
    /// game is one-sided anyway.
    pub spoils_the_end: bool,
}

pub fn best_move(searcher: &mut Searcher, board: &dyn Game) -> Option<String> {
    let report = searcher.think(board, &Budget::nodes(WEIGHING_NODES));
    report.line.into_iter().next()
}

/// A move beside the engine's choice; `None` if it is that choice. Both are judged by the position
/// that they lead to, so that neither gains by being searched deeper.
pub fn weigh(
    searcher: &mut Searcher,
    board: &dyn Game,
    played: &str,
) -> Result<Option<Weighed>, NotLegal> {
    let Some(better) = best_move(searcher, board).filter(|best| best != played) else {
        return Ok(None);
    };
    let after_better = Outlook::after(searcher, board, &better, WEIGHING_NODES)?;
    let after_played = Outlook::after(searcher, board, played, WEIGHING_NODES)?;
    let mistake = Mistake {
        ply: board.plies(),
        side: board.turn(),
        better,
        better_wins_in: after_better.moves_to_win(),
        chances: [after_better.chances(), after_played.chances()],
        consequence: after_played.consequence(board)?,
    };
    let is_worse = after_played.opponents.score > after_better.opponents.score;
    let is_end_in_sight = after_better.is_end_in_sight() || after_played.is_end_in_sight();
    Ok(Some(Weighed {
        mistake,
        spoils_the_end: is_worse && is_end_in_sight,
    }))
}

pub fn refute(
    searcher: &mut Searcher,
    board: &dyn Game,
    wrong: &str,
) -> Result<Consequence, NotLegal> {
    Outlook::after(searcher, board, wrong, REFUTING_NODES)?.consequence(board)
}

/// The position after a move, and what the opponent makes of it.
struct Outlook {
    board: Box<dyn Game>,
    opponents: SearchReport,
}

impl Outlook {
    fn after(
        searcher: &mut Searcher,
        board: &dyn Game,
        notation: &str,
        nodes: u64,
    ) -> Result<Outlook, NotLegal> {
        let mut board = board.copy();
        board.play(notation)?;
        Ok(Outlook {
            opponents: searcher.think(&*board, &Budget::nodes(nodes)),
            board,
        })
    }

    /// The mover's expected share of the point.
    fn chances(&self) -> f64 {
        1.0 - self.opponents.score.expectation()
    }

    fn is_end_in_sight(&self) -> bool {
        let moves = self.opponents.score.moves_to_end();
        moves.is_some_and(|moves| moves.unsigned_abs() < MOVES_IN_SIGHT)
    }

    /// For the mover, with this move counted.
    fn moves_to_win(&self) -> Option<u32> {
        let moves = self.opponents.score.moves_to_end()?;
        (self.opponents.score.0 < 0).then_some(moves.unsigned_abs() + 1)
    }

    fn consequence(&self, before: &dyn Game) -> Result<Consequence, NotLegal> {
        Ok(Consequence {
            reply: self.opponents.line.first().cloned(),
            harm: self.harm(before)?,
        })
    }

    fn harm(&self, before: &dyn Game) -> Result<Harm, NotLegal> {
        let score = self.opponents.score;
        if let Some(moves) = score.moves_to_end().filter(|_| score.0 > 0) {
            return Ok(Harm::Loses {
                moves: moves.unsigned_abs(),
            });
        }
        if self.board.ending().is_some() {
            return Ok(Harm::Draws);
        }
        if self.chances() >= BETTER_CHANCES {
            return Ok(Harm::SmallerLead);
        }
        let mover = before.turn();
        let exchanged = self.after_exchange()?;
        if material_lead(&*exchanged, mover) < material_lead(before, mover) {
            let reply = exchanged.played(self.board.plies());
            let mut removed = reply.iter().flat_map(|reply| &reply.removed);
            let takes_at_once = removed.any(|(_, piece)| piece.side == mover);
            return Ok(if takes_at_once {
                Harm::Capture
            } else {
                Harm::Material
            });
        }
        Ok(match self.chances() {
            ..LOSING_CHANCES => Harm::Losing,
            chances if 1.0 - chances >= BETTER_CHANCES => Harm::Worse,
            _ => Harm::Level,
        })
    }

    /// The position a few plies down the expected line, once nothing more is being taken.
    fn after_exchange(&self) -> Result<Box<dyn Game>, NotLegal> {
        let mut board = self.board.copy();
        for (plies, notation) in self.opponents.line.iter().enumerate() {
            board.play(notation)?;
            let last = board.played(board.plies() - 1);
            if plies + 1 >= PLIES_OF_AN_EXCHANGE && last.is_some_and(|last| last.removed.is_empty())
            {
                break;
            }
        }
        Ok(board)
    }
}

/// How far a side is ahead by whatever the game's picture counts.
fn material_lead(board: &dyn Game, side: Side) -> i32 {
    let diagram = board.diagram();
    let count = |side: Side| match (&diagram.hands, diagram.tally[side]) {
        (Some(hands), _) => {
            let on_board = diagram
                .pieces
                .iter()
                .filter(|(_, piece)| piece.side == side);
            let held = hands[side].iter().map(|held| i32::from(held.count));
            on_board.count() as i32 + held.sum::<i32>()
        }
        (None, Tally::OnBoard(count) | Tally::Lead(count) | Tally::Score { won: count, .. }) => {
            count.into()
        }
        (None, Tally::HalfPoints(halves)) => halves as i32,
        (None, Tally::InHand(_) | Tally::Count { .. }) => 0,
    };
    count(side) - count(!side)
}
