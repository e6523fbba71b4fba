//! A stack of checkers of both colours.

use crate::rules::board::{Look, Piece, Side};

/// Up to eight checkers: one bit each from the bottom up (set for Black), under a marker bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack(u16);

impl Stack {
    pub const EMPTY: Stack = Stack(1);
    /// A stack of this height leaves the board.
    pub const FULL: u8 = 8;

    pub fn single(side: Side) -> Stack {
        Stack(side.pick(0b10, 0b11))
    }

    /// The form kept on the board, where no stack is full.
    pub fn packed(self) -> u8 {
        self.0 as u8
    }

    pub fn unpack(packed: u8) -> Stack {
        Stack(packed.into())
    }

    pub fn height(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    /// The colour at a level, counted from 1 at the bottom.
    pub fn side_at(self, level: u8) -> Side {
        if (self.0 >> (level - 1)) & 1 == 0 {
            Side::White
        } else {
            Side::Black
        }
    }

    /// The colours from the bottom up.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        (1..=self.height()).map(move |level| self.side_at(level))
    }

    /// The levels of one side's checkers: bit 0 is level 1.
    pub fn levels_of(self, side: Side) -> u16 {
        side.pick(!self.0, self.0) & ((1 << self.height()) - 1)
    }

    /// The levels that may be lifted onto a stack of this height: bit 0 is level 1.
    pub fn liftable_onto(self, below: u8) -> u16 {
        let lands_higher = (1 << below) - 1;
        let must_stay = (self.height() + below).saturating_sub(Stack::FULL);
        let fits = !0 << must_stay;
        lands_higher & fits
    }

    /// What stays and what is lifted when the checker at `level` is picked up.
    pub fn split(self, level: u8) -> (Stack, Stack) {
        let marker = 1 << (level - 1);
        let left = Stack((self.0 & (marker - 1)) | marker);
        let lifted = Stack(self.0 >> (level - 1));
        (left, lifted)
    }

    /// This stack with another put on top of it.
    pub fn under(self, lifted: Stack) -> Stack {
        let height = self.height();
        let without_marker = self.0 ^ (1 << height);
        Stack(without_marker | (lifted.0 << height))
    }

    /// Only for a stack that is not empty.
    pub fn top(self) -> Side {
        self.side_at(self.height())
    }

    /// Only for a stack that is not empty.
    pub fn piece(self) -> Piece {
        let mut beneath: Vec<Side> = self.sides().collect();
        beneath.pop();
        let top = Piece::new(self.top(), "", self.top().letter(), Look::Stack);
        Piece { beneath, ..top }
    }
}
