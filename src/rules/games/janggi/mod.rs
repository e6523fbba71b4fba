//! Janggi, the chess of Korea.

mod formation;
mod notation;
mod pieces;
mod position;
mod reading;

pub use pieces::Role;
pub use position::Janggi;
