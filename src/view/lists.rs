//! A player's games, and a game to keep.

use serde_json::json;

use super::{Attachment, Message, Span, Text, Words};
use crate::model::{GameId, GameRecord, Listing, ListingState};
use crate::rules::NotLegal;
use crate::transcript;

/// What fits in one message on any platform.
const MOST_LISTED: usize = 10;

pub fn listings(words: Words, listings: &[Listing]) -> Text {
    let line = |Listing {
                    id,
                    kind,
                    place,
                    others,
                    state,
                    deadline,
                }: &Listing| {
        let names = Text::join(
            others
                .iter()
                .map(|player| Span::Quoted(player.person.name.clone()).into()),
            " – ",
        );
        let due = deadline
            .filter(|_| *state == ListingState::YourTurn)
            .map(Text::time);
        let link = Text::join(due.into_iter().chain([Text::link(place)]), " · ");
        words.say(
            "listing",
            json!({"id": id, "kind": kind, "state": state, "others": names, "count": others.len(), "link": link}),
        )
    };
    let rest: Vec<String> = listings
        .iter()
        .skip(MOST_LISTED)
        .take(60)
        .map(|listing| format!("#{}", listing.id))
        .collect();
    let more = (!rest.is_empty())
        .then(|| words.say("listing-more", json!({"ids": Text::plain(rest.join(" "))})));
    Text::lines(listings.iter().take(MOST_LISTED).map(line).chain(more))
}

pub fn games(words: Words, found: &[Listing], withheld: usize) -> Text {
    if found.is_empty() && withheld == 0 {
        return words.get("games-none");
    }
    let elsewhere =
        (withheld > 0).then(|| words.say("games-elsewhere", json!({"count": withheld})));
    Text::lines(
        [words.get("games"), listings(words, found)]
            .into_iter()
            .chain(elsewhere),
    )
}

pub fn data(words: Words, json: &str) -> Message {
    let file = Attachment {
        name: "sixtyfour.json".into(),
        media_type: "application/json",
        bytes: json.into(),
        alt: None,
        size: None,
    };
    Message {
        file: Some(file),
        ..words.get("exported-all").into()
    }
}

pub fn compressed_data(words: Words, gzip: &[u8], next: Option<GameId>) -> Message {
    let file = Attachment {
        name: "sixtyfour.json.gz".into(),
        media_type: "application/gzip",
        bytes: gzip.into(),
        alt: None,
        size: None,
    };
    let text = match next {
        Some(id) => words.say("exported-part", json!({"id": id})),
        None => words.get("exported-all"),
    };
    Message {
        file: Some(file),
        ..text.into()
    }
}

pub fn export(words: Words, game: &GameRecord) -> Result<Message, NotLegal> {
    let bytes = transcript::write(game)?.into();
    let name = format!(
        "{}-{}.{}",
        game.kind.id(),
        game.id,
        transcript::extension(game.kind)
    );
    Ok(Message {
        text: words.say("exported", json!({"kind": game.kind, "id": game.id})),
        file: Some(Attachment {
            name,
            media_type: "text/plain",
            bytes,
            alt: None,
            size: None,
        }),
        ..Message::default()
    })
}
