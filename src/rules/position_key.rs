//! The number by which the database knows a position.

use super::catalogue::Kind;
use super::game::Game;
use crate::text::spelling::digest;

/// What is stored of the position after so many plies, to know it again in any game of its kind.
pub fn position_key(kind: Kind, game: &dyn Game, plies: usize) -> i64 {
    digest(&format!("{} {}", kind.id(), game.canonical_key(plies)))
}
