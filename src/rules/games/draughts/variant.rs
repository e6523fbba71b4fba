//! What the variants differ in.

use super::cells;
use crate::rules::board::{Geometry, Side, Square};

#[derive(Debug, PartialEq, Eq)]
pub struct Variant {
    pub size: u8,
    /// All the cells of the board.
    pub board: u64,
    pub first: Side,
    /// Kings fly, men capture backwards too, and the capture of most pieces must be chosen.
    pub is_continental: bool,
    /// Squares go by numbers, not coordinates.
    pub is_numbered: bool,
    pub federation: Federation,
}

/// Whose draws apply.
#[derive(Debug, PartialEq, Eq)]
pub enum Federation {
    Fmjd,
    /// The FMJD's section for 64 squares.
    Fmjd64,
    Wcdf,
}

pub const POLISH: &Variant = &Variant {
    size: 10,
    board: cells::on_ranks(10, 0..10),
    first: Side::White,
    is_continental: true,
    is_numbered: true,
    federation: Federation::Fmjd,
};

pub const BRAZILIAN: &Variant = &Variant {
    size: 8,
    board: cells::on_ranks(8, 0..8),
    first: Side::White,
    is_continental: true,
    is_numbered: false,
    federation: Federation::Fmjd64,
};

pub const ENGLISH: &Variant = &Variant {
    size: 8,
    board: cells::on_ranks(8, 0..8),
    first: Side::Black,
    is_continental: false,
    is_numbered: true,
    federation: Federation::Wcdf,
};

impl Variant {
    pub fn geometry(&self) -> Geometry {
        Geometry::chequered(self.size)
    }

    /// The ranks that each side fills at the start, which leaves two free.
    #[inline]
    pub fn home_ranks(&self) -> u8 {
        self.size / 2 - 1
    }

    #[inline]
    pub fn men_a_side(&self) -> u8 {
        self.home_ranks() * (self.size / 2)
    }

    /// `None` for a light square, or one off the board.
    pub fn cell(&self, square: Square) -> Option<u8> {
        self.geometry().is_dark(square).then(|| cells::cell(square))
    }

    /// Reads a square's number or its coordinates. Coordinates may lie off the board.
    pub fn square_named(&self, name: &str) -> Option<Square> {
        match name.parse() {
            Ok(number) => self.geometry().square_numbered(number),
            Err(_) => Square::parse(name),
        }
    }

    /// A cell's number, if this variant calls it by one.
    fn number(&self, cell: u8) -> Option<u8> {
        if self.is_numbered {
            self.geometry().number_of(cells::square(cell))
        } else {
            None
        }
    }

    pub fn name(&self, cell: u8) -> String {
        match self.number(cell) {
            Some(number) => number.to_string(),
            None => cells::square(cell).to_string(),
        }
    }

    /// A key that sorts cells as their names do.
    pub fn order(&self, cell: u8) -> (Option<u8>, Square) {
        (self.number(cell), cells::square(cell))
    }
}
