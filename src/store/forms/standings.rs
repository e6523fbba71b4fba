//! Leaderboards and profiles, histories and ladders, and the requests to look them up.

use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::*;
use crate::rules::Kind;

stored_as! {
    Report => ReportForm,
    Viewpoint => ViewpointForm,
    HistoryPage => HistoryPageForm,
    HistoryScope => HistoryScopeForm,
    LeaderboardPage => LeaderboardPageForm,
    Leaderboard => LeaderboardForm,
    Scope => ScopeForm,
    Profile => ProfileForm,
    ProfileContext => ProfileContextForm,
    Standing => StandingForm,
    Rating => RatingForm,
    Record => RecordForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Report", rename_all = "kebab-case")]
enum ReportForm {
    Leaderboard(Viewpoint, LeaderboardPage),
    Profile(
        Viewpoint,
        Player,
        Option<Kind>,
        #[serde(default)] ProfileContext,
    ),
    History(Viewpoint, HistoryPage, HistoryScope),
    Ladder(Viewpoint, Option<Kind>, Option<u32>),
    Standings(TournamentId, StandingsView),
    TournamentFile(TournamentId, TournamentFile),
    Data {
        platform: Platform,
        player: Player,
        from: GameId,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Viewpoint")]
struct ViewpointForm {
    community: CommunityId,
    asker: PlayerId,
    at: Timestamp,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LeaderboardPage")]
struct LeaderboardPageForm {
    kind: Option<Kind>,
    #[serde(alias = "is_monthly")]
    period: Period,
    #[serde(default)]
    scope: Scope,
    number: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scope", rename_all = "kebab-case")]
enum ScopeForm {
    Here,
    Global,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum PeriodForm {
    Id(String),
    /// In format 4, the only periods were this month and all time.
    IsMonthly(bool),
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Period {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Period, D::Error> {
        match PeriodForm::deserialize(deserializer)? {
            PeriodForm::Id(id) => Period::from_id(&id).ok_or_else(|| Error::custom("no period")),
            PeriodForm::IsMonthly(true) => Ok(Period::ThisMonth),
            PeriodForm::IsMonthly(false) => Ok(Period::AllTime),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "HistoryPage")]
struct HistoryPageForm {
    player: Option<PlayerId>,
    kind: Option<Kind>,
    number: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "HistoryScope", rename_all = "kebab-case")]
enum HistoryScopeForm {
    Anywhere,
    Community,
    SeenFrom(Place),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Leaderboard")]
struct LeaderboardForm {
    page: LeaderboardPage,
    pages: u32,
    rows: Vec<Standing>,
    asker: PlayerId,
    #[serde(default)]
    earlier: Option<Period>,
    #[serde(default)]
    later: Option<Period>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ProfileContext")]
struct ProfileContextForm {
    versus: Option<Player>,
    place: Option<Place>,
    #[serde(default)]
    scope: Scope,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Profile")]
struct ProfileForm {
    player: Player,
    #[serde(default)]
    scope: Scope,
    standings: Vec<(Kind, Standing)>,
    history: Vec<(Timestamp, f64)>,
    streak: Option<(f64, usize)>,
    rivals: Vec<(Player, Record)>,
    #[serde(default)]
    score: Option<(Player, Record)>,
    #[serde(default)]
    titles: Vec<Tournament>,
    #[serde(default)]
    puzzles: Vec<(Kind, PuzzleStanding)>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Standing")]
struct StandingForm {
    rank: usize,
    player: Player,
    rating: f64,
    is_provisional: bool,
    record: Record,
    gain: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rating")]
struct RatingForm {
    value: f64,
    deviation: f64,
    volatility: f64,
    record: Record,
    played_at: Timestamp,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Record")]
struct RecordForm {
    wins: u32,
    draws: u32,
    losses: u32,
}
