//! Several tournaments, one to a line.

use super::naming::{game_and_format, label, name, stage};
use crate::command::{Tap, TournamentButton};
use crate::model::{Tournament, TournamentListing};
use crate::view::{Button, Message, Phrase, Text, Words};

/// How many lines fit in one message on any platform. The rest still have their buttons.
const MOST_LISTED: usize = 10;

pub fn list(words: Words, listings: &[TournamentListing]) -> Message {
    let (listed, rest) = listings.split_at(listings.len().min(MOST_LISTED));
    let mut lines = vec![words.text(Phrase::Tournaments {
        count: listings.len(),
    })];
    for listing in listed {
        let entrants = words.text(Phrase::Entrants {
            count: listing.entrants,
        });
        let mut parts = vec![line(words, &listing.tournament), entrants];
        if listing.has_reader {
            parts.push(words.text(Phrase::WithYou));
        }
        lines.push(Text::join(parts, " · "));
    }
    if !rest.is_empty() {
        let ids = rest
            .iter()
            .map(|listing| Text::plain(format!("#{}", listing.tournament.id)));
        lines.push(words.text(Phrase::ListingMore {
            ids: Text::join(ids, " "),
        }));
    }
    lines.push(words.text(Phrase::TournamentsHow {
        count: listings.len(),
    }));
    let way_to = |listing: &TournamentListing| {
        choice(words, &listing.tournament, TournamentButton::Standings)
    };
    Message {
        options: listings.iter().map(way_to).collect(),
        ..Text::lines(lines).into()
    }
}

/// The question, with a button for each answer if one can stand for the subcommand.
pub fn which_one(words: Words, question: Text, action: &str, choices: &[Tournament]) -> Message {
    let listed = choices.iter().take(MOST_LISTED);
    let lines = Text::lines(listed.map(|tournament| line(words, tournament)));
    let answer = |tournament| Some(choice(words, tournament, action.parse().ok()?));
    Message {
        options: choices.iter().filter_map(answer).collect(),
        ..Text::lines([question, lines]).into()
    }
}

fn line(words: Words, tournament: &Tournament) -> Text {
    let mut parts = vec![words.text(Phrase::TournamentListing {
        id: tournament.id,
        name: name(words, tournament),
    })];
    if tournament.name.is_some() {
        parts.push(game_and_format(words, tournament));
    }
    parts.push(stage(words, tournament));
    Text::join(parts, " · ")
}

/// A reply gives the tournament's number.
fn choice(words: Words, tournament: &Tournament, button: TournamentButton) -> Button {
    let id = tournament.id;
    Button::plain(label(words, tournament), Tap::Tournament(id, button)).marked(id.to_string())
}
