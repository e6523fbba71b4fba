//! Tools for those who work on the program. They are no part of its promised interface.

#[cfg(feature = "fuzz")]
pub mod fuzz;
#[cfg(feature = "lab")]
mod matches;
#[cfg(feature = "lab")]
mod mcts;
#[cfg(feature = "lab")]
mod mining;
#[cfg(feature = "lab")]
mod players;
#[cfg(any(test, feature = "lab"))]
mod simulation;
#[cfg(feature = "lab")]
mod solutions;
#[cfg(feature = "lab")]
mod speed;
#[cfg(feature = "lab")]
mod swiss;
#[cfg(feature = "lab")]
mod tools;
#[cfg(feature = "lab")]
mod training;
#[cfg(feature = "lab")]
mod trial;

#[cfg(feature = "lab")]
pub use tools::Tool;
