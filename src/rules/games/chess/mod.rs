//! Chess, by FIDE's laws, on cozy-chess's move generator.

mod cozy;
mod evaluation;
mod notation;
mod pieces;
mod position;
mod reading;

pub use position::Chess;
