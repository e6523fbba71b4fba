//! Shogi's KIF, and KI2, which has the same headers and shorter moves.

mod diagram;
mod read;
mod write;

pub use read::{begins_line, games, is_telling};
pub use write::write;
