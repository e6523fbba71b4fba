//! Who plays whom in a tournament, and who is ahead. Nothing here does I/O or draws lots: the same
//! [`Results`] always give the same answer.

pub mod knockout;
mod rank;
mod results;
pub mod round_robin;
mod scorecard;
pub mod swiss;
#[cfg(test)]
mod tests;
pub mod trf;

pub use rank::Rank;
pub use results::{Bye, GameResult, Pairing, Results, Round, Seed};
