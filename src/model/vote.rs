//! Vote games, in which a channel plays the computer.

use strum::VariantNames;

use super::{GameId, Level, Pace};
use crate::rules::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum VoteCommand {
    Start {
        kind: Kind,
        level: Level,
        /// The time for each vote. `None` is the usual one.
        pace: Option<Pace>,
    },
    Show,
    /// A vote for the move that was typed.
    Cast(String),
    Stop,
}

#[derive(Clone, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum VoteRefusal {
    NoGame,
    AlreadyRunning { id: GameId },
    OnlyMoves { id: GameId },
    MayNotStop,
}
