//! The counts, which limit how long a side may try to mate once no pawn is left.

use super::pieces::Role;
use crate::rules::board::Side;
use crate::rules::games::royal::Board;

/// In moves.
const BOARD_LIMIT: u16 = 64;

/// Against a bare king the limit is the first whose pieces the other side has.
const PIECE_LIMITS: [(u32, Role, u16); 5] = [
    (2, Role::Rook, 8),
    (1, Role::Rook, 16),
    (2, Role::Khon, 22),
    (2, Role::Knight, 32),
    (1, Role::Khon, 44),
];

/// Both figures are in plies, as FEN has them.
#[derive(Clone, Copy)]
pub struct Count {
    pub limit: u16,
    pub plies: u16,
}

impl Count {
    /// The count after a move from one board to the next.
    #[inline]
    pub fn after(
        running: Option<Count>,
        before: &Board<Role>,
        next: &Board<Role>,
    ) -> Option<Count> {
        let is_newly_bare = bare_side(before).is_none() && bare_side(next).is_some();
        match running {
            Some(count) if !is_newly_bare => Some(Count {
                plies: count.plies + 1,
                ..count
            }),
            _ if has_pawn(next) => None,
            _ => Some(Count::starting(next)),
        }
    }

    fn starting(board: &Board<Role>) -> Count {
        let Some(bare) = bare_side(board) else {
            return Count {
                limit: 2 * BOARD_LIMIT,
                plies: 0,
            };
        };
        let fits = |&(least, role, _): &(u32, Role, u16)| board.find(!bare, role).len() >= least;
        let limit = PIECE_LIMITS
            .into_iter()
            .find(fits)
            .map_or(BOARD_LIMIT, |(_, _, limit)| limit);

        // The bare king's next move counts one more than there are pieces.
        let pieces = board.occupied().len() as u16;
        let has_just_moved = board.turn != bare;
        Count {
            limit: 2 * limit,
            plies: 2 * pieces - u16::from(has_just_moved),
        }
    }

    pub fn has_run_out(self) -> bool {
        self.plies > self.limit
    }
}

#[inline]
fn bare_side(board: &Board<Role>) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| board.is_bare(side))
}

#[inline]
fn has_pawn(board: &Board<Role>) -> bool {
    board
        .men_in(board.occupied())
        .any(|(_, man)| man.role == Role::Pawn)
}
