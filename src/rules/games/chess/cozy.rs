//! Between cozy-chess's types and ours. Its squares are called cells here.

pub use cozy_chess::Square as Cell;
use cozy_chess::{BitBoard, Color, Piece};
use strum::VariantArray;

use crate::rules::board::bitboard::{cell_of, square_at};
use crate::rules::board::{Role, Side, Square};

#[inline]
pub fn square(cell: Cell) -> Square {
    square_at(cell as u8)
}

/// Only for a square on the board.
pub fn cell(square: Square) -> Cell {
    Cell::index(cell_of(square).into())
}

#[inline]
pub fn color(side: Side) -> Color {
    side.pick(Color::White, Color::Black)
}

#[inline]
pub fn side(color: Color) -> Side {
    Side::BOTH[color as usize]
}

#[inline]
pub fn role(piece: Piece) -> Role {
    Role::VARIANTS[piece as usize]
}

/// The cells that a piece attacks. For a pawn, whose attacks depend on its colour, none.
#[inline(always)]
pub fn attacks(piece: Piece, from: Cell, occupied: BitBoard) -> BitBoard {
    let diagonal = || cozy_chess::get_bishop_moves(from, occupied);
    let straight = || cozy_chess::get_rook_moves(from, occupied);
    match piece {
        Piece::Pawn => BitBoard::EMPTY,
        Piece::Knight => cozy_chess::get_knight_moves(from),
        Piece::Bishop => diagonal(),
        Piece::Rook => straight(),
        Piece::Queen => diagonal() | straight(),
        Piece::King => cozy_chess::get_king_moves(from),
    }
}
