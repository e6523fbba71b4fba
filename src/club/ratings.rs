//! Glicko-2, for each community and game. `docs/ratings.md` gives the reasons.

use jiff::{SignedDuration, Timestamp};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::model::*;
use crate::rules::{BySide, Side};
use crate::store::{self, Tx};

/// Idle for this long, a rating grows as uncertain as in one of Glicko-2's rating periods.
const PERIOD: SignedDuration = days(5);
/// Glicko-2's own unit, in rating points.
const UNIT: f64 = 173.7178;
const MOST_A_DAY: usize = 3;
const WIDEST_LEAD: usize = 5;
const LEAD_MEMORY: SignedDuration = days(90);

/// The rating as it stands at a later time.
pub fn aged(rating: &Rating, now: Timestamp) -> Glicko2Rating {
    let periods = now
        .duration_since(rating.played_at)
        .div_duration_f64(PERIOD)
        .max(0.0);
    let deviation =
        (rating.deviation.powi(2) + periods * (rating.volatility * UNIT).powi(2)).sqrt();
    Glicko2Rating {
        rating: rating.value,
        deviation: deviation.min(Glicko2Rating::new().deviation),
        volatility: rating.volatility,
    }
}

/// Each game is an opponent and the points won against them.
pub fn updated(player: &Glicko2Rating, games: &[(Glicko2Rating, f64)]) -> Glicko2Rating {
    let games: Vec<_> = games
        .iter()
        .map(|&(opponent, points)| (opponent, outcome(points)))
        .collect();
    glicko2_rating_period(
        player,
        &games,
        &Glicko2Config {
            tau: 0.5,
            ..Glicko2Config::new()
        },
    )
}

fn outcome(points: f64) -> Outcomes {
    match points {
        1.0 => Outcomes::WIN,
        0.0 => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    }
}

/// Earlier meetings have a say only if they ended after this.
pub fn memory_begins(game: &GameResult) -> Timestamp {
    later(game.at, -LEAD_MEMORY)
}

/// Whether two players' earlier games leave room for this one. Its own result has no say, so the rule favours nobody.
pub fn counts(game: &GameResult, meetings: &[Meeting]) -> bool {
    // A game that ended while the machine's clock was far ahead is not one of today's.
    let today = meetings
        .iter()
        .filter(|earlier| game.at.duration_since(earlier.at).abs() < DAY)
        .count();
    let wins = |player| {
        meetings
            .iter()
            .filter(|earlier| earlier.winner == Some(player))
            .count()
    };
    let [white, black] = game.players.0.map(wins);
    today < MOST_A_DAY && white.abs_diff(black) < WIDEST_LEAD
}

/// Both ratings after a game that counts, and how they changed.
pub fn after_game(
    game: &GameResult,
    stored: BySide<Option<Rating>>,
) -> (BySide<Rating>, BySide<RatingChange>) {
    let before = BySide::from_fn(|side| {
        stored[side]
            .map(|rating| aged(&rating, game.at))
            .unwrap_or_default()
    });
    let ratings = BySide::from_fn(|side| {
        let points = game.verdict.points(side);
        let mut record = stored[side].map(|rating| rating.record).unwrap_or_default();
        record.add(points);
        let Glicko2Rating {
            rating: value,
            deviation,
            volatility,
        } = updated(&before[side], &[(before[!side], points)]);
        Rating {
            value,
            deviation,
            volatility,
            record,
            played_at: game.at,
        }
    });
    let changes = BySide::from_fn(|side| RatingChange {
        before: before[side].rating,
        after: ratings[side].value,
        deviation: ratings[side].deviation,
    });
    (ratings, changes)
}

/// Changes both ratings, if the game counts.
pub fn rate(tx: &Tx, game: &GameResult) -> store::Result<Option<BySide<RatingChange>>> {
    if !counts(game, &tx.meetings_since(game, memory_begins(game))?) {
        return Ok(None);
    }
    let stored = |side: Side| tx.rating(game.community, game.kind, game.players[side]);
    let (ratings, changes) = after_game(game, BySide([stored(Side::White)?, stored(Side::Black)?]));
    for side in Side::BOTH {
        tx.save_rating(
            game.community,
            game.kind,
            game.players[side],
            &ratings[side],
        )?;
    }
    tx.set_rating_changes(game.id, Some(changes))?;
    Ok(Some(changes))
}
