//! One module for each family of games.
//!
//! In each, `position` has the rules, `notation` the exact text, `reading` the typed moves and
//! their refusals, and `evaluation` what the search weighs.

pub mod atoms;
pub mod byte;
pub mod chess;
pub mod draughts;
pub mod gounki;
#[cfg(test)]
pub mod stones;
