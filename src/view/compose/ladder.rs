//! Ladders: one as text and as a card, the list of them, and their news.

use super::{paging, rating};
use crate::command::Tap;
use crate::draw::{Card, Drawing, Row};
use crate::model::{LADDER_REACH, LadderChange, LadderPage, LadderRow, LadderSummary, Person};
use crate::rules::Kind;
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn show(words: Words, page: &LadderPage) -> Message {
    let LadderPage {
        kind,
        number,
        pages,
        ..
    } = *page;
    let title = words.text(Phrase::Ladder { title: kind });
    let position = paging::position(words, number, pages);
    let rows = Text::lines(page.rows.iter().map(|row| text_row(words, row)));
    let table = Text::lines([Text::join([title.clone(), position.clone()], " · "), rows]);

    let card = Card {
        title: title.bare(),
        subtitle: Text::join([words.text(Phrase::LadderMotto), position], " · ").bare(),
        rows: page
            .rows
            .iter()
            .map(|row| card_row(words, page, row))
            .collect(),
    };
    let picture = (!page.rows.is_empty()).then(|| Picture {
        drawing: Drawing::Card(card),
        name: format!("ladder-{}-{number}", kind.id()),
        alt: table.bare(),
    });

    let how = words.text(Phrase::LadderHow {
        joined: page.has_asker,
        kind: kind.id(),
        reach: LADDER_REACH,
    });
    let next_page = paging::how_to_turn(words, &format!("ladder {}", kind.id()), number, pages);
    let mut buttons = ways_in(words, kind);
    buttons.extend(paging::buttons(words, number, pages, |page| {
        Tap::Ladder(kind, Some(page))
    }));
    Message {
        text: Text::lines([table, how, next_page]),
        picture,
        buttons,
        ..Message::default()
    }
}

fn text_row(words: Words, row: &LadderRow) -> Text {
    let name = words.text(Phrase::LadderRow {
        rank: row.rung.rank,
        player: &row.rung.player.person,
    });
    let rating = Text::plain(row.rating.map(rating::whole).unwrap_or_default());
    let parts = [name, rating, games(words, row)].into_iter();
    Text::join(parts.filter(|part| !part.bare().is_empty()), " · ")
}

fn card_row(words: Words, page: &LadderPage, row: &LadderRow) -> Row {
    let player = &row.rung.player;
    Row {
        rank: row.rung.rank,
        name: player.person.name.clone(),
        figure: row.rating.map(rating::whole).unwrap_or_default(),
        note: games(words, row).bare(),
        is_marked: player.id == page.asker,
    }
}

fn games(words: Words, row: &LadderRow) -> Text {
    match row.games {
        0 => Text::default(),
        count => words.text(Phrase::LadderGames { count }),
    }
}

pub fn list(words: Words, ladders: &[LadderSummary]) -> Message {
    let mut lines = vec![words.text(Phrase::Ladders {
        count: ladders.len(),
    })];
    for ladder in ladders {
        lines.push(words.text(Phrase::LadderSummary {
            title: ladder.kind,
            count: ladder.players,
            leader: &ladder.leader,
        }));
    }
    lines.push(words.text(Phrase::LaddersHow));
    let way_to = |kind| Button::plain(words.title(kind), Tap::Ladder(kind, None)).marked(kind.id());
    Message {
        text: Text::lines(lines),
        options: Kind::all().map(way_to).collect(),
        ..Message::default()
    }
}

pub fn changed(words: Words, title: Kind, player: &Person, change: LadderChange) -> Message {
    let kind = title.id();
    let news = match change {
        LadderChange::Joined { rank } => Phrase::LadderJoined {
            player,
            title,
            kind,
            rank,
        },
        LadderChange::Climbed { rank } => Phrase::LadderClimbed {
            player,
            title,
            rank,
        },
        LadderChange::Dropped => Phrase::LadderDropped {
            player,
            title,
            kind,
        },
    };
    Message {
        text: words.text(news),
        buttons: next_steps(words, title),
        ..Message::default()
    }
}

pub fn next_steps(words: Words, kind: Kind) -> Vec<Button> {
    let mut buttons = ways_in(words, kind);
    buttons.push(words.button(Phrase::ButtonLadder, Tap::Ladder(kind, None), Style::Plain));
    buttons
}

/// Anyone may tap these, whether they are on the ladder or not.
fn ways_in(words: Words, kind: Kind) -> Vec<Button> {
    vec![
        words.button(Phrase::ButtonClimb, Tap::ClimbLadder(kind), Style::Main),
        words.button(Phrase::ButtonJoin, Tap::JoinLadder(kind), Style::Plain),
    ]
}
