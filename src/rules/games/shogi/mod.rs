//! Shogi, the chess of Japan.

mod drops;
mod handicaps;
mod impasse;
mod japanese;
mod notation;
mod pieces;
mod position;
mod reading;
mod signs;

pub use handicaps::HANDICAPS;
pub use pieces::Role;
pub use position::Shogi;
