//! Janggi's GIB. It lists formations and boards from Cho's left, whichever side they belong to.

mod read;
mod write;

pub use read::{drop_stray_bytes, games, is_telling};
pub use write::{encode, write};
