//! Vacations, as told to the player and to their opponents.

use jiff::Timestamp;

use crate::model::{Person, Player};
use crate::view::{Message, Phrase, Text, Words};

pub fn status(words: Words, until: Option<Timestamp>, days_left: u32) -> Text {
    let state = match until.map(Text::time) {
        Some(time) => Phrase::VacationOn { time },
        None => Phrase::VacationOff,
    };
    let left = Phrase::VacationLeft { count: days_left };
    Text::sentences([words.text(state), words.text(left)])
}

/// Tells that a player has gone, or with no `until` is back. Only the going notifies the opponents:
/// the return needs nothing of them.
pub fn announce(
    words: Words,
    player: &Player,
    until: Option<Timestamp>,
    opponents: &[Player],
) -> Message {
    let player = &player.person;
    let Some(until) = until else {
        return words.text(Phrase::Back { player }).into();
    };
    let pings: Vec<Person> = opponents
        .iter()
        .map(|opponent| opponent.person.clone())
        .collect();
    let text = words.text(Phrase::Away {
        opponents: Text::join(pings.iter().map(Text::mention), ", "),
        player,
        time: Text::time(until),
    });
    Message {
        text,
        pings,
        ..Message::default()
    }
}
