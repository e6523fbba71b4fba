//! The computer player: one search for every game, its levels, and the protocol that it speaks.

#[cfg(test)]
mod dense;
mod levels;
#[cfg(any(test, feature = "lab"))]
mod proof;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod uci;
mod ugi;

#[cfg(any(test, feature = "lab"))]
pub use proof::winning_moves;
pub use search::{Budget, Engine, Report, Score};
pub use uci::Outside;
#[cfg(feature = "fuzz")]
pub use ugi::Session;
pub use ugi::speak_ugi;
