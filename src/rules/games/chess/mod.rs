//! Chess, by FIDE's laws, on cozy-chess's move generator.

mod captures;
mod castling;
mod cozy;
mod evaluation;
mod exchange;
mod letters;
mod notation;
mod pieces;
mod position;
mod reading;

pub use position::Chess;
