//! Text from outside: reading it from files and streams, and comparing words as people type them.

pub mod file;
pub mod lines;
pub mod spelling;
