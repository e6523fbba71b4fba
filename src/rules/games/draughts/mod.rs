//! Draughts: one set of rules, with each variant's parameters.

mod captures;
mod cells;
mod draws;
mod evaluation;
mod notation;
mod position;
mod reading;
mod setup;
mod variant;

pub use setup::Draughts;
pub use variant::{BRAZILIAN, ENGLISH, POLISH};
