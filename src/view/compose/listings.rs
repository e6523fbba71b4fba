//! Games and challenges, one to a line.

use crate::model::{Listing, ListingState};
use crate::view::{Phrase, Text, Words};

/// How many lines fit in one message on any platform.
const MOST_LISTED: usize = 10;
/// How many of the rest are still given by their number.
const MOST_NUMBERED: usize = 60;

/// A player's games. `withheld` more are in places that this one's readers may not know of.
pub fn games(words: Words, listings: &[Listing], withheld: usize) -> Text {
    if listings.is_empty() && withheld == 0 {
        return words.text(Phrase::GamesNone);
    }
    let mut lines = vec![words.text(Phrase::Games), list(words, listings)];
    if withheld > 0 {
        lines.push(words.text(Phrase::GamesElsewhere { count: withheld }));
    }
    Text::lines(lines)
}

pub fn list(words: Words, listings: &[Listing]) -> Text {
    let (listed, rest) = listings.split_at(listings.len().min(MOST_LISTED));
    let mut lines: Vec<Text> = listed.iter().map(|listing| line(words, listing)).collect();
    if !rest.is_empty() {
        let numbered = rest.iter().take(MOST_NUMBERED);
        let ids: Vec<String> = numbered.map(|listing| format!("#{}", listing.id)).collect();
        let ids = Text::plain(ids.join(" "));
        lines.push(words.text(Phrase::ListingMore { ids }));
    }
    Text::lines(lines)
}

fn line(words: Words, listing: &Listing) -> Text {
    let others = listing.others.iter();
    let names = others.map(|person| Text::quoted(&person.name));
    let due = match listing.deadline {
        Some(deadline) if listing.state == ListingState::YourTurn => Text::time(deadline),
        _ => Text::default(),
    };
    words.text(Phrase::Listing {
        title: listing.kind,
        id: listing.id,
        state: listing.state,
        others: Text::join(names, " – "),
        count: listing.others.len(),
        link: Text::join([due, Text::link(&listing.place)], " · "),
    })
}
