//! Makruk, the chess of Thailand.

mod counting;
mod notation;
mod pieces;
mod position;
mod reading;

pub use position::Makruk;
