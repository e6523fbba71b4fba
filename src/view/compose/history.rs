//! A page of finished games, each with the way to its replay and its review.

use super::addressing::occupant;
use super::paging;
use crate::command::Tap;
use crate::model::{GameRecord, History, HistoryPage, Verdict};
use crate::rules::Side;
use crate::text::spelling::clip;
use crate::view::{Button, Message, Phrase, Style, Text, Words};

/// In characters, so that a page fits in one message.
const LONGEST_NAME: usize = 24;

pub fn show(words: Words, history: &History) -> Message {
    let History { page, pages, .. } = *history;
    let player = history.player.as_ref().map(|player| &player.person);
    let heading = [
        words.text(match player {
            Some(player) => Phrase::HistoryOf { player },
            None => Phrase::HistoryOfAll,
        }),
        page.kind
            .map(|kind| Text::plain(words.title(kind)))
            .unwrap_or_default(),
        paging::position(words, page.number, pages),
    ];
    let mut lines = vec![Text::join(heading, " · ")];
    lines.extend(history.games.iter().map(|game| line(words, game)));
    let played = history.games.iter().find(|game| game.both_have_moved());
    lines.push(words.text(match played.or(history.games.first()) {
        Some(game) => Phrase::HistoryHow {
            id: game.id,
            more: page.number < pages,
            page: page.number + 1,
        },
        None => Phrase::HistoryEmpty,
    }));

    let turn_to = |number| Tap::History(HistoryPage { number, ..page });
    let mut buttons = paging::buttons(words, page.number, pages, turn_to);
    if player.is_some() {
        let everyones = HistoryPage {
            player: None,
            number: 1,
            ..page
        };
        buttons.push(words.button(
            Phrase::ButtonEveryone,
            Tap::History(everyones),
            Style::Plain,
        ));
    }
    Message {
        text: Text::lines(lines),
        options: history
            .games
            .iter()
            .flat_map(|game| looking_back(words, game))
            .collect(),
        buttons,
        ..Message::default()
    }
}

fn line(words: Words, game: &GameRecord) -> Text {
    let Some(outcome) = &game.outcome else {
        return Text::default();
    };
    let [white, black] =
        Side::BOTH.map(|side| Text::quoted(clip(&occupant(words, game, side).name, LONGEST_NAME)));
    let score = match outcome.verdict {
        Verdict::White => "1–0",
        Verdict::Black => "0–1",
        Verdict::Draw => "½–½",
        Verdict::Cancelled => "0–0",
    };
    words.text(Phrase::HistoryRow {
        title: game.kind,
        id: game.id,
        white,
        score: Text::plain(score),
        black,
        cause: outcome.cause.name(),
        voided: outcome.voided,
        date: Text::plain(outcome.at.strftime("%Y-%m-%d").to_string()),
    })
}

fn looking_back(words: Words, game: &GameRecord) -> Vec<Button> {
    let id = game.id;
    if !game.both_have_moved() {
        return Vec::new();
    }
    vec![
        words.button(Phrase::ButtonReplayOf { id }, Tap::Replay(id), Style::Plain),
        words.button(
            Phrase::ButtonReviewOf { id },
            Tap::Review(id, None),
            Style::Plain,
        ),
    ]
}
