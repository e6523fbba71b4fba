//! Paces, deadlines, reminders, vacations and conditional moves.

use jiff::Timestamp;
use serde_json::json;

use super::{Message, Style, Text, Words, turn};
use crate::command::Tap;
use crate::model::{Clock, GameRecord, Hold, Pace, Player};
use crate::rules::NotLegal;

pub fn pace(words: Words, pace: Pace) -> Text {
    let Some(minutes) = pace.per_move().map(|time| time.as_mins()) else {
        return words.get("pace-none");
    };
    let parts = [
        ("days", minutes / 1440),
        ("hours", minutes / 60 % 24),
        ("minutes", minutes % 60),
    ];
    let said = parts
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(unit, count)| words.say(unit, json!({"count": count})));
    words.say("pace", json!({"length": Text::join(said, " ")}))
}

/// When the move is due, or why it is not.
pub fn deadline(words: Words, game: &GameRecord) -> Text {
    match (game.clock, game.hold()) {
        (_, Some((_, Hold::Lost))) => words.say("stranded", json!({"id": game.id})),
        _ if game.pace == Pace::UNTIMED => Text::default(),
        (Clock::Running { deadline }, _) => {
            words.say("deadline", json!({"time": Text::time(deadline)}))
        }
        (_, Some((side, Hold::Awaits { .. }))) => {
            words.say("clock-awaits", json!({"player": game.person(side)}))
        }
        (_, Some((_, Hold::Unseen))) => {
            words.say("clock-unseen", json!({"player": game.person(game.to_move)}))
        }
        (Clock::Stopped { .. }, None) => words.say(
            "clock-on-vacation",
            json!({"player": game.person(game.to_move)}),
        ),
    }
}

pub fn reminder(words: Words, game: &GameRecord) -> Message {
    let player = &game.person(game.to_move);
    let variables = json!({
        "player": Text::mention(player), "time": game.clock.deadline().map(Text::time), "place": Text::link(game.place_of(game.to_move)),
        "loses": game.pace != Pace::UNTIMED && game.both_have_moved(),
    });
    Message {
        text: Text::lines([turn::heading(words, game), words.say("reminder", variables)]),
        pings: vec![player.clone()],
        buttons: vec![words.button("move", Tap::Pick(game.id, game.turn), Style::Main)],
        ..Message::default()
    }
}

pub fn vacation(words: Words, until: Option<Timestamp>, days_left: u32) -> Text {
    let state = until.map_or_else(
        || words.get("vacation-off"),
        |until| words.say("vacation-on", json!({"time": Text::time(until)})),
    );
    Text::join(
        [
            state,
            words.say("vacation-left", json!({"count": days_left})),
        ],
        " ",
    )
}

/// Only the going notifies anyone: the return needs nothing of them.
pub fn away(
    words: Words,
    player: &Player,
    until: Option<Timestamp>,
    opponents: &[Player],
) -> Message {
    let Some(until) = until else {
        return words.say("back", json!({"player": player.person})).into();
    };
    let pings: Vec<_> = opponents
        .iter()
        .map(|opponent| opponent.person.clone())
        .collect();
    let opponents = Text::join(pings.iter().map(Text::mention), ", ");
    let text = words.say(
        "away",
        json!({"opponents": opponents, "player": player.person, "time": Text::time(until)}),
    );
    Message {
        pings,
        ..text.into()
    }
}

pub fn conditions(
    words: Words,
    game: &GameRecord,
    lines: &[Vec<String>],
) -> Result<Text, NotLegal> {
    let mut rows = vec![
        turn::heading(words, game),
        words.say("conditions", json!({"count": lines.len()})),
    ];
    let start = game.replay()?;
    for line in lines {
        let mut board = start.copy();
        line.iter().try_for_each(|notation| board.play(notation))?;
        let shown: Vec<String> = (start.plies()..board.plies())
            .filter_map(|ply| board.played(ply))
            .map(|played| played.info.shown().to_owned())
            .collect();
        let pairs = shown
            .chunks_exact(2)
            .map(|pair| words.say("condition", json!({"theirs": pair[0], "mine": pair[1]})));
        rows.push(Text::join([Text::plain("•"), Text::join(pairs, "; ")], " "));
    }
    Ok(Text::lines(rows))
}
