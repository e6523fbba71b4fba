//! Games as PGN-style text: see `docs/notation.md`.
//!
//! Text is split into `tokens`, and those into `records`. `identify` finds each record's game by
//! trying its `moves`, and `read` gathers the records of a file.

mod identify;
mod moves;
mod numbering;
mod playstrategy;
mod read;
mod records;
mod results;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod write;

pub use read::{LARGEST_TEXT, check_size, read};
pub use words::{first_move, may_begin_game};
pub use write::{extension, write, write_in_event};
