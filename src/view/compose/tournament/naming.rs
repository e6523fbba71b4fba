//! What every message about a tournament calls it, and its buttons.

use crate::command::{Tap, TournamentButton};
use crate::model::{Tournament, TournamentId};
use crate::text::spelling::clip;
use crate::view::{Button, Phrase, Style, Text, Words};

/// In characters: a button must fit a phone.
const LONGEST_NAME_IN_LABEL: usize = 30;

/// Its creator's name for it, or else its game and format.
pub fn name(words: Words, tournament: &Tournament) -> Text {
    match &tournament.name {
        Some(name) => Text::quoted(name),
        None => game_and_format(words, tournament),
    }
}

pub fn game_and_format(words: Words, tournament: &Tournament) -> Text {
    words.text(Phrase::TournamentKind {
        title: tournament.kind,
        format: tournament.format.into(),
    })
}

/// Such as “Winter Cup (tournament #3)”.
pub fn title(words: Words, tournament: &Tournament) -> Text {
    words.text(Phrase::TournamentTitle {
        name: name(words, tournament),
        id: tournament.id,
    })
}

/// Such as `#3 Winter Cup`.
pub fn label(words: Words, tournament: &Tournament) -> String {
    let name = clip(&name(words, tournament).bare(), LONGEST_NAME_IN_LABEL);
    format!("#{} {name}", tournament.id)
}

/// Such as “round 2 of 5” or “open for entries”.
pub fn stage(words: Words, tournament: &Tournament) -> Text {
    match tournament.rounds {
        Some(rounds @ 2..) if tournament.is_running() => words.text(Phrase::RoundOf {
            round: tournament.round.max(1),
            rounds,
        }),
        _ => words.text(Phrase::TournamentState {
            state: tournament.state.into(),
        }),
    }
}

pub fn button(words: Words, tournament: TournamentId, button: TournamentButton) -> Button {
    let style = match button {
        TournamentButton::Join => Style::Main,
        TournamentButton::ConfirmLeaving => Style::Danger,
        _ => Style::Plain,
    };
    let label = Phrase::ButtonTournament {
        button: button.into(),
    };
    words.button(label, Tap::Tournament(tournament, button), style)
}
