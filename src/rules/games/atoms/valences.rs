//! The number of atoms around every square, counted for all squares at once.

use crate::rules::board::Square;
use crate::rules::board::bitboard::{DIRECTIONS, bit, shift};

/// Four binary digits, lowest first. Each is the set of squares whose count has a 1 there.
pub struct Valences([u64; 4]);

impl Valences {
    #[inline]
    pub fn of(occupied: u64) -> Valences {
        let mut digits = [0; 4];
        for direction in DIRECTIONS {
            let mut carry = shift(occupied, direction);
            for digit in &mut digits {
                let sum = *digit ^ carry;
                carry &= *digit;
                *digit = sum;
            }
        }
        Valences(digits)
    }

    #[inline]
    pub fn at(&self, square: Square) -> u8 {
        let mut valence = 0;
        for (place, digit) in self.0.into_iter().enumerate() {
            valence |= if digit & bit(square) == 0 {
                0
            } else {
                1 << place
            };
        }
        valence
    }

    /// The squares with exactly so many atoms around them.
    #[inline]
    pub fn exactly(&self, valence: u8) -> u64 {
        let mut squares = !0;
        for (place, digit) in self.0.into_iter().enumerate() {
            let is_one = (valence >> place) & 1 == 1;
            squares &= if is_one { digit } else { !digit };
        }
        squares
    }
}
