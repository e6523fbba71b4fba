//! The kinds of game, as a list to choose from.

use crate::command::Tap;
use crate::model::Purpose;
use crate::rules::Kind;
use crate::view::{Button, Message, Phrase, Text, Words};

/// Every game, with the way to its rules.
pub fn show(words: Words) -> Message {
    question(words, Phrase::RulesWhich, Tap::Rules)
}

pub fn choose(words: Words, purpose: Purpose) -> Message {
    let tap = match purpose {
        Purpose::Challenge => Tap::Challenge,
        Purpose::Practice => Tap::Practice,
        Purpose::Invite => Tap::Invite,
        Purpose::Seek => Tap::Seek,
        Purpose::Learn => Tap::Learn,
    };
    question(words, Phrase::ChooseGame { purpose }, tap)
}

/// Each game is chosen by its button, or by its name in a reply.
fn question(words: Words, asked: Phrase, tap: fn(Kind) -> Tap) -> Message {
    let kinds = Vec::from_iter(Kind::all());
    let option = |&kind: &Kind| Button::plain(words.title(kind), tap(kind)).marked(kind.id());
    Message {
        text: Text::lines([words.text(asked), pitches(words, &kinds)]),
        options: kinds.iter().map(option).collect(),
        ..Message::default()
    }
}

/// A line for each game.
pub fn pitches(words: Words, kinds: &[Kind]) -> Text {
    Text::lines(kinds.iter().map(|&kind| {
        words.text(Phrase::RulesEntry {
            kind: kind.id(),
            pitch: words.pitch(kind),
        })
    }))
}
