//! The games, explained.

use super::{exercise, scene};
use crate::command::Tap;
use crate::rules::Kind;
use crate::view::locale::GamePage;
use crate::view::{Message, Phrase, Style, Text, Words};

/// A game's rules with a picture, and the ways to start on it.
pub fn explain(words: Words, kind: Kind) -> Message {
    let mut lines = vec![words.game_page(GamePage::Rules, kind)];
    let mut buttons = Vec::new();
    let picture = match exercise::illustration(words, kind) {
        Some(lessons) => {
            let family = kind.family();
            lines.push(words.text(Phrase::RulesLearn { family }));
            buttons.push(words.button(Phrase::ButtonLearn, Tap::Learn(kind), Style::Main));
            lessons
        }
        None => scene::unnamed(words, kind, &*kind.start()).into(),
    };
    lines.push(words.text(Phrase::RulesPlay { kind: kind.id() }));
    buttons.push(words.button(Phrase::ButtonPractice, Tap::Practice(kind), Style::Plain));
    buttons.push(words.button(Phrase::ButtonChallenge, Tap::Challenge(kind), Style::Plain));
    Message {
        text: Text::lines(lines),
        picture: Some(picture),
        buttons,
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
