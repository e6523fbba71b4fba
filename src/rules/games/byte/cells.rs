//! The 50 dark squares of a 10×10 board, numbered rank by rank. The 8×8 board is its corner.

use crate::rules::board::{Geometry, Square};

const SIZE: usize = 10;
const CELLS_A_RANK: u8 = SIZE as u8 / 2;
pub const COUNT: usize = SIZE * SIZE / 2;

/// `WITHIN[cell][steps]` holds the cells at most that many diagonal steps away.
pub static WITHIN: [[u64; SIZE]; COUNT] = {
    let mut table = [[0; SIZE]; COUNT];
    let mut pair = 0;
    while pair < COUNT * COUNT {
        let from = pair / COUNT;
        let to = pair % COUNT;
        let mut steps = square(from as u8).distance(square(to as u8)) as usize;
        while steps < SIZE {
            table[from][steps] |= 1 << to;
            steps += 1;
        }
        pair += 1;
    }
    table
};

/// A cell's neighbours on the next rank are 4, 5 or 6 further on. With each such step, the cells
/// that have a neighbour there.
pub const UPWARDS: [(u8, u64); 3] = [upwards(4), upwards(5), upwards(6)];

const fn upwards(step: u8) -> (u8, u64) {
    let mut cells = 0;
    let mut cell = 0;
    while cell + step < COUNT as u8 {
        if square(cell).distance(square(cell + step)) == 1 {
            cells |= 1 << cell;
        }
        cell += 1;
    }
    (step, cells)
}

pub const fn square(cell: u8) -> Square {
    let rank = cell / CELLS_A_RANK;
    Square::new(cell % CELLS_A_RANK * 2 + rank % 2, rank)
}

/// `None` for a light square, or one off the larger board.
pub fn cell(square: Square) -> Option<u8> {
    if !Geometry::chequered(SIZE as u8).is_dark(square) {
        return None;
    }
    Some(square.rank * CELLS_A_RANK + square.file / 2)
}

/// The cells one diagonal step away.
#[inline]
pub fn adjacent(cell: u8) -> u64 {
    WITHIN[usize::from(cell)][1] ^ (1 << cell)
}

/// All the cells of a board of this size.
#[inline]
pub fn board(size: u8) -> u64 {
    WITHIN[0][usize::from(size) - 1]
}

/// Where a cell comes to lie when a board of this size is turned round.
#[inline]
pub fn opposite(cell: u8, size: u8) -> u8 {
    let last = board(size).ilog2() as u8;
    last - cell
}
