//! The `tournament` of `--json` output.

use serde::Serialize;

use crate::model::{GameId, TournamentGame, TournamentId, TournamentSheet, TournamentState};
use crate::pairing::{GameResult, Seed};
use crate::rules::Side;

#[derive(Serialize)]
pub struct TournamentJson {
    id: TournamentId,
    state: &'static str,
    round: u32,
    games: Vec<GameJson>,
    /// The best first, group after group.
    standings: Vec<StandingJson>,
}

#[derive(Serialize)]
struct GameJson {
    id: GameId,
    round: u32,
    white: String,
    black: String,
    result: Option<&'static str>,
}

#[derive(Serialize)]
struct StandingJson {
    player: String,
    points: f64,
    tie_break: f64,
}

impl TournamentJson {
    pub fn of(sheet: &TournamentSheet) -> TournamentJson {
        let name = |seed: Seed| sheet.entrant(seed).player.person.name.clone();
        let game = |game: &TournamentGame| GameJson {
            id: game.id,
            round: game.pairing.round,
            white: name(game.pairing.players[Side::White]),
            black: name(game.pairing.players[Side::Black]),
            result: game.pairing.result.map(result_word),
        };
        let ranks = sheet.standings().into_iter().flatten();
        let standings = ranks.map(|rank| StandingJson {
            player: name(rank.seed),
            points: rank.points,
            tie_break: rank.tie_break,
        });
        TournamentJson {
            id: sheet.tournament.id,
            state: match sheet.tournament.state {
                TournamentState::Open => "open",
                TournamentState::Running => "running",
                TournamentState::Over | TournamentState::Cancelled => "over",
            },
            round: sheet.tournament.round,
            games: sheet.games.iter().map(game).collect(),
            standings: standings.collect(),
        }
    }
}

fn result_word(result: GameResult) -> &'static str {
    match result {
        GameResult::Won(side) | GameResult::Forfeited { winner: Some(side) } => side.into(),
        GameResult::Drawn => "draw",
        GameResult::Forfeited { winner: None } | GameResult::Void => "none",
    }
}
