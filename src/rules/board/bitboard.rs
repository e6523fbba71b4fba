//! Sets of up to 64 cells, one bit each. On the 8×8 board, cell 0 is a1 and cell 7 is h1.

use super::Square;

pub const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
pub const RANK_1: u64 = 0xff;

/// The eight king's steps, as files and ranks.
pub const DIRECTIONS: [(i8, i8); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
];

#[inline]
pub fn cell_of(square: Square) -> u8 {
    square.rank * 8 + square.file
}

#[inline]
pub fn square_at(cell: u8) -> Square {
    Square::new(cell % 8, cell / 8)
}

/// The set of one square.
#[inline]
pub fn bit(square: Square) -> u64 {
    1 << cell_of(square)
}

#[inline(always)]
pub fn has(set: u64, cell: u8) -> bool {
    (set >> cell) & 1 == 1
}

/// The indices of the set bits, lowest first.
#[inline]
pub fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let index = set.trailing_zeros() as u8;
        set &= set - 1;
        Some(index)
    })
}

#[inline]
pub fn squares(set: u64) -> impl Iterator<Item = Square> {
    indices(set).map(square_at)
}

/// Moves every square one step; those that leave the board are dropped.
#[inline]
pub fn shift(set: u64, (files, ranks): (i8, i8)) -> u64 {
    let set = match files {
        1 => (set & !FILE_H) << 1,
        -1 => (set & !FILE_A) >> 1,
        _ => set,
    };
    match ranks {
        1 => set << 8,
        -1 => set >> 8,
        _ => set,
    }
}

/// Every square to the left or right of a square of the set.
#[inline]
pub fn beside(set: u64) -> u64 {
    shift(set, (1, 0)) | shift(set, (-1, 0))
}

/// Every square that touches a square of the set.
#[inline]
pub fn touching(set: u64) -> u64 {
    let beside = beside(set);
    let row = beside | set;
    beside | (row << 8) | (row >> 8)
}

/// The empty squares that a queen reaches from `from`.
#[inline]
pub fn queen_reach(from: Square, empty: u64) -> u64 {
    let from = cozy_chess::Square::index(cell_of(from).into());
    let occupied = cozy_chess::BitBoard(!empty);
    let reach =
        cozy_chess::get_rook_moves(from, occupied) | cozy_chess::get_bishop_moves(from, occupied);
    reach.0 & empty
}
