//! Ladders: a community's players of one game, in an order that only beating each other changes.

use strum::VariantNames;

use super::{CommunityId, GameId, Person, Place, Player, PlayerId};
use crate::rules::Kind;

/// How many places up a player may challenge.
pub const LADDER_REACH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub community: CommunityId,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LadderCommand {
    /// With no game, all ladders. With no page, the one that the asker is on.
    Show(Option<Kind>, Option<u32>),
    Join(Kind),
    Leave(Kind),
    /// With no name, the club picks the opponent.
    Challenge(Kind, Option<Person>),
}

/// One player's place on a ladder.
#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    /// From 1 at the top.
    pub rank: usize,
    pub player: Player,
    /// Where they joined, and so are shown the games in which they defend.
    pub place: Place,
}

/// What has become of a player on a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderChange {
    Joined { rank: usize },
    Climbed { rank: usize },
    Dropped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LadderPage {
    pub kind: Kind,
    /// From 1.
    pub number: u32,
    pub pages: u32,
    pub rows: Vec<LadderRow>,
    pub asker: PlayerId,
    pub has_asker: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LadderRow {
    pub rung: Rung,
    pub rating: Option<f64>,
    /// How many of the ladder's games they are playing.
    pub games: usize,
}

/// One line in the list of a community's ladders.
#[derive(Clone, Debug, PartialEq)]
pub struct LadderSummary {
    pub kind: Kind,
    pub players: usize,
    pub leader: Person,
}

#[derive(Clone, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LadderRefusal {
    Full { limit: usize },
    NotOn { game: String },
    OpponentNotOn { person: Person },
    AtTop,
    OutOfReach { person: Person, reach: usize },
    TooManyOut { limit: usize },
    AlreadyPlaying { person: Person, id: GameId },
    Besieged { person: Person, limit: usize },
    TooOften { person: Person, limit: usize },
    OnVacation { person: Person },
    NobodyFree,
}
