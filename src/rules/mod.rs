//! The rules of every game. Nothing here does I/O, reads a clock or knows a word of chat.
//!
//! A game in `games` is a type with five traits: `Position`, `HistoryRules`, `Notation`, `Reading`
//! and `Evaluation`. The rest of the program sees it as a [`Game`], and the search as a [`Tree`].

pub mod board;
mod catalogue;
mod ending;
mod evaluation;
mod game;
mod games;
mod handicap;
mod history;
mod illegal;
mod notation;
mod position;
mod position_key;
#[cfg(test)]
mod tests;
mod tree;

pub use board::{Action, BySide, Diagram, DropGroup, MoveInfo, Played, Role, Side, Square, Tally};
pub use catalogue::{Format, Kind, WeightsFile};
pub use ending::{Ending, Reason};
pub use evaluation::{Feature, Features, OrderingHint, Placement};
pub use game::{Game, NotLegal};
pub use games::janggi::Role as JanggiRole;
pub use games::royal::{Man, Roles};
pub use games::shogi::Role as ShogiRole;
pub use games::xiangqi::ICCS;
pub use handicap::Handicap;
pub use history::MAX_PLIES;
pub use illegal::{Illegal, atoms, byte, chess, draughts, gounki, royal};
pub use notation::annotation::MOVE_NUMBER_ENDS;
pub use notation::typed_square;
pub use position_key::position_key;
pub use tree::Tree;
