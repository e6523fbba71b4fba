//! Challenges and games, as they are kept.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Clock, CommunityId, Hold, OffersMade, Pace, Place, Player, PlayerId, RatingChange};
use crate::rules::{BySide, Game, Kind, NotLegal, Reason, Side};

/// A challenge and the game that comes of it have the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub id: GameId,
    pub kind: Kind,
    pub community: CommunityId,
    pub place: Place,
    pub host: Player,
    /// `None` is open to anyone.
    pub guest: Option<Player>,
    /// `None` is drawn by lot.
    pub host_side: Option<Side>,
    pub rated: bool,
    pub rematch_of: Option<GameId>,
    pub created_at: Timestamp,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    pub opening: Opening,
}

/// Where a game starts, if not at the beginning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Position text; `None` is the usual start.
    pub start: Option<String>,
    pub moves: Vec<String>,
}

impl Opening {
    pub fn replay(&self, kind: Kind) -> Result<Box<dyn Game>, NotLegal> {
        kind.replay(self.start.as_deref(), &self.moves)
    }
}

/// A game read from text.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub kind: Kind,
    pub opening: Opening,
    pub names: BySide<Option<String>>,
    /// `None` if it was not finished.
    pub verdict: Option<Verdict>,
    /// The text held further games, which were not read.
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    pub kind: Kind,
    pub community: CommunityId,
    pub place: Place,
    pub players: BySide<Player>,
    pub rated: bool,
    pub moves: Vec<String>,
    /// Rises with each change of position. Buttons carry it, so that a stale one can be told.
    pub turn: u32,
    pub to_move: Side,
    pub draw_offer: Option<Side>,
    pub rematch_of: Option<GameId>,
    pub started_at: Timestamp,
    pub moved_at: Timestamp,
    pub outcome: Option<Outcome>,
    /// Position text; `None` is the usual start.
    #[serde(default)]
    pub start: Option<String>,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    pub clock: Clock,
    /// Whether this turn has had its reminder.
    #[serde(default)]
    pub reminded: bool,
    #[serde(default)]
    pub hold: Option<Hold>,
    #[serde(default)]
    pub takeback_offer: Option<Side>,
    /// Its thread was made for it, so it may go back to the channel if that fails.
    #[serde(default)]
    pub has_own_thread: bool,
    /// Set if one player is the computer.
    #[serde(default)]
    pub level: Option<super::Level>,
    #[serde(default)]
    pub offers_made: OffersMade,
}

impl GameRecord {
    /// Whoever has this side, as messages name them.
    pub fn person(&self, side: Side) -> super::Person {
        self.players[side].person.clone()
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.players[side].person.is_computer()
    }

    /// The computer's level, if it has a seat.
    pub fn level(&self) -> Option<super::Level> {
        self.level
    }

    /// Where this side is shown the game.
    pub fn place_of(&self, _side: Side) -> &Place {
        &self.place
    }

    /// Why the clock waits, and for which side.
    pub fn hold(&self) -> Option<(Side, Hold)> {
        self.hold.map(|hold| match hold {
            Hold::Awaits(side) => (side, hold),
            _ => (self.to_move, hold),
        })
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players[side].id == player)
    }

    pub fn is_running(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn waits_for(&self, player: PlayerId) -> bool {
        self.is_running() && self.players[self.to_move].id == player
    }

    pub fn both_have_moved(&self) -> bool {
        self.moves.len() >= 2
    }

    pub fn replay(&self) -> Result<Box<dyn Game>, NotLegal> {
        self.kind.replay(self.start.as_deref(), &self.moves)
    }

    pub fn is_imported(&self) -> bool {
        self.outcome
            .as_ref()
            .is_some_and(|outcome| outcome.cause == Cause::Club(ClubCause::Imported))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub cause: Cause,
    pub at: Timestamp,
    /// `None` if the game did not count.
    pub ratings: Option<BySide<RatingChange>>,
    #[serde(default)]
    pub voided: bool,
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
    pub fn won_by(winner: Option<Side>) -> Verdict {
        winner.map_or(Verdict::Draw, |side| {
            side.pick(Verdict::White, Verdict::Black)
        })
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self == Verdict::won_by(Some(side)))
    }

    /// 1 for a win, ½ for a draw.
    pub fn points(self, side: Side) -> f64 {
        self.winner()
            .map_or(0.5, |winner| f64::from(winner == side))
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cause {
    Rules(Reason),
    Club(ClubCause),
}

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
pub enum ClubCause {
    Resignation,
    Agreement,
    CalledOff,
    Timeout,
    /// Time ran out, but the other side could never have won.
    TimeoutDraw,
    /// Time ran out before both sides had moved.
    NoShow,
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
        name.parse()
            .map(Cause::Rules)
            .or(name.parse().map(Cause::Club))
            .ok()
    }
}

/// A challenge or game in one line of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: GameId,
    pub kind: Kind,
    pub place: Place,
    /// Everyone in it but the reader.
    pub others: Vec<Player>,
    pub state: ListingState,
    #[serde(default)]
    pub deadline: Option<Timestamp>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ListingState {
    YourTurn,
    Lost,
    Invited,
    TheirTurn,
    Sent,
    Open,
    Watching,
}

impl GameRecord {
    pub fn listing(&self, reader: PlayerId) -> Listing {
        let state = match self.side_of(reader) {
            None => ListingState::Watching,
            Some(_) if self.hold == Some(Hold::Lost) => ListingState::Lost,
            Some(_) if self.waits_for(reader) => ListingState::YourTurn,
            Some(_) => ListingState::TheirTurn,
        };
        let others = self
            .players
            .0
            .iter()
            .filter(|player| player.id != reader)
            .cloned()
            .collect();
        Listing {
            id: self.id,
            kind: self.kind,
            place: self.place.clone(),
            others,
            state,
            deadline: self.pace.0.and(self.clock.deadline()),
        }
    }
}

impl Challenge {
    pub fn invites(&self, player: PlayerId) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.id == player)
    }

    pub fn listing(&self, reader: PlayerId) -> Listing {
        let (state, other) = match self.host.id == reader {
            true => (ListingState::Sent, self.guest.clone()),
            false if self.invites(reader) => (ListingState::Invited, Some(self.host.clone())),
            false => (ListingState::Open, Some(self.host.clone())),
        };
        Listing {
            id: self.id,
            kind: self.kind,
            place: self.place.clone(),
            others: Vec::from_iter(other),
            state,
            deadline: None,
        }
    }
}
