//! The dark squares as bits, eleven to each two ranks, so that every diagonal step is a shift. The spare bits are off
//! the board, and the 8×8 board is the corner of the 10×10 one.

use crate::rules::{Side, Square};

/// Up and left, up and right, down and right, down and left.
pub const DIRECTIONS: [i8; 4] = [5, 6, -5, -6];

pub const fn cell(square: Square) -> u8 {
    (square.rank * 11 + square.file) / 2
}

pub fn square(cell: u8) -> Square {
    Square::new(2 * cell % 11, 2 * cell / 11)
}

/// The dark squares of some ranks of a board.
pub const fn ranks(size: u8, from: u8, to: u8) -> u64 {
    let (mut set, mut index) = (0, from * size);
    while index < to * size {
        let square = Square::new(index % size, index / size);
        set |= ((square.file + square.rank).is_multiple_of(2) as u64) << cell(square);
        index += 1;
    }
    set
}

#[inline(always)]
pub fn step(set: u64, direction: i8) -> u64 {
    if direction > 0 {
        set << direction
    } else {
        set >> -direction
    }
}

pub fn forward(side: Side) -> &'static [i8] {
    side.pick(&DIRECTIONS[..2], &DIRECTIONS[2..])
}
