//! The line with which every message about a game starts.

use std::iter;

use super::addressing::occupant;
use crate::model::GameRecord;
use crate::rules::Side;
use crate::view::{Phrase, Text, Words};

/// Some lines, under one that names the game and its players.
pub fn under_heading(
    words: Words,
    game: &GameRecord,
    lines: impl IntoIterator<Item = Text>,
) -> Text {
    let heading = words.text(Phrase::Heading {
        title: game.kind,
        id: game.id,
        white: &occupant(words, game, Side::White),
        white_side: game.kind.side_name(Side::White),
        black: &occupant(words, game, Side::Black),
        black_side: game.kind.side_name(Side::Black),
    });
    Text::lines(iter::once(heading).chain(lines))
}
