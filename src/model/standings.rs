//! Leaderboards and profiles.

use jiff::Timestamp;

use super::{Period, Player, PlayerId, PuzzleStanding, Record, Tournament};
use crate::rules::Kind;

/// One line of a leaderboard, or one game of a profile.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rank: usize,
    pub player: Player,
    pub rating: f64,
    pub is_provisional: bool,
    pub record: Record,
    /// Points won in the period, on the board of a month or a year.
    pub gain: Option<f64>,
}

/// Which ratings are meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    /// Those of the asker's community. Outside any, the global ones.
    #[default]
    Here,
    /// Those from games between communities, and outside any.
    Global,
}

/// Which page of which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    /// `None` is all games together.
    pub kind: Option<Kind>,
    pub period: Period,
    pub scope: Scope,
    /// From 1.
    pub number: u32,
}

impl LeaderboardPage {
    /// The best of all time, in all games together.
    pub fn first(scope: Scope) -> LeaderboardPage {
        LeaderboardPage {
            kind: None,
            period: Period::AllTime,
            scope,
            number: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub page: LeaderboardPage,
    pub pages: u32,
    /// The page's rows, and after them the asker's if it is on another page.
    pub rows: Vec<Standing>,
    pub asker: PlayerId,
    /// The month or year before, unless no rated game is that old.
    pub earlier: Option<Period>,
    /// The month or year after, unless it has yet to begin.
    pub later: Option<Period>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub player: Player,
    pub scope: Scope,
    /// The game whose history is drawn comes first.
    pub standings: Vec<(Kind, Standing)>,
    pub history: Vec<(Timestamp, f64)>,
    /// The points of the latest games, and how many in a row ended so.
    pub streak: Option<(f64, usize)>,
    pub rivals: Vec<(Player, Record)>,
    /// How all the player's games against one other have ended, rated or not.
    pub score: Option<(Player, Record)>,
    /// The tournaments that the player has won, the latest first.
    pub titles: Vec<Tournament>,
    pub puzzles: Vec<(Kind, PuzzleStanding)>,
}
