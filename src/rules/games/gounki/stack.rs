//! The pieces on one square.

use crate::rules::board::{Look, Piece, Side};

/// A round moves diagonally forward; a square moves forward or sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Round,
    Square,
}

impl Shape {
    pub const BOTH: [Shape; 2] = [Shape::Round, Shape::Square];

    #[inline]
    pub fn other(self) -> Shape {
        match self {
            Shape::Round => Shape::Square,
            Shape::Square => Shape::Round,
        }
    }

    pub fn letter(self, side: Side) -> char {
        match self {
            Shape::Round => side.pick('R', 'r'),
            Shape::Square => side.pick('S', 's'),
        }
    }
}

/// The count of rounds in the low four bits, and of squares in the high four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack(u8);

impl Stack {
    pub const EMPTY: Stack = Stack(0);
    pub const TALLEST: u8 = 3;

    #[inline]
    pub fn single(shape: Shape) -> Stack {
        Stack(1 << (4 * shape as u8))
    }

    #[inline]
    pub fn packed(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn joined(self, other: Stack) -> Stack {
        Stack(self.0 + other.0)
    }

    #[inline]
    pub fn count(self, shape: Shape) -> u8 {
        (self.0 >> (4 * shape as u8)) & 0b1111
    }

    #[inline]
    pub fn height(self) -> u8 {
        self.count(Shape::Round) + self.count(Shape::Square)
    }

    /// A letter for each piece, rounds first.
    pub fn letters(self, side: Side) -> String {
        self.spell(|shape| shape.letter(side))
    }

    fn spell(self, character: impl Fn(Shape) -> char) -> String {
        let of_shape = |shape| std::iter::repeat_n(character(shape), self.count(shape).into());
        Shape::BOTH.into_iter().flat_map(of_shape).collect()
    }

    pub fn piece(self, side: Side) -> Piece {
        let rounds = self.count(Shape::Round);
        let squares = self.count(Shape::Square);
        let code = format!("{rounds}{squares}");
        let look = Look::Tokens { rounds, squares };
        let symbol = self.spell(|shape| match shape {
            Shape::Round => '●',
            Shape::Square => '■',
        });
        Piece::new(side, code, self.letters(side), look).with_symbol(symbol)
    }
}
