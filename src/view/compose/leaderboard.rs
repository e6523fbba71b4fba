//! A page of a leaderboard, as text and as a card.

use super::rating;
use crate::command::Tap;
use crate::draw::{Card, Drawing, Row};
use crate::model::{Leaderboard, LeaderboardPage, PlayerId, Standing};
use crate::rules::Kind;
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn show(words: Words, board: &Leaderboard) -> Message {
    let Leaderboard { page, rows, .. } = board;
    let title = match page.kind {
        Some(kind) => words.title(kind),
        None => words.label(Phrase::LeaderboardOverall),
    };
    let period = words.text(Phrase::LeaderboardPeriod {
        monthly: page.is_monthly,
        page: page.number,
        pages: board.pages,
    });
    let heading = words.text(Phrase::Leaderboard {
        what: Text::plain(&title),
        period: period.clone(),
    });
    let buttons = buttons(words, *page, board.pages);
    if rows.is_empty() {
        return Message {
            text: Text::lines([heading, words.text(Phrase::LeaderboardEmpty)]),
            buttons,
            ..Message::default()
        };
    }

    let table = Text::lines(rows.iter().map(|row| text_row(words, row)));
    let mut text = Text::lines([heading, table]);
    let card = Card {
        title,
        subtitle: period.bare(),
        rows: rows.iter().map(|row| card_row(row, board.asker)).collect(),
    };
    let game = page.kind.map_or("overall", Kind::id);
    let picture = Picture {
        drawing: Drawing::Card(card),
        name: format!("leaderboard-{game}-{}", page.number),
        alt: text.bare(),
    };
    if rows.iter().any(|row| row.is_provisional) {
        text = Text::lines([text, words.text(Phrase::Provisional)]);
    }
    Message {
        text,
        picture: Some(picture),
        buttons,
        ..Message::default()
    }
}

fn text_row(words: Words, standing: &Standing) -> Text {
    words.text(Phrase::LeaderboardRow {
        rank: standing.rank,
        player: &standing.player.person,
        rating: Text::plain(rating::of_standing(standing)),
        record: rating::results(words, standing),
    })
}

fn card_row(standing: &Standing, asker: PlayerId) -> Row {
    let record = standing.record;
    let note = match standing.gain {
        Some(gain) => rating::signed(gain),
        None => format!("{}–{}–{}", record.wins, record.draws, record.losses),
    };
    Row {
        rank: standing.rank,
        name: standing.player.person.name.clone(),
        figure: rating::of_standing(standing),
        note,
        is_marked: standing.player.id == asker,
    }
}

/// To the pages on either side, and to the other period.
fn buttons(words: Words, page: LeaderboardPage, pages: u32) -> Vec<Button> {
    let turn_to = |label, page| words.button(label, Tap::Page(page), Style::Plain);
    let numbered = |number| LeaderboardPage { number, ..page };
    let mut buttons = Vec::new();
    if page.number > 1 {
        buttons.push(turn_to(Phrase::ButtonPrevious, numbered(page.number - 1)));
    }
    if page.number < pages {
        buttons.push(turn_to(Phrase::ButtonNext, numbered(page.number + 1)));
    }
    let other_period = LeaderboardPage {
        is_monthly: !page.is_monthly,
        ..numbered(1)
    };
    let label = if other_period.is_monthly {
        Phrase::ButtonMonth
    } else {
        Phrase::ButtonAllTime
    };
    buttons.push(turn_to(label, other_period));
    buttons
}
