//! A game as PGN-style text: see `docs/notation.md`.

mod read;
mod tags;
mod tokens;
mod write;

pub use read::{LARGEST_TEXT, check_size, decode, read};
pub use write::{extension, write, write_in_event};
