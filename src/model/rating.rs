use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Player, PlayerId, Verdict};
use crate::rules::{BySide, Kind};

/// A rating is provisional while its deviation is above this.
pub const PROVISIONAL: f64 = 150.0;

/// A Glicko-2 rating in one game and community, with the record behind it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub record: Record,
    pub played_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn add(&mut self, points: f64) {
        *match points {
            1.0 => &mut self.wins,
            0.0 => &mut self.losses,
            _ => &mut self.draws,
        } += 1;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    /// After the game.
    pub deviation: f64,
}

/// A rated game that was played to a result and not voided.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub id: GameId,
    pub community: super::CommunityId,
    pub kind: Kind,
    pub players: BySide<PlayerId>,
    pub verdict: Verdict,
    pub at: Timestamp,
}

/// An earlier game that counted between the same two players.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub at: Timestamp,
    pub winner: Option<PlayerId>,
}

impl GameResult {
    pub fn as_meeting(&self) -> Meeting {
        Meeting {
            at: self.at,
            winner: self.verdict.winner().map(|side| self.players[side]),
        }
    }
}

/// One line of a leaderboard, or one game of a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rank: usize,
    pub player: Player,
    pub rating: f64,
    pub is_provisional: bool,
    pub record: Record,
    /// Points won this month, on a monthly board.
    pub gain: Option<f64>,
}

/// Which page of which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardPage {
    /// `None` is all games together.
    pub kind: Option<Kind>,
    pub is_monthly: bool,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub page: BoardPage,
    pub pages: u32,
    /// The page's rows, and after them the asker's if it is on another page.
    pub rows: Vec<Standing>,
    pub asker: PlayerId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub player: Player,
    /// The game whose history is drawn comes first.
    pub standings: Vec<(Kind, Standing)>,
    pub history: Vec<(Timestamp, f64)>,
    /// The points of the latest games, and how many in a row ended so.
    pub streak: Option<(f64, usize)>,
    pub rivals: Vec<(Player, Record)>,
}
