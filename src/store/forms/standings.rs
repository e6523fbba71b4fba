//! Leaderboards and profiles, and the requests to look them up.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::Kind;

stored_as! {
    Report => ReportForm,
    Viewpoint => ViewpointForm,
    LeaderboardPage => LeaderboardPageForm,
    Leaderboard => LeaderboardForm,
    Profile => ProfileForm,
    Standing => StandingForm,
    Rating => RatingForm,
    Record => RecordForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Report", rename_all = "kebab-case")]
enum ReportForm {
    Leaderboard(Viewpoint, LeaderboardPage),
    Profile(Viewpoint, Player, Option<Kind>),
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
    is_monthly: bool,
    number: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Leaderboard")]
struct LeaderboardForm {
    page: LeaderboardPage,
    pages: u32,
    rows: Vec<Standing>,
    asker: PlayerId,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Profile")]
struct ProfileForm {
    player: Player,
    standings: Vec<(Kind, Standing)>,
    history: Vec<(Timestamp, f64)>,
    streak: Option<(f64, usize)>,
    rivals: Vec<(Player, Record)>,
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
