//! A game from its first position to its end, however it came about.

mod conditions;
mod ending;
mod history;
mod importing;
mod looking;
mod offers;
mod start;
mod turns;
mod uploads;

pub use history::history;
pub use start::{GameTerms, Stakes};
