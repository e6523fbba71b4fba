//! A game's time.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::rules::Side;

pub const DAY: SignedDuration = SignedDuration::from_hours(24);

pub const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

/// Stops at the end of time, where a clock that was set by hand may be.
pub fn later(time: Timestamp, by: SignedDuration) -> Timestamp {
    time.saturating_add(by).unwrap_or(time)
}

/// The seconds for each move, or `None` for an untimed game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace(pub Option<u32>);

impl Pace {
    pub const UNTIMED: Pace = Pace(None);
    pub const USUAL: Pace = Pace(Some(days(3).as_secs() as u32));
    pub const RANGE: RangeInclusive<SignedDuration> = SignedDuration::from_mins(10)..=days(14);
    /// An untimed game that is idle for this long is closed.
    pub const LONGEST_IDLE: SignedDuration = days(90);

    pub fn per_move(self) -> Option<SignedDuration> {
        self.0
            .map(|seconds| SignedDuration::from_secs(seconds.into()))
    }

    /// How long a turn may last.
    pub fn allowance(self) -> SignedDuration {
        self.per_move().unwrap_or(Pace::LONGEST_IDLE)
    }
}

/// The clock of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    Running { deadline: Timestamp },
    Stopped { left: SignedDuration },
}

impl Default for Clock {
    fn default() -> Clock {
        Clock::Stopped {
            left: Pace::LONGEST_IDLE,
        }
    }
}

impl Clock {
    pub fn deadline(self) -> Option<Timestamp> {
        if let Clock::Running { deadline } = self {
            Some(deadline)
        } else {
            None
        }
    }

    pub fn left(self, now: Timestamp) -> SignedDuration {
        match self {
            Clock::Running { deadline } => deadline.duration_since(now).max(SignedDuration::ZERO),
            Clock::Stopped { left } => left,
        }
    }
}

/// Why a game's clocks wait, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hold {
    /// The bot cannot post where the game is.
    Lost,
    /// It was taken up in a place that this side has not yet shown that it can see.
    Awaits(Side),
    /// The platform refused this turn's message, and the player to move has not seen the board since.
    Unseen,
}

/// Something that falls due. Each subject has at most one of each kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Timer {
    /// A game's reminder, and then its deadline.
    Game,
    Challenge,
    Vacation,
    /// A community's daily puzzle.
    Puzzle,
}

/// A player's vacations in one calendar year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leave {
    pub year: i16,
    pub days_used: u32,
}
