//! How the chessmen are shown.

use crate::rules::board::{Look, Piece, Role, Side};

/// In the order of the roles.
const WHITE_DRAWINGS: [&str; 6] = [
    include_str!("../../../../assets/pieces/white-pawn.svg"),
    include_str!("../../../../assets/pieces/white-knight.svg"),
    include_str!("../../../../assets/pieces/white-bishop.svg"),
    include_str!("../../../../assets/pieces/white-rook.svg"),
    include_str!("../../../../assets/pieces/white-queen.svg"),
    include_str!("../../../../assets/pieces/white-king.svg"),
];
const BLACK_DRAWINGS: [&str; 6] = [
    include_str!("../../../../assets/pieces/black-pawn.svg"),
    include_str!("../../../../assets/pieces/black-knight.svg"),
    include_str!("../../../../assets/pieces/black-bishop.svg"),
    include_str!("../../../../assets/pieces/black-rook.svg"),
    include_str!("../../../../assets/pieces/black-queen.svg"),
    include_str!("../../../../assets/pieces/black-king.svg"),
];

pub fn chessman(side: Side, role: Role) -> Piece {
    let letter = side.pick(role.letter(), role.letter().to_ascii_lowercase());
    let drawing = side.pick(WHITE_DRAWINGS, BLACK_DRAWINGS)[role as usize];
    Piece::new(side, role.letter(), letter, Look::Svg(drawing)).with_symbol(role.figurine(side))
}
