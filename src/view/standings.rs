//! Ratings, leaderboards and profiles.

use serde_json::json;

use super::{Message, Picture, Style, Text, Words};
use crate::command::Tap;
use crate::draw::{Card, Chart, Drawing, Row};
use crate::model::{
    BoardPage, Leaderboard, PROVISIONAL, Person, Player, Profile, RatingChange, Record, Standing,
};
use crate::rules::Kind;

fn rating(value: f64, is_provisional: bool) -> String {
    format!("{value:.0}{}", if is_provisional { "?" } else { "" })
}

fn signed(points: f64) -> String {
    format!("{:+}", points.round() as i32)
}

pub fn change(words: Words, player: &Person, change: RatingChange) -> Text {
    let (after, gain) = (
        rating(change.after.round(), change.deviation > PROVISIONAL),
        signed(change.after.round() - change.before.round()),
    );
    words.say(
        "rating-change",
        json!({"player": player, "rating": Text::plain(after), "change": Text::plain(gain)}),
    )
}

fn row(words: Words, key: &str, kind: Option<Kind>, standing: &Standing) -> Text {
    let Standing {
        rank,
        player,
        record,
        gain,
        ..
    } = standing;
    let record = Text::join(
        [words.say("record", json!(record))]
            .into_iter()
            .chain(gain.map(signed).map(Text::plain)),
        " · ",
    );
    let rating = Text::plain(rating(standing.rating.round(), standing.is_provisional));
    words.say(key, json!({"rank": rank, "player": player.person, "kind": kind, "rating": rating, "record": record}))
}

pub fn leaderboard(
    words: Words,
    Leaderboard {
        page,
        pages,
        rows,
        asker,
    }: &Leaderboard,
) -> Message {
    let title = page.kind.map_or_else(
        || words.label("leaderboard-overall"),
        |kind| words.title(kind),
    );
    let subtitle = words.say(
        "leaderboard-period",
        json!({"monthly": page.is_monthly, "page": page.number, "pages": pages}),
    );
    let heading = words.say(
        "leaderboard",
        json!({"what": Text::plain(&title), "period": subtitle}),
    );
    let turn_to = |name, page| words.button(name, Tap::Page(page), Style::Plain);
    let mut buttons = Vec::from_iter((page.number > 1).then(|| {
        turn_to(
            "previous",
            BoardPage {
                number: page.number - 1,
                ..*page
            },
        )
    }));
    buttons.extend((page.number < *pages).then(|| {
        turn_to(
            "next",
            BoardPage {
                number: page.number + 1,
                ..*page
            },
        )
    }));
    buttons.push(turn_to(
        if page.is_monthly { "all-time" } else { "month" },
        BoardPage {
            is_monthly: !page.is_monthly,
            number: 1,
            ..*page
        },
    ));
    if rows.is_empty() {
        return Message {
            buttons,
            ..Text::lines([heading, words.get("leaderboard-empty")]).into()
        };
    }

    let card_row = |standing: &Standing| {
        let Record {
            wins,
            draws,
            losses,
        } = standing.record;
        Row {
            rank: standing.rank,
            name: standing.player.person.name.clone(),
            figure: rating(standing.rating.round(), standing.is_provisional),
            note: standing
                .gain
                .map_or_else(|| format!("{wins}–{draws}–{losses}"), signed),
            is_marked: standing.player.id == *asker,
        }
    };
    let card = Card {
        title,
        subtitle: subtitle.bare(),
        rows: rows.iter().map(card_row).collect(),
    };
    let table = Text::lines(
        rows.iter()
            .map(|standing| row(words, "leaderboard-row", page.kind, standing)),
    );
    let footnote = rows
        .iter()
        .any(|standing| standing.is_provisional)
        .then(|| words.get("provisional"));
    let name = format!(
        "leaderboard-{}-{}",
        page.kind.map_or("overall", Kind::id),
        page.number
    );
    Message {
        picture: Some(Picture {
            drawing: Drawing::Card(card),
            name,
            alt: Text::lines([heading.clone(), table.clone()]).bare(),
        }),
        text: Text::lines([heading, table].into_iter().chain(footnote)),
        buttons,
        ..Message::default()
    }
}

pub fn profile(words: Words, profile: &Profile) -> Message {
    let Profile {
        player,
        standings,
        streak,
        rivals,
        ..
    } = profile;
    let mut lines = vec![words.say(
        "profile",
        json!({"player": player.person, "count": standings.len()}),
    )];
    lines.extend(
        standings
            .iter()
            .map(|(kind, standing)| row(words, "profile-row", Some(*kind), standing)),
    );
    lines.extend(streak.map(|(points, count)| {
        words.say("streak", json!({"halves": points * 2.0, "count": count}))
    }));
    let rivalry = |(rival, record): &(Player, Record)| {
        words.say(
            "head-to-head",
            json!({"rival": rival.person, "record": words.say("record", json!(record))}),
        )
    };
    lines.extend(rivals.iter().map(rivalry));
    Message {
        picture: history(words, profile),
        ..Text::lines(lines).into()
    }
}

fn history(
    words: Words,
    Profile {
        player,
        standings,
        history,
        ..
    }: &Profile,
) -> Option<Picture> {
    let ((kind, standing), ends) = (standings.first()?, [history.first()?, history.last()?]);
    let values: Vec<f64> = history.iter().map(|(_, rating)| *rating).collect();
    let (low, high) = values
        .iter()
        .fold((f64::MAX, f64::MIN), |(low, high), &value| {
            (low.min(value), high.max(value))
        });
    let step = [25.0, 50.0, 100.0, 200.0]
        .into_iter()
        .find(|step| high - low <= 4.0 * step)
        .unwrap_or(500.0);
    let steps = (low / step).floor() as i32..=(high / step).floor() as i32 + 1;
    let chart = Chart {
        title: player.person.name.clone(),
        subtitle: format!(
            "{} · {}",
            words.title(*kind),
            rating(standing.rating.round(), standing.is_provisional)
        ),
        guides: steps
            .map(|count| f64::from(count) * step)
            .map(|value| (value, rating(value, false)))
            .collect(),
        ends: ends.map(|(at, _)| at.strftime("%Y-%m-%d").to_string()),
        numbered: vec![],
        values,
    };
    let alt = words
        .say(
            "history-alt",
            json!({"kind": kind, "first": ends[0].1.round(), "last": ends[1].1.round()}),
        )
        .bare();
    Some(Picture {
        drawing: Drawing::Chart(chart),
        name: format!("profile-{}", player.id.0),
        alt,
    })
}
