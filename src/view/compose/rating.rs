//! How ratings and results are written.

use crate::model::{PROVISIONAL, Person, PuzzleStanding, RatingChange, Record, Standing};
use crate::view::{Phrase, Text, Words};

/// Follows a rating that is provisional.
const PROVISIONAL_MARK: char = '?';

/// Such as `1500`.
pub fn whole(rating: f64) -> String {
    format!("{:.0}", rating.round())
}

/// Such as `1500`, or `1500?` while it is provisional.
fn marked(rating: f64, is_provisional: bool) -> String {
    let mut shown = whole(rating);
    if is_provisional {
        shown.push(PROVISIONAL_MARK);
    }
    shown
}

pub fn of_standing(standing: &Standing) -> String {
    marked(standing.rating, standing.is_provisional)
}

pub fn of_puzzles(PuzzleStanding { rating, .. }: &PuzzleStanding) -> String {
    marked(rating.value, rating.deviation > PROVISIONAL)
}

/// A score in games, such as `3`, `½` or `2½`.
pub fn points(points: f64) -> String {
    match (points.trunc(), points.fract()) {
        (whole, 0.0) => whole.to_string(),
        (0.0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Such as `+12`.
pub fn signed(points: f64) -> String {
    format!("{:+}", points.round() as i32)
}

/// Such as “ann 1662? (+162)”.
pub fn change(words: Words, player: &Person, change: RatingChange) -> Text {
    let rating = marked(change.after, change.deviation > PROVISIONAL);
    // Rounding first makes the gain the difference between the ratings that the player was shown.
    let gain = change.after.round() - change.before.round();
    words.text(Phrase::RatingChange {
        player,
        rating: Text::plain(rating),
        change: Text::plain(signed(gain)),
    })
}

/// Such as “3 won, 0 drawn, 1 lost”.
pub fn record(words: Words, record: Record) -> Text {
    words.text(Phrase::Record {
        wins: record.wins,
        draws: record.draws,
        losses: record.losses,
    })
}

/// A standing's record, and on a monthly leaderboard its gain.
pub fn results(words: Words, standing: &Standing) -> Text {
    let mut parts = vec![record(words, standing.record)];
    if let Some(gain) = standing.gain {
        parts.push(Text::plain(signed(gain)));
    }
    Text::join(parts, " · ")
}
