//! Boards, what stands on them and what moves do, in terms that every game shares.

pub mod bitboard;
mod canonical;
mod diagram;
mod example;
mod geometry;
mod moves;
mod piece;
mod role;
mod side;
mod square;

pub(super) use canonical::canonical_key;
pub use diagram::{Diagram, EdgeNumbers, HeldPieces, Marking, Tally};
pub use example::MoveExample;
pub use geometry::{Geometry, Surface};
pub use moves::{Action, DropGroup, MoveInfo, MoveOrigin, Played};
pub use piece::{Counter, Face, Ink, Look, MoveMark, Piece};
pub use role::Role;
pub use side::{BySide, Side};
pub use square::Square;
