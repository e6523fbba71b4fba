//! The shape of a board.

use super::{Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub files: u8,
    pub ranks: u8,
    pub surface: Surface,
}

/// What the pieces stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Light and dark squares, as in chess.
    Chequered,
    /// Squares of one colour with lines between them, as in shogi.
    Plain,
    /// The points where lines cross, as in xiangqi.
    Points,
}

impl Geometry {
    pub const CHESSBOARD: Geometry = Geometry::chequered(8);

    /// A chequered board with as many files as ranks.
    pub const fn chequered(size: u8) -> Geometry {
        Geometry {
            files: size,
            ranks: size,
            surface: Surface::Chequered,
        }
    }

    /// A board of one colour with as many files as ranks.
    pub const fn plain(size: u8) -> Geometry {
        Geometry {
            surface: Surface::Plain,
            ..Geometry::chequered(size)
        }
    }

    /// A square as a side sees it, with its own left corner as a1. It also turns that square back.
    #[inline]
    pub const fn seen_by(self, side: Side, square: Square) -> Square {
        let last = self.last_square();
        match side {
            Side::White => square,
            Side::Black => Square::new(last.file - square.file, last.rank - square.rank),
        }
    }

    pub const fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// The corner opposite a1.
    pub const fn last_square(self) -> Square {
        Square::new(self.files - 1, self.ranks - 1)
    }

    /// Every square, rank by rank from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let rank_of_squares = move |rank| (0..self.files).map(move |file| Square::new(file, rank));
        (0..self.ranks).flat_map(rank_of_squares)
    }

    /// Whether this is one of the dark squares of a chequered board.
    pub fn is_dark(self, square: Square) -> bool {
        self.surface == Surface::Chequered && self.contains(square) && square.is_dark()
    }

    /// A dark square's number, as draughts counts: from 1, along each rank from the top down.
    pub fn number_of(self, square: Square) -> Option<u8> {
        if !self.is_dark(square) {
            return None;
        }
        let ranks_above = self.ranks - 1 - square.rank;
        Some(ranks_above * (self.files / 2) + square.file / 2 + 1)
    }

    /// The dark square that has this number in draughts.
    pub fn square_numbered(self, number: u8) -> Option<Square> {
        self.squares()
            .find(|&square| self.number_of(square) == Some(number))
    }
}
