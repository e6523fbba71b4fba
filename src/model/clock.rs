//! A game's time.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub const DAY: SignedDuration = SignedDuration::from_hours(24);

pub const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

/// Adds to a time without overflow, since a clock that was set by hand may be at the end of time.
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

    pub fn is_timed(self) -> bool {
        self != Pace::UNTIMED
    }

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match self {
            Clock::Running { deadline } => Some(deadline),
            Clock::Stopped { .. } => None,
        }
    }

    /// The time left, which is negative past the deadline.
    pub fn balance(self, now: Timestamp) -> SignedDuration {
        match self {
            Clock::Running { deadline } => deadline.duration_since(now),
            Clock::Stopped { left } => left,
        }
    }

    pub fn left(self, now: Timestamp) -> SignedDuration {
        self.balance(now).max(SignedDuration::ZERO)
    }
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
    /// The end of a game's patience with a hold.
    Hold,
    /// A vote game's board is to be posted again, with the votes so far.
    Tally,
    /// A tournament's start, or the end of its wait for one.
    TournamentStart,
    /// A tournament may have something to do.
    Tournament,
    /// The end of a tournament's wait for a place.
    TournamentHold,
}

/// A player's vacations in one calendar year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VacationUse {
    pub year: i16,
    pub days_used: u32,
}
