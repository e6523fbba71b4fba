//! The squares of a board of up to nine files and ten ranks, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::rules::board::Square;

const FILES: u8 = 9;

/// A square, counted rank by rank from a1. A narrower board leaves gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 90;

    /// The square must be on the board.
    pub const fn of(square: Square) -> Cell {
        Cell(square.rank * FILES + square.file)
    }

    #[inline(always)]
    pub const fn square(self) -> Square {
        Square::new(self.0 % FILES, self.0 / FILES)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The set of this cell alone.
    #[inline(always)]
    pub const fn alone(self) -> Cells {
        Cells(1 << self.0)
    }
}

/// As an iterator, it gives the lowest cell first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);

    #[inline(always)]
    pub fn has(self, cell: Cell) -> bool {
        self.meets(cell.alone())
    }

    #[inline(always)]
    pub fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn lowest(mut self) -> Option<Cell> {
        self.next()
    }

    /// The cells from the lowest up to the first that is occupied, and that one too.
    #[inline(always)]
    pub fn up_to_first(self, occupied: Cells) -> Cells {
        let blockers = self.0 & occupied.0;
        Cells(self.0 & (blockers ^ blockers.wrapping_sub(1)))
    }

    /// The cells from the highest down to the first that is occupied, and that one too.
    #[inline(always)]
    pub fn down_to_first(self, occupied: Cells) -> Cells {
        let blockers = self.0 & occupied.0;
        Cells(self.0 & (u128::MAX << blockers.checked_ilog2().unwrap_or(0)))
    }

    #[inline(always)]
    pub fn such_that(self, fits: impl Fn(Cell) -> bool) -> Cells {
        self.filter(|&cell| fits(cell)).collect()
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        let lowest = Cell(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Cell> for Cells {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let each = cells.into_iter().map(Cell::alone);
        each.fold(Cells::NONE, Cells::bitor)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Cells) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline(always)]
    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl SubAssign for Cells {
    #[inline(always)]
    fn sub_assign(&mut self, other: Cells) {
        *self = *self - other;
    }
}
