//! Games as files: see `docs/notation.md`.
//!
//! PGN-style text is split into `tokens`, and those into `records`. The other `dialect`s are read
//! into records by their `lines`. `identify` finds each record's game by
//! trying its `moves`, and `read` gathers the records of a file.

mod csa;
mod dialect;
mod gib;
mod identify;
mod kif;
mod lines;
mod lost_letters;
mod moves;
mod numbering;
mod playstrategy;
mod read;
mod records;
mod results;
mod shogi_start;
mod tags;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_relatives;
mod tokens;
mod words;
mod write;

pub use dialect::Source;
pub use read::{LARGEST_TEXT, check_size, read};
pub use words::{first_move, may_begin_game};
pub use write::{encode, extension, write, write_in_event};
