//! Janggi's GIB. It lists formations and boards from Cho's left, whichever side they belong to.

mod read;
mod write;

pub use read::{begins_line, games, is_telling, without_stray_bytes};
pub use write::{encode, write};
