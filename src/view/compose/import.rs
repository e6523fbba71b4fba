//! A game that was imported, and the others in its file.

use super::{export, turn};
use crate::command::Tap;
use crate::model::{GameList, GameRecord, UploadId};
use crate::rules::{Kind, NotLegal};
use crate::view::{Button, Message, Phrase, Span, Style, Text, Words};

/// The reply that asks for the whole list.
const ALL: &str = "all";

pub fn imported(
    words: Words,
    game: &GameRecord,
    has_more: bool,
    list: Option<&GameList>,
    is_garbled: bool,
) -> Result<Message, NotLegal> {
    let mut message = turn::board(words, game, None)?;
    let note = words.text(Phrase::Imported {
        id: game.id,
        more: has_more,
    });
    let mut lines = vec![message.text, note];
    if is_garbled {
        lines.push(words.text(Phrase::ImportGarbled));
    }
    message.text = Text::lines(lines);
    Ok(match list {
        Some(list) => with_list(words, message, list),
        None => message,
    })
}

/// Adds the file's games to a message, each with a button.
pub fn with_list(words: Words, message: Message, list: &GameList) -> Message {
    let heading = words.text(Phrase::ImportList {
        count: list.count,
        number: list.wanted,
        found: list.wanted <= list.count,
    });
    let mut lines = vec![message.text, heading];
    let mut options = Vec::new();
    for &(number, ref title) in &list.rows {
        let title = Span::Quoted(title.clone()).into();
        lines.push(words.text(Phrase::ImportListRow {
            number,
            entry: title,
        }));
        let tap = Tap::Import(list.upload, number, None);
        options.push(Button::plain(number.to_string(), tap).marked(number.to_string()));
    }
    let is_partial = list.rows.len() < list.count as usize;
    if is_partial {
        let all = words.button(
            Phrase::ButtonAllGames,
            Tap::UploadContents(list.upload),
            Style::Plain,
        );
        options.push(all.marked(ALL));
    }
    lines.push(words.text(Phrase::ImportListHow { more: is_partial }));
    Message {
        text: Text::lines(lines),
        options,
        ..message
    }
}

pub fn which_of(words: Words, upload: UploadId, number: u32, kinds: &[Kind]) -> Message {
    let row = |&kind: &Kind| {
        words.text(Phrase::ImportKindRow {
            title: kind,
            kind: kind.id(),
        })
    };
    let option = |&kind: &Kind| {
        let tap = Tap::Import(upload, number, Some(kind));
        Button::plain(words.title(kind), tap).marked(kind.id())
    };
    let mut lines = vec![words.text(Phrase::RefusalImportWhichOf)];
    lines.extend(kinds.iter().map(row));
    Message {
        text: Text::lines(lines),
        options: kinds.iter().map(option).collect(),
        ..Message::default()
    }
}

pub fn contents(words: Words, contents: &str) -> Message {
    let text = words.text(Phrase::ImportContents);
    export::with_file(text, "games.txt", "text/plain", contents.as_bytes())
}
