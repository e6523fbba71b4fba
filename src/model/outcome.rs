//! How a game ended.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::rules::{BySide, Reason, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    pub cause: Cause,
    pub at: Timestamp,
    /// `None` if the game did not count.
    pub ratings: Option<BySide<RatingChange>>,
    pub voided: bool,
}

impl Outcome {
    /// An outcome that has changed no rating so far.
    pub fn new(verdict: Verdict, cause: Cause, at: Timestamp) -> Outcome {
        Outcome {
            verdict,
            cause,
            at,
            ratings: None,
            voided: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    /// After the game.
    pub deviation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    White,
    Black,
    Draw,
    Cancelled,
}

impl Verdict {
    /// With no winner it is a draw.
    pub fn won_by(winner: Option<Side>) -> Verdict {
        match winner {
            Some(Side::White) => Verdict::White,
            Some(Side::Black) => Verdict::Black,
            None => Verdict::Draw,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::White => Some(Side::White),
            Verdict::Black => Some(Side::Black),
            Verdict::Draw | Verdict::Cancelled => None,
        }
    }

    /// 1 for a win and ½ for a draw. A cancelled game scores nothing for either side.
    pub fn points(self, side: Side) -> f64 {
        if self == Verdict::Draw {
            0.5
        } else if self.winner() == Some(side) {
            1.0
        } else {
            0.0
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rules(Reason),
    Club(ClubCause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ClubCause {
    Resignation,
    Agreement,
    CalledOff,
    Timeout,
    /// Time ran out, but the other side could never have won.
    TimeoutDraw,
    /// Time ran out before both sides had moved.
    NoShow,
    /// A player did not turn up to a contest, or left it. With no winner, both lose.
    Forfeit,
    /// The clock of a contest or a vote game waited too long for a place or a player.
    Stranded,
    NoVotes,
    Idle,
    Moderator,
    /// It was played elsewhere, and is here to be looked at.
    Imported,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Cause::Rules(reason) => reason.into(),
            Cause::Club(cause) => cause.into(),
        }
    }

    pub fn from_name(name: &str) -> Option<Cause> {
        match name.parse() {
            Ok(reason) => Some(Cause::Rules(reason)),
            Err(_) => name.parse().map(Cause::Club).ok(),
        }
    }
}
