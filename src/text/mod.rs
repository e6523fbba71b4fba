//! Text from outside: decoding it, and comparing words as people type them.

pub mod input;
pub mod spelling;
