//! Tournaments: their terms, their results, what can be asked of them and what is said of them.

mod command;
mod news;
mod refusal;
mod schedule;
mod sheet;

use std::fmt;

pub use command::*;
use jiff::Timestamp;
pub use news::*;
pub use refusal::*;
pub use schedule::*;
use serde::{Deserialize, Serialize};
pub use sheet::*;
use strum::{EnumString, IntoStaticStr};

use super::{CommunityId, Pace, Place, Player};
use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentFormat {
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentState {
    Open,
    Running,
    Over,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub community: CommunityId,
    /// Where its news goes. Its games are played in threads of this place, where there are any.
    pub place: Place,
    pub creator: Player,
    /// The creator's own words.
    pub name: Option<String>,
    pub kind: Kind,
    pub format: TournamentFormat,
    pub pace: Pace,
    /// Until the start, only what was wished for a Swiss.
    pub rounds: Option<u32>,
    /// With `None`, it is started by hand.
    pub starts_at: Option<Timestamp>,
    pub series: Option<Series>,
    pub state: TournamentState,
    /// The last round that has been paired, or 0.
    pub round: u32,
    /// A Swiss round is over, and the next is being worked out.
    pub is_unpaired: bool,
    /// The bot cannot post in its place.
    pub is_lost: bool,
    pub started_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
}

impl Tournament {
    pub const MOST_ENTRANTS: usize = 256;
    pub const MOST_ROUNDS: u32 = 15;
    /// In characters.
    pub const LONGEST_NAME: usize = 60;

    pub fn is_open(&self) -> bool {
        self.state == TournamentState::Open
    }

    pub fn is_running(&self) -> bool {
        self.state == TournamentState::Running
    }

    pub fn has_ended(&self) -> bool {
        !self.is_open() && !self.is_running()
    }

    /// What files and threads call it, in no language.
    pub fn plain_name(&self) -> String {
        match &self.name {
            Some(name) => name.clone(),
            None => format!(
                "{} {} #{}",
                self.kind.id(),
                <&str>::from(self.format),
                self.id
            ),
        }
    }
}
