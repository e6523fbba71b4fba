//! The computer player: one search for every game, its levels, and the protocols that it speaks.

mod budget;
mod deepening;
#[cfg(test)]
mod dense;
mod evaluator;
mod history;
mod levels;
pub mod network;
mod ordering;
#[cfg(any(test, feature = "lab"))]
mod proof;
mod score;
mod search;
mod selectivity;
mod table;
#[cfg(test)]
mod tests;
mod uci;
mod ugi;
mod weights;

pub use budget::Budget;
pub use deepening::{Engine, SearchReport};
#[cfg(feature = "lab")]
pub use evaluator::{Knowledge, shape_of};
#[cfg(any(test, feature = "lab"))]
pub use proof::winning_moves;
pub use score::Score;
pub use uci::UciEngine;
#[cfg(feature = "fuzz")]
pub use ugi::UgiSession;
pub use ugi::speak_ugi;
#[cfg(feature = "lab")]
pub use weights::write_weights;
