//! Integers wider than the built-in ones, with just the arithmetic that the matching needs.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use integer_blossom::Weight;

/// In two's complement, with the least significant word first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Wide<WORDS> {
    /// `value << shift`.
    pub fn shifted(value: i32, shift: u32) -> Self {
        let mut words = [0; WORDS];
        let mut rest = i128::from(value) << (shift % u64::BITS);
        for word in words.iter_mut().skip((shift / u64::BITS) as usize) {
            *word = rest as u64;
            rest >>= u64::BITS;
        }
        Wide(words)
    }

    /// The word that holds the sign.
    fn top(&self) -> i64 {
        self.0[WORDS - 1].cast_signed()
    }
}

impl<const WORDS: usize> Weight for Wide<WORDS> {
    const ZERO: Self = Wide([0; WORDS]);
    const ONE: Self = {
        let mut words = [0; WORDS];
        words[0] = 1;
        Wide(words)
    };

    fn inf() -> Self {
        Wide::shifted(1, WORDS as u32 * u64::BITS - 3)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(mut self) -> Self {
        let mut carry = self.top() < 0;
        for word in self.0.iter_mut().rev() {
            let is_odd = *word & 1 == 1;
            *word = (*word >> 1) | (u64::from(carry) << (u64::BITS - 1));
            carry = is_odd;
        }
        self
    }
}

impl<const WORDS: usize> AddAssign for Wide<WORDS> {
    fn add_assign(&mut self, other: Self) {
        let mut carry = false;
        for index in 0..WORDS {
            (self.0[index], carry) = self.0[index].carrying_add(other.0[index], carry);
        }
    }
}

impl<const WORDS: usize> SubAssign for Wide<WORDS> {
    fn sub_assign(&mut self, other: Self) {
        let mut borrow = false;
        for index in 0..WORDS {
            (self.0[index], borrow) = self.0[index].borrowing_sub(other.0[index], borrow);
        }
    }
}

impl<const WORDS: usize> Add for Wide<WORDS> {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl<const WORDS: usize> Sub for Wide<WORDS> {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self -= other;
        self
    }
}

impl<const WORDS: usize> Ord for Wide<WORDS> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_words = || self.0.iter().rev().cmp(other.0.iter().rev());
        self.top().cmp(&other.top()).then_with(by_words)
    }
}

impl<const WORDS: usize> PartialOrd for Wide<WORDS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
