//! The rules of every game. Nothing here does I/O, reads a clock or knows a word of chat.

pub mod atoms;
mod bitboard;
pub mod byte;
mod catalogue;
pub mod chess;
mod diagram;
pub mod draughts;
mod ending;
mod game;
pub mod gounki;
mod illegal;
mod likeness;
mod line;
mod position;
mod position_text;
mod side;
mod square;
#[cfg(test)]
mod tests;
mod tree;
mod typed;

pub use catalogue::{Format, Kind};
pub use diagram::{Action, Diagram, MoveInfo, Piece, Played, Role, Tally};
pub use ending::{Ending, Reason};
pub use game::{Game, NotLegal};
pub use illegal::Illegal;
pub use likeness::position_key;
pub use line::MAX_PLIES;
pub use position_text::BadPosition;
pub use side::{BySide, Side};
pub use square::Square;
pub use tree::{Hunch, Tree};
pub use typed::typed_square;
