//! What chess's relatives share: pieces that leap, ride and hop, and a king that must be kept safe.
//!
//! A game lists its [`Roles`], each with its gaits, and keeps its men on a [`Board`]. As a
//! [`RoyalGame`] it gets an evaluation, and refusals that name the broken rule.

pub mod algebraic;
mod board;
mod cells;
mod choosing;
mod diagram;
mod evaluation;
mod fen;
pub mod figures;
pub mod gait;
mod game;
mod moves;
mod objections;
pub mod palaces;
mod paths;
mod perpetual;
mod roles;
mod safety;

pub use board::Board;
pub use cells::{Cell, Cells};
pub use choosing::choose;
pub use fen::{Fen, MoveCounts};
pub use game::{Aside, RoyalGame};
pub use moves::Move;
pub use paths::{Paths, way_between};
pub use perpetual::{checks_throughout, lone_offender_loses};
pub use roles::{Looks, Man, Roles};
