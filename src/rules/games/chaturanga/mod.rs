//! Chaturanga, the Indian ancestor of chess.

mod notation;
mod pieces;
mod position;

pub use position::Chaturanga;
