//! The computer as an opponent and a teacher, and keeping it out of games between people.

mod advice;
mod computer;
mod daily_puzzle;
mod exercises;
mod fair_play;
mod lessons;
mod levels;
mod next_puzzle;
mod puzzle_ratings;
mod puzzles;
mod sources;

pub use fair_play::guarded_position;
pub use sources::board_of;

use super::UnitOfWork;
use crate::model::GameRecord;
use crate::store;

/// The computer has no more to play in the game, and may now talk about its positions.
pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    work.tx.remove_computer_turn(game.id)?;
    work.tx.release_positions(game.id)
}
