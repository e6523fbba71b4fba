//! The games, explained.

use super::lesson;
use crate::command::Tap;
use crate::draw::{Drawing, Guide};
use crate::model::{PieceSet, Theme};
use crate::rules::board::MoveExample;
use crate::rules::{Handicap, Kind};
use crate::view::locale::GamePage;
use crate::view::{Message, Phrase, Picture, Style, Text, Words};

/// A game's rules with a picture, and the ways to start on it.
pub fn explain(words: Words, kind: Kind) -> Message {
    let lines = [
        words.game_page(GamePage::Rules, kind),
        words.text(Phrase::RulesLearn { kind: kind.id() }),
        words.text(Phrase::RulesPlay { kind: kind.id() }),
    ];
    Message {
        text: Text::lines(lines),
        picture: guide(words, kind).or_else(|| lesson::illustration(words, kind)),
        buttons: vec![
            words.button(Phrase::ButtonLearn, Tap::Learn(kind), Style::Main),
            words.button(Phrase::ButtonPractice, Tap::Practice(kind), Style::Plain),
            words.button(Phrase::ButtonChallenge, Tap::Challenge(kind), Style::Plain),
        ],
        ..Message::default()
    }
}

/// How each piece moves, in a game that shows that.
fn guide(words: Words, kind: Kind) -> Option<Picture> {
    let named = |example: MoveExample| {
        (
            words.label(Phrase::PieceName {
                piece: &example.key,
            }),
            example,
        )
    };
    let examples: Vec<_> = kind.start().examples().into_iter().map(named).collect();
    if examples.is_empty() {
        return None;
    }
    Some(Picture {
        drawing: Drawing::Guide(Guide {
            examples,
            theme: Theme::default(),
            piece_set: PieceSet::default(),
        }),
        name: format!("rules-{}", kind.id()),
        alt: words.label(Phrase::GuideAlt { title: kind }),
    })
}

/// Nothing for an even game.
pub fn handicap(words: Words, handicap: Option<&Handicap>) -> Text {
    handicap.map_or(Text::default(), |handicap| {
        words.text(Phrase::Handicap {
            handicap: handicap.id,
        })
    })
}

/// The rules in five lines, under a title.
pub fn in_brief(words: Words, kind: Kind) -> Text {
    Text::lines([
        words.text(Phrase::Brief { title: kind }),
        words.game_page(GamePage::Brief, kind),
    ])
}
