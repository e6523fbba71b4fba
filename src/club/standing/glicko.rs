//! Glicko-2, with a rating period for each game. `docs/ratings.md` gives the reasons.

use jiff::{SignedDuration, Timestamp};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::model::*;
use crate::rules::BySide;

/// Glicko-2's, for someone who has not played.
pub const FIRST_RATING: f64 = 1500.0;
/// Lower, since most who try a game's puzzles have only just learnt it.
pub const FIRST_PUZZLE_RATING: f64 = 1200.0;
/// How uncertain a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 100.0;

/// Idle for this long, a rating grows as uncertain as in one of Glicko-2's rating periods.
const PERIOD: SignedDuration = days(5);
/// Glicko-2's own unit, in rating points.
const UNIT: f64 = 173.7178;
/// How quickly a volatility can change.
const TAU: f64 = 0.5;

/// Both players' ratings after a game, and how they changed.
pub struct Rated {
    pub ratings: BySide<Rating>,
    pub changes: BySide<RatingChange>,
}

/// The rating as it stands at a later time.
pub fn aged(rating: &Rating, now: Timestamp) -> Glicko2Rating {
    let idle = now.duration_since(rating.played_at);
    let periods = idle.div_duration_f64(PERIOD).max(0.0);
    let growth = periods * (rating.volatility * UNIT).powi(2);
    let deviation = (rating.deviation.powi(2) + growth).sqrt();
    let newcomer = Glicko2Rating::new();
    Glicko2Rating {
        rating: rating.value,
        deviation: deviation.min(newcomer.deviation),
        volatility: rating.volatility,
    }
}

/// A rating after one period. Each game is an opponent and the points won against them.
pub fn updated(player: &Glicko2Rating, games: &[(Glicko2Rating, f64)]) -> Glicko2Rating {
    let games: Vec<_> = games
        .iter()
        .map(|&(opponent, points)| (opponent, outcome(points)))
        .collect();
    let config = Glicko2Config {
        tau: TAU,
        ..Glicko2Config::new()
    };
    glicko2_rating_period(player, &games, &config)
}

fn outcome(points: f64) -> Outcomes {
    match points {
        1.0 => Outcomes::WIN,
        0.0 => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    }
}

/// `stored` is `None` for a player's first game.
pub fn rate(game: &GameResult, stored: BySide<Option<Rating>>) -> Rated {
    let before = BySide::from_fn(|side| match &stored[side] {
        Some(rating) => aged(rating, game.at),
        None => Glicko2Rating::new(),
    });
    let ratings = BySide::from_fn(|side| {
        let points = game.verdict.points(side);
        let after = updated(&before[side], &[(before[!side], points)]);
        after_game(stored[side], after, points, game.at)
    });
    let changes = BySide::from_fn(|side| RatingChange {
        before: before[side].rating,
        after: ratings[side].value,
        deviation: ratings[side].deviation,
    });
    Rated { ratings, changes }
}

/// A player's puzzle rating after a try, which is a game against the puzzle. `stored` is `None` for
/// their first.
pub fn rate_puzzle(
    stored: Option<Rating>,
    difficulty: u32,
    is_solved: bool,
    now: Timestamp,
) -> Rating {
    let newcomer = Glicko2Rating {
        rating: FIRST_PUZZLE_RATING,
        ..Glicko2Rating::new()
    };
    let puzzle = Glicko2Rating {
        rating: difficulty.into(),
        deviation: PUZZLE_DEVIATION,
        ..Glicko2Rating::new()
    };
    let points = if is_solved { 1.0 } else { 0.0 };
    let before = stored.map_or(newcomer, |rating| aged(&rating, now));
    after_game(stored, updated(&before, &[(puzzle, points)]), points, now)
}

fn after_game(stored: Option<Rating>, after: Glicko2Rating, points: f64, now: Timestamp) -> Rating {
    let mut record = stored.map(|rating| rating.record).unwrap_or_default();
    record.add(points);
    Rating {
        value: after.rating,
        deviation: after.deviation,
        volatility: after.volatility,
        record,
        played_at: now,
    }
}
