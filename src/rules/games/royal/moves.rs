//! A move, and its exact notation: `e2e3`, `e5e6m`, `b2h8+` or `P@e5`.

use super::board::Board;
use super::cells::Cell;
use super::roles::{Man, Roles};
use crate::rules::board::{Action, MoveInfo, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move<R> {
    Step {
        from: Cell,
        to: Cell,
        promotes: bool,
    },
    Drop {
        role: R,
        to: Cell,
    },
    Pass,
    /// One of the ways to arrange the men before play, by the game's own number for it.
    SetUp(u8),
}

impl<R: Roles> Move<R> {
    /// A step with no promotion.
    #[inline]
    pub fn step(from: Cell, to: Cell) -> Move<R> {
        Move::Step {
            from,
            to,
            promotes: false,
        }
    }

    /// Reads two squares, which the game's sign for a promotion may follow.
    pub fn parse_step(notation: &str, promotion_sign: Option<char>) -> Option<Move<R>> {
        let promoting = promotion_sign.and_then(|sign| notation.strip_suffix(sign));
        let squares = promoting.unwrap_or(notation);
        let (from, to) = squares.split_at(squares.rfind(char::is_alphabetic)?);
        Some(Move::Step {
            from: Board::<R>::parse_cell(from)?,
            to: Board::<R>::parse_cell(to)?,
            promotes: promoting.is_some(),
        })
    }

    /// Where a man is put down.
    #[inline]
    pub fn target(self) -> Option<Cell> {
        match self {
            Move::Step { to, .. } | Move::Drop { to, .. } => Some(to),
            Move::Pass | Move::SetUp(_) => None,
        }
    }
}

impl<R: Roles> Board<R> {
    /// Reads exactly the name of a square on this board.
    pub fn parse_cell(name: &str) -> Option<Cell> {
        let square = Square::parse(name)?;
        R::GEOMETRY.contains(square).then(|| Cell::of(square))
    }

    /// The board after a step, a drop or a pass.
    #[inline]
    pub fn after(&self, legal: Move<R>) -> Board<R> {
        let mut next = self.clone();
        match legal {
            Move::Step { from, to, promotes } => drop(next.step(from, to, promotes)),
            Move::Drop { role, to } => next.put(
                to,
                Man {
                    side: self.turn,
                    role,
                },
            ),
            Move::Pass | Move::SetUp(_) => {}
        }
        next.turn = !self.turn;
        next
    }

    #[inline]
    pub fn victim_of(&self, legal: Move<R>) -> Option<Man<R>> {
        self.man_on(legal.target()?)
    }

    /// Whether the move is a capture or a pawn's.
    #[inline]
    pub fn is_irreversible(&self, legal: Move<R>) -> bool {
        let is_pawns =
            matches!(legal, Move::Step { from, .. } if self.role_on(from) == Some(R::PAWN));
        is_pawns || self.victim_of(legal).is_some()
    }

    /// A step that is shown in full, as `Ch3-e3` or `Bb2xh8+`. Only a promotion has a `sign`.
    pub fn describe_step(&self, from: Cell, to: Cell, sign: Option<char>) -> MoveInfo {
        let takes = self.man_on(to).is_some();
        let action = match sign {
            Some(_) => Action::Promotion,
            None if takes => Action::Capture,
            None => Action::Step,
        };
        let letters = self.role_on(from).map_or("", R::letters);
        let link = if takes { 'x' } else { '-' };
        let sign = String::from_iter(sign);
        let [from, to] = [from, to].map(Cell::square);

        let mut info = MoveInfo::on_board(format!("{from}{to}{sign}"), action, from, vec![to]);
        info.pretty = Some(format!("{letters}{from}{link}{to}{sign}"));
        info
    }
}
