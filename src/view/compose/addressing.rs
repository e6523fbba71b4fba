//! Naming a side, and speaking to it. Only a person is mentioned and pinged, and never the computer
//! or a crowd.

use crate::model::{GameRecord, Person};
use crate::rules::Side;
use crate::view::{Phrase, Text, Words};

/// Whoever has a side, under a name that suits the reader's language.
pub fn occupant(words: Words, game: &GameRecord, side: Side) -> Person {
    let mut person = game.person(side);
    if let Some(level) = game.seats[side].level() {
        let level = level.number();
        person.name = words.label(Phrase::ComputerName { level });
    } else if game.crowd_side() == Some(side) {
        person.name = words.label(Phrase::CrowdName);
    } else if game.is_imported() && person.name == Person::UNNAMED {
        let side = game.kind.side_name(side);
        person.name = words.label(Phrase::UnnamedPlayer { side });
    }
    person
}

/// A mention of the side's player, or else its occupant's plain name.
pub fn address(words: Words, game: &GameRecord, side: Side) -> Text {
    match game.player(side) {
        Some(player) => Text::mention(&player.person),
        None => Text::quoted(occupant(words, game, side).name),
    }
}

/// The people who have these sides.
pub fn pings(game: &GameRecord, sides: impl IntoIterator<Item = Side>) -> Vec<Person> {
    let players = sides.into_iter().filter_map(|side| game.player(side));
    players.map(|player| player.person.clone()).collect()
}
