//! Where a piece from the hand may be put.

use std::sync::LazyLock;

use super::pieces::Role;
use super::position::{Shogi, is_stranded};
use crate::rules::board::{BySide, Side};
use crate::rules::games::royal::{Cell, Cells, Man, Move, Roles, RoyalGame};
use crate::rules::illegal::royal::Fault;

/// For each side and each role that is held: the cells from which it could move on.
static LIVING_CELLS: LazyLock<BySide<[Cells; 7]>> = LazyLock::new(|| {
    let living = |man| all_cells().such_that(|cell| !is_stranded(man, cell));
    BySide::from_fn(|side| Role::HELD.map(|role| living(Man { side, role })))
});

static FILES: LazyLock<[Cells; 9]> = LazyLock::new(|| {
    std::array::from_fn(|file| {
        all_cells().such_that(|cell| usize::from(cell.square().file) == file)
    })
});

fn all_cells() -> Cells {
    Role::GEOMETRY.squares().map(Cell::of).collect()
}

impl Shogi {
    /// Each role in the mover's hand, with the cells where it may be dropped.
    #[inline]
    pub(super) fn drops(&self) -> impl Iterator<Item = (Role, Cells)> {
        let side = self.board.turn;
        let held = Role::HELD
            .into_iter()
            .filter(move |&role| self.held(side, role) > 0);
        let mut safe = None;
        held.map(move |role| {
            let safe = *safe.get_or_insert_with(|| self.safe_empty_cells());
            let mut cells = safe & LIVING_CELLS[side][role.index()];
            if role == Role::Pawn {
                cells -= self.files_with_pawn(side);
                cells -= Cells::from_iter(self.mating_pawn_drop(cells));
            }
            (role, cells)
        })
    }

    /// Where a drop leaves the king safe, whichever piece it is.
    fn safe_empty_cells(&self) -> Cells {
        let side = self.board.turn;
        let empty = LIVING_CELLS[side][Role::Gold.index()] - self.board.occupied();
        self.board.safety().among(
            empty,
            Man {
                side,
                role: Role::Gold,
            },
            None,
        )
    }

    fn files_with_pawn(&self, side: Side) -> Cells {
        let mut files = Cells::NONE;
        for pawn in self.board.find(side, Role::Pawn) {
            files |= FILES[usize::from(pawn.square().file)];
        }
        files
    }

    /// The one of these cells on which a dropped pawn would mate.
    fn mating_pawn_drop(&self, cells: Cells) -> Option<Cell> {
        let enemy = !self.board.turn;
        let role = Role::Pawn;
        let before_king = Man { side: enemy, role }
            .reach(self.board.king(enemy)?)
            .ends;
        let to = (before_king & cells).lowest()?;
        // No drop can come between a pawn and the king.
        let can_answer = self.board.after(Move::Drop { role, to }).can_step();
        (!can_answer).then_some(to)
    }

    pub(super) fn objection_to_drop(&self, role: Role, to: Cell) -> Option<Fault> {
        let side = self.board.turn;
        let man = Man { side, role };
        let piece = role.key();
        let square = to.square();
        if self.held(side, role) == 0 {
            return Some(Fault::NotInHand { piece });
        }
        if self.board.occupied().has(to) {
            return Some(Fault::DropOnPiece { square });
        }
        if is_stranded(man, to) {
            return Some(Fault::DeadDrop { piece, square });
        }
        if role == Role::Pawn && self.files_with_pawn(side).has(to) {
            return Some(Fault::TwoPawns {
                file: square.file_letter().to_string(),
            });
        }
        let mates = role == Role::Pawn && self.mating_pawn_drop(to.alone()).is_some();
        self.board
            .check_left_by(man, None, to)
            .or(mates.then_some(Fault::PawnDropMate))
    }
}
