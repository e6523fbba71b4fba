//! Where the pieces stand, and what each is able to do.

use std::hash::{Hash, Hasher};

use super::cells;
use super::variant::Variant;
use crate::rules::board::bitboard::has;
use crate::rules::board::{BySide, Side};

/// Two routes with the same ends and the same captured pieces are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: u8,
    pub to: u8,
    pub captured: u64,
}

impl Move {
    /// A move without a capture.
    #[inline]
    pub fn slide(from: u8, to: u8) -> Move {
        Move {
            from,
            to,
            captured: 0,
        }
    }

    #[inline]
    pub fn is_capture(self) -> bool {
        self.captured != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draughts {
    pub(super) held: BySide<u64>,
    pub(super) kings: u64,
    pub(super) turn: Side,
    pub(super) variant: &'static Variant,
}

/// Leaves out the variant, which is the same throughout a game.
impl Hash for Draughts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.held[Side::White].hash(state);
        self.held[Side::Black].hash(state);
        self.kings.hash(state);
        (self.turn as u8).hash(state);
    }
}

impl Draughts {
    pub fn new(variant: &'static Variant) -> Draughts {
        let size = variant.size;
        let white = cells::on_ranks(size, 0..variant.home_ranks());
        let black = cells::on_ranks(size, size - variant.home_ranks()..size);
        Draughts {
            held: BySide([white, black]),
            kings: 0,
            turn: variant.first,
            variant,
        }
    }

    #[inline]
    pub(super) fn occupied(&self) -> u64 {
        self.held[Side::White] | self.held[Side::Black]
    }

    #[inline]
    pub(super) fn empty(&self) -> u64 {
        self.variant.board & !self.occupied()
    }

    #[inline]
    pub(super) fn is_king(&self, cell: u8) -> bool {
        has(self.kings, cell)
    }

    /// The pieces that go any distance.
    #[inline]
    pub(super) fn flying(&self) -> u64 {
        if self.variant.is_continental {
            self.kings
        } else {
            0
        }
    }

    /// The pieces that may capture backwards.
    #[inline]
    pub(super) fn capturing_backwards(&self) -> u64 {
        if self.variant.is_continental {
            !0
        } else {
            self.kings
        }
    }

    /// Whether a side's man becomes a king when its move ends on this cell.
    #[inline]
    pub(super) fn crowns(&self, side: Side, cell: u8) -> bool {
        let far_rank = side.pick(self.variant.size - 1, 0);
        cells::square(cell).rank == far_rank
    }
}
