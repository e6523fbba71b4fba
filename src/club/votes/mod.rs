//! Vote games: a channel plays the computer, with one vote a member for each move.

mod commands;
mod counting;

pub use counting::game_ended;
