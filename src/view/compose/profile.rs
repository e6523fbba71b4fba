//! A player's ratings, streak and rivals, with a chart of one rating over time.

use super::{rating, tournament};
use crate::command::Tap;
use crate::draw::{Chart, Drawing};
use crate::model::{HistoryPage, LeaderboardPage, Profile, Scope};
use crate::view::{Message, Phrase, Picture, Style, Text, Words};

/// The distances between a chart's guide lines, in rating points. The first that is wide enough is
/// used.
const GUIDE_STEPS: [f64; 4] = [25.0, 50.0, 100.0, 200.0];
const WIDEST_GUIDE_STEP: f64 = 500.0;
/// A step is wide enough if the ratings span no more than this many.
const MOST_STEPS: f64 = 4.0;
const MOST_PUZZLE_RATINGS: usize = 3;
const MOST_TITLES_NAMED: usize = 3;

pub fn show(words: Words, profile: &Profile) -> Message {
    let mut lines = vec![words.text(Phrase::Profile {
        player: &profile.player.person,
        count: profile.standings.len(),
        global: profile.scope == Scope::Global,
    })];
    for (kind, standing) in &profile.standings {
        lines.push(words.text(Phrase::ProfileRow {
            title: *kind,
            rating: Text::plain(rating::of_standing(standing)),
            rank: standing.rank,
            record: rating::results(words, standing),
        }));
    }
    if let Some((points, count)) = profile.streak {
        let halves = points * 2.0;
        lines.push(words.text(Phrase::Streak { count, halves }));
    }
    for (rival, record) in &profile.rivals {
        lines.push(words.text(Phrase::HeadToHead {
            rival: &rival.person,
            record: rating::record(words, *record),
        }));
    }
    lines.push(score(words, profile));
    lines.push(titles(words, profile));
    for (kind, standing) in profile.puzzles.iter().take(MOST_PUZZLE_RATINGS) {
        lines.push(words.text(Phrase::ProfilePuzzles {
            title: *kind,
            rating: Text::plain(rating::of_puzzles(standing)),
            solved: standing.rating.record.wins,
            tried: standing.rating.record.games(),
            streak: standing.streak,
        }));
    }
    if profile
        .standings
        .iter()
        .any(|(_, standing)| standing.is_provisional)
    {
        lines.push(words.text(Phrase::Settling));
    }
    let games = HistoryPage {
        player: Some(profile.player.id),
        kind: None,
        number: 1,
    };
    let leaderboard = Tap::Page(LeaderboardPage::first(profile.scope));
    Message {
        text: Text::lines(lines),
        buttons: vec![
            words.button(Phrase::ButtonLeaderboard, leaderboard, Style::Plain),
            words.button(Phrase::ButtonHistory, Tap::History(games), Style::Plain),
        ],
        picture: history(words, profile),
        ..Message::default()
    }
}

fn titles(words: Words, profile: &Profile) -> Text {
    if profile.titles.is_empty() {
        return Text::default();
    }
    let latest = profile.titles.iter().take(MOST_TITLES_NAMED);
    words.text(Phrase::Titles {
        count: profile.titles.len(),
        latest: Text::join(latest.map(|won| tournament::title(words, won)), ", "),
    })
}

/// Such as “Score: ann 3½–1½ bob”.
fn score(words: Words, profile: &Profile) -> Text {
    let Some((other, record)) = &profile.score else {
        return Text::default();
    };
    let shared = f64::from(record.draws) / 2.0;
    let [own, theirs] =
        [record.wins, record.losses].map(|wins| rating::points(f64::from(wins) + shared));
    words.text(Phrase::Score {
        player: &profile.player.person,
        score: Text::plain(format!("{own}–{theirs}")),
        other: &other.person,
        count: record.games(),
    })
}

fn history(words: Words, profile: &Profile) -> Option<Picture> {
    let (kind, standing) = profile.standings.first()?;
    let (first_time, first_rating) = profile.history.first()?;
    let (last_time, last_rating) = profile.history.last()?;
    let values: Vec<f64> = profile.history.iter().map(|(_, rating)| *rating).collect();
    let chart = Chart {
        title: profile.player.person.name.clone(),
        subtitle: format!("{} · {}", words.title(*kind), rating::of_standing(standing)),
        guides: guides(&values),
        ends: [first_time, last_time].map(|time| time.strftime("%Y-%m-%d").to_string()),
        numbered: vec![],
        values,
    };
    let alt = words.label(Phrase::HistoryAlt {
        title: *kind,
        first: first_rating.round(),
        last: last_rating.round(),
    });
    Some(Picture {
        drawing: Drawing::Chart(chart),
        name: format!("profile-{}", profile.player.id.0),
        alt,
    })
}

/// Round ratings with their labels, from below the lowest of `ratings` to above the highest.
fn guides(ratings: &[f64]) -> Vec<(f64, String)> {
    let low = ratings.iter().copied().fold(f64::MAX, f64::min);
    let high = ratings.iter().copied().fold(f64::MIN, f64::max);
    let step = GUIDE_STEPS
        .into_iter()
        .find(|step| high - low <= MOST_STEPS * step)
        .unwrap_or(WIDEST_GUIDE_STEP);
    let lowest_step = (low / step).floor() as i32;
    let highest_step = (high / step).floor() as i32 + 1;
    (lowest_step..=highest_step)
        .map(|steps| f64::from(steps) * step)
        .map(|value| (value, rating::whole(value)))
        .collect()
}
