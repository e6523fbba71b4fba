//! Who is who on the console, where a name is a person's whole identity.

use crate::model::Person;

const FIRST_PLAYER: &str = "Player 1";
const SECOND_PLAYER: &str = "Player 2";

/// The same person whatever the name's case, and with or without an `@`.
pub fn person(name: &str) -> Person {
    let name = name.trim().strip_prefix('@').unwrap_or(name);
    let mut person = Person::new("?", name);
    person.user = person.name.to_lowercase();
    person
}

/// A channel's or a community's id, which comes from its name as a person's does.
pub fn place_id(name: &str) -> String {
    person(name).user
}

/// Whoever is at the keyboard and has given no name.
pub fn first_player() -> Person {
    person(FIRST_PLAYER)
}

pub fn second_player() -> Person {
    person(SECOND_PLAYER)
}

/// Who takes up a challenge that is open to anyone.
pub fn opponent_of(host: &Person) -> Person {
    if host.name == SECOND_PLAYER {
        first_player()
    } else {
        second_player()
    }
}
