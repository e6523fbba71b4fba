//! Ratings, and the results that they are worked out from.

use jiff::Timestamp;

use super::{CommunityId, GameId, PlayerId, Verdict};
use crate::rules::{BySide, Kind};

/// A rating is provisional while its deviation is above this.
pub const PROVISIONAL: f64 = 150.0;

/// A Glicko-2 rating in one game and community, with the record behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub record: Record,
    pub played_at: Timestamp,
}

/// How a player's games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Counts a game in which the player scored so many points.
    pub fn add(&mut self, points: f64) {
        match points {
            1.0 => self.wins += 1,
            0.0 => self.losses += 1,
            _ => self.draws += 1,
        }
    }

    pub fn merge(&mut self, other: Record) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// A rated game that was played to a result and not voided.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub id: GameId,
    pub community: CommunityId,
    pub kind: Kind,
    pub players: BySide<PlayerId>,
    pub verdict: Verdict,
    pub at: Timestamp,
}

/// Two players, in one game and community. Their rated games are limited.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub community: CommunityId,
    pub kind: Kind,
    pub players: [PlayerId; 2],
}

/// An earlier game that counted between the same two players.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub at: Timestamp,
    pub winner: Option<PlayerId>,
}

impl GameResult {
    pub fn pair(&self) -> Pair {
        Pair {
            community: self.community,
            kind: self.kind,
            players: self.players.0,
        }
    }

    pub fn as_meeting(&self) -> Meeting {
        Meeting {
            at: self.at,
            winner: self.verdict.winner().map(|side| self.players[side]),
        }
    }
}
