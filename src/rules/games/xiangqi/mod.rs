//! Xiangqi, the chess of China, by the Asian rules in short.

mod notation;
mod pieces;
mod position;
mod reading;
mod repetition;
mod wxf;

pub use position::Xiangqi;
pub use reading::ICCS;
