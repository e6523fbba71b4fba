//! Speaking to a side. Only a person is mentioned and pinged, and never the computer or a crowd.

use crate::model::{GameRecord, Person};
use crate::rules::Side;
use crate::view::Text;

/// A mention of the side's player, or else its occupant's plain name.
pub fn address(game: &GameRecord, side: Side) -> Text {
    match game.player(side) {
        Some(player) => Text::mention(&player.person),
        None => Text::quoted(&game.person(side).name),
    }
}

/// The people who have these sides.
pub fn pings(game: &GameRecord, sides: impl IntoIterator<Item = Side>) -> Vec<Person> {
    let players = sides.into_iter().filter_map(|side| game.player(side));
    players.map(|player| player.person.clone()).collect()
}
