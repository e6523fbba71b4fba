//! Lichess's puzzles, in a file of their own beside the database.
//!
//! They are many times the size of all else, and can be imported again. So they stay out of the
//! backups, and an import never takes the lock that moves need.

mod reading;
mod rows;
mod writing;

pub use reading::LichessPuzzles;
pub use rows::LichessRow;
pub use writing::{ImportError, LichessImport, Stored};
