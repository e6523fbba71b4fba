//! A game, or all of a player's data, as a file to keep.

use crate::model::{GameId, GameRecord};
use crate::rules::NotLegal;
use crate::transcript;
use crate::view::{Attachment, Message, Phrase, Text, Words};

pub fn game(words: Words, game: &GameRecord) -> Result<Message, NotLegal> {
    let text = words.text(Phrase::Exported {
        title: game.kind,
        id: game.id,
    });
    let extension = transcript::extension(game.kind);
    let name = format!("{}-{}.{extension}", game.kind.id(), game.id);
    let transcript = transcript::encode(game.kind, transcript::write(game)?);
    Ok(with_file(text, &name, "text/plain", &transcript))
}

pub fn data(words: Words, json: &str) -> Message {
    let text = words.text(Phrase::ExportedAll);
    with_file(text, "sixtyfour.json", "application/json", json.as_bytes())
}

/// `next` is the first game for which the file had no room.
pub fn compressed_data(words: Words, gzip: &[u8], next: Option<GameId>) -> Message {
    let text = match next {
        Some(id) => words.text(Phrase::ExportedPart { id }),
        None => words.text(Phrase::ExportedAll),
    };
    with_file(text, "sixtyfour.json.gz", "application/gzip", gzip)
}

pub fn with_file(text: Text, name: &str, media_type: &'static str, bytes: &[u8]) -> Message {
    let file = Attachment {
        name: name.to_owned(),
        media_type,
        bytes: bytes.to_vec(),
        alt: None,
        size: None,
    };
    Message {
        text,
        file: Some(file),
        ..Message::default()
    }
}
