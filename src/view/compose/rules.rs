//! The games, explained.

use super::{exercise, scene};
use crate::rules::Kind;
use crate::view::locale::GamePage;
use crate::view::{Message, Phrase, Text, Words};

/// One game's rules with a picture, or else a list of the games.
pub fn explain(words: Words, kind: Option<Kind>) -> Message {
    let Some(kind) = kind else {
        let which = words.text(Phrase::RulesWhich);
        return Text::lines([which, pitches(words, Kind::all())]).into();
    };
    let mut lines = vec![words.game_page(GamePage::Rules, kind)];
    let picture = match exercise::illustration(words, kind) {
        Some(lessons) => {
            let family = kind.family();
            lines.push(words.text(Phrase::RulesLearn { family }));
            lessons
        }
        None => scene::unnamed(words, kind, &*kind.start()).into(),
    };
    Message {
        text: Text::lines(lines),
        picture: Some(picture),
        ..Message::default()
    }
}

/// The rules in five lines, under a title.
pub fn in_brief(words: Words, kind: Kind) -> Text {
    Text::lines([
        words.text(Phrase::Brief { title: kind }),
        words.game_page(GamePage::Brief, kind),
    ])
}

/// A line for each game.
pub fn pitches(words: Words, kinds: impl Iterator<Item = Kind>) -> Text {
    Text::lines(kinds.map(|kind| {
        words.text(Phrase::RulesEntry {
            kind: kind.id(),
            pitch: words.pitch(kind),
        })
    }))
}
