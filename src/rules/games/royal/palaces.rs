//! The board of xiangqi and janggi: nine files of ten points, with a palace at each end.

use super::board::Board;
use super::roles::Roles;
use crate::rules::board::{Geometry, Marking, Side, Square, Surface};
use crate::rules::notation::BadPosition;

pub const GEOMETRY: Geometry = Geometry {
    files: 9,
    ranks: 10,
    surface: Surface::Points,
};

const OWN_CENTRE: Square = Square::new(4, 1);
const FAR_CENTRE: Square = Square::new(4, 8);

pub const DIAGONALS: [Marking; 2] = [Marking::Palace(OWN_CENTRE), Marking::Palace(FAR_CENTRE)];

/// Whether a step ends in the mover's own palace.
pub fn within_palace(_: Square, to: Square) -> bool {
    to.distance(OWN_CENTRE) <= 1
}

/// Whether a diagonal step follows a line of either palace.
pub fn along_palace_lines(from: Square, to: Square) -> bool {
    [OWN_CENTRE, FAR_CENTRE]
        .iter()
        .any(|&centre| from == centre || to == centre)
}

pub fn require_generals_at_home<R: Roles>(board: &Board<R>) -> Result<(), BadPosition> {
    for side in Side::BOTH {
        if let Some(general) = board.king(side).map(|cell| cell.square())
            && !within_palace(general, GEOMETRY.seen_by(side, general))
        {
            return Err(BadPosition::Piece(general));
        }
    }
    Ok(())
}
