//! Reads the games of a file, or of pasted text.

use std::fmt::Write;

use super::dialect::Source;
use super::identify;
use super::lost_letters::LostLetters;
use super::records::Record;
use crate::model::{Refusal, Upload, UploadedGame};
use crate::rules::Kind;
use crate::text::file::Decoded;
use crate::text::spelling::{clip, one_line};

/// In bytes.
pub const LARGEST_TEXT: usize = 8 << 20;
/// Games are read in batches of this many, so that the next one can be picked without the file.
const BATCH: u32 = 100;
/// A batch ends early after this many words. A hundred ordinary games have a third of that.
const MOST_WORDS_A_BATCH: usize = 30_000;
/// More than fit in the largest file, if the games are real.
const MOST_TITLES: u32 = 20_000;
/// In characters.
const LONGEST_NAME: usize = 30;
const LONGEST_TITLE: usize = 100;
/// The words that stand for a game with no tags.
const WORDS_IN_TITLE: usize = 6;

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > LARGEST_TEXT {
        return Err(Refusal::UploadTooLarge {
            mebibytes: LARGEST_TEXT >> 20,
        });
    }
    Ok(())
}

/// Lists the games of a text, and reads the batch that holds the `wanted` one, counted from 1. They
/// are read as the game `named` if one is, whatever their tags say.
pub fn read(source: Source, named: Option<Kind>, wanted: u32) -> Result<Upload, Refusal> {
    let dialect = source.dialect();
    let Decoded { mut text, is_lossy } = source.decoded;
    let lost = is_lossy.then_some(LostLetters {
        dialect,
        encoding: source.encoding,
    });
    dialect.restore_lines(&mut text);
    // UTF-16 without a byte order mark has a zero byte beside each letter of a move.
    let has_zeros = text.contains('\0');
    if has_zeros {
        text.retain(|letter| letter != '\0');
    }
    let mut upload = Upload {
        is_garbled: is_lossy || has_zeros,
        ..Upload::default()
    };

    let mut words_read = 0;
    for (number, record) in (1..).zip(dialect.games(&text)) {
        upload.count = number;
        if number <= MOST_TITLES {
            writeln!(upload.contents, "{number}. {}", title(&record)).ok();
        }
        let is_in_batch = (number - 1) / BATCH == (wanted - 1) / BATCH;
        if number == wanted || (is_in_batch && words_read < MOST_WORDS_A_BATCH) {
            words_read += record.words.len();
            let readings = identify::readings(&record, named);
            let undecoded = lost
                .as_ref()
                .and_then(|lost| lost.moves_of(&record, named, &readings));
            upload.games.push(UploadedGame {
                number,
                title: title(&record),
                readings: undecoded.map_or(readings, Err),
            });
        }
    }
    if upload.count == 0 {
        let undecoded = lost.and_then(|lost| lost.refusal(dialect.usual_encodings()));
        return Err(undecoded.unwrap_or(Refusal::NothingToImport));
    }
    settle_by_neighbours(&mut upload.games);
    Ok(upload)
}

/// Where all the games that are certain are of one kind, so are those that could be.
fn settle_by_neighbours(games: &mut [UploadedGame]) {
    let mut certain = games
        .iter()
        .filter_map(|game| match game.readings.as_deref() {
            Ok([only]) => Some(only.kind),
            _ => None,
        });
    let Some(kind) = certain.next() else {
        return;
    };
    if certain.any(|other| other != kind) {
        return;
    }
    for readings in games.iter_mut().flat_map(|game| &mut game.readings) {
        if readings.iter().any(|reading| reading.kind == kind) {
            readings.retain(|reading| reading.kind == kind);
        }
    }
}

/// A line that tells a game from the others in its file: who played, how it ended, and where.
fn title(record: &Record) -> String {
    let joined = |names: &[&str], separator: &str| {
        let values = names.iter().filter_map(|name| record.tags.value(name));
        let mut values: Vec<String> = values
            .map(|value| one_line(&clip(&value, LONGEST_NAME)))
            .collect();
        // PGN writes what is not known as `?` or `????.??.??`.
        values.retain(|value| value.contains(char::is_alphanumeric));
        values.join(separator)
    };
    let mut parts = vec![
        joined(&["white", "red", "black", "p1", "p2"], " – "),
        joined(&["result"], ""),
        joined(&["event", "round", "date"], ", "),
    ];
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        let opening = record.words.iter().take(WORDS_IN_TITLE);
        let opening: Vec<&str> = opening.map(|word| word.text).collect();
        let start = format!("{} {}", joined(&["fen"], ""), opening.join(" "));
        return one_line(&clip(&start, LONGEST_TITLE));
    }
    clip(&parts.join(" · "), LONGEST_TITLE)
}
