//! The dark squares as bits, eleven to each two ranks, so that every diagonal step is a shift. The
//! spare bits are off the board, and the 8×8 board is the corner of the 10×10 one.

use std::ops::Range;

use crate::rules::board::{Side, Square};

pub const CELLS_IN_TWO_RANKS: u8 = 11;

pub const UP_LEFT: i8 = 5;
pub const UP_RIGHT: i8 = 6;
pub const DOWN_RIGHT: i8 = -5;
pub const DOWN_LEFT: i8 = -6;
pub const DIRECTIONS: [i8; 4] = [UP_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT];

/// Only for a dark square.
pub const fn cell(square: Square) -> u8 {
    (square.rank * CELLS_IN_TWO_RANKS + square.file) / 2
}

#[inline]
pub fn square(cell: u8) -> Square {
    Square::new(2 * cell % CELLS_IN_TWO_RANKS, 2 * cell / CELLS_IN_TWO_RANKS)
}

/// The dark squares of some ranks of a board.
pub const fn on_ranks(size: u8, ranks: Range<u8>) -> u64 {
    let mut set = 0;
    let mut index = ranks.start * size;
    while index < ranks.end * size {
        let square = Square::new(index % size, index / size);
        if square.is_dark() {
            set |= 1 << cell(square);
        }
        index += 1;
    }
    set
}

/// Moves every cell of the set one step. The result may hold spare bits.
#[inline(always)]
pub fn step(set: u64, direction: i8) -> u64 {
    if direction > 0 {
        set << direction
    } else {
        set >> -direction
    }
}

/// The two directions in which a side's men move.
#[inline]
pub fn forward(side: Side) -> &'static [i8] {
    side.pick(&DIRECTIONS[..2], &DIRECTIONS[2..])
}
