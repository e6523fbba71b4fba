//! From the moves that typed text could mean to the one that is legal, or to the best refusal.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::game::RoyalGame;
use super::moves::Move;
use super::roles::Roles;
use crate::rules::board::Square;
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::{Reading, require_on_board};

/// The one legal move among those that may be meant. If none is, the refusal of the one that comes
/// nearest.
pub fn choose<G: RoyalGame + Reading>(game: &G, wishes: &[G::Move]) -> Result<G::Move, Illegal> {
    let mut legal = Vec::new();
    let mut refusals = Vec::new();
    for &wished in wishes {
        match check(game, wished) {
            Ok(()) if legal.contains(&wished) => {}
            Ok(()) => legal.push(wished),
            Err(why) => refusals.push(why),
        }
    }
    match refusals.into_iter().min_by_key(remoteness) {
        Some(why) if legal.is_empty() => Err(why),
        _ => game.only(&legal),
    }
}

fn check<G: RoyalGame>(game: &G, wished: G::Move) -> Result<(), Illegal> {
    if let Move::Step { from, to, .. } = wished {
        game.board().check_step(from, to)?;
    }
    game.objection(wished)
        .map_or(Ok(()), |fault| Err(fault.into()))
}

/// How far from legal the refused move is. Of two horses, the one whose leg is blocked was meant.
fn remoteness(why: &Illegal) -> u8 {
    match why {
        Illegal::Empty { .. } | Illegal::NotYours { .. } => 4,
        Illegal::Royal(Fault::NotItsMove { .. }) | Illegal::SameSquare { .. } => 3,
        Illegal::Royal(Fault::CannotPromote { .. }) => 2,
        Illegal::Chess(_) => 1,
        _ => 0,
    }
}

impl<R: Roles> Board<R> {
    pub fn cell_at(square: Square) -> Result<Cell, Illegal> {
        require_on_board(square, R::GEOMETRY)?;
        Ok(Cell::of(square))
    }

    /// The mover's men of a role on the squares that fit: one or more.
    pub fn movers(&self, role: R, fits: impl Fn(Square) -> bool) -> Result<Cells, Illegal> {
        let movers = self
            .find(self.turn, role)
            .such_that(|cell| fits(cell.square()));
        if movers.is_empty() {
            return Err(Fault::NoSuchMan { piece: role.key() }.into());
        }
        Ok(movers)
    }

    /// A step to a cell for each of the movers. Where it is not said whether they promote, each
    /// that ever could has both.
    pub fn steps_to(&self, movers: Cells, to: Cell, promotes: Option<bool>) -> Vec<Move<R>> {
        let mut steps = Vec::new();
        for from in movers {
            let step = |promotes| Move::Step { from, to, promotes };
            steps.push(step(promotes.unwrap_or(false)));
            if promotes.is_none() && self.role_on(from).and_then(R::promoted).is_some() {
                steps.push(step(true));
            }
        }
        steps
    }
}
