//! The number by which a game is known.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A game's number. A challenge has the number that its game will have, since buttons carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
