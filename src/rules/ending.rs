//! How a game ends.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::board::Side;

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

/// The names are stored, and are the keys of texts.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    NoMove,
    NoPieces,
    Stacks,
    Exit,
    Checkmate,
    Stalemate,
    DeadPosition,
    FiftyMoves,
    OnlyKings,
    LongEndgame,
    Repetition,
    NoDecay,
    TooLong,
    SeventyMoves,
    NoCapture,
    CountedOut,
    PerpetualCheck,
    PerpetualChase,
    Bikjang,
    TwoPasses,
    PointsAtRepetition,
    PointsAtLimit,
    Sennichite,
    Impasse,
}

impl Ending {
    pub fn win(winner: Side, reason: Reason) -> Ending {
        Ending {
            winner: Some(winner),
            reason,
        }
    }

    pub fn draw(reason: Reason) -> Ending {
        Ending {
            winner: None,
            reason,
        }
    }

    /// Whether the bot declares it by itself, where players elsewhere would have to claim it.
    pub fn is_declared(self) -> bool {
        use Reason::*;
        match self.reason {
            PerpetualCheck | PerpetualChase | PointsAtRepetition | PointsAtLimit | Impasse => true,
            Stalemate => false,
            _ => self.winner.is_none(),
        }
    }
}
