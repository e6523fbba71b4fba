//! One module for each family of games.
//!
//! In each, `position` has the rules, `notation` the exact text, `reading` the typed moves and
//! their refusals, and `evaluation` what the search weighs. Chess's relatives build on `royal`,
//! and say in `pieces` how each of theirs moves.

pub mod atoms;
pub mod byte;
pub mod chaturanga;
pub mod chess;
pub mod draughts;
pub mod gounki;
pub mod janggi;
pub mod makruk;
pub mod royal;
pub mod shogi;
pub mod xiangqi;
