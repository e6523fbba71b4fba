//! Reads Lichess's database of puzzles, a line at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::model::LichessId;
use crate::rules::Kind;
use crate::store::{self, ImportError, LichessImport, LichessRow, Stored};
use crate::text::lines::{InputLine, read_lines};
use crate::text::spelling::fold;

/// In bytes. Lichess's lines have about 200.
const LONGEST_LINE: usize = 4096;
const COLUMNS: [&str; 5] = ["PuzzleId", "FEN", "Moves", "Rating", "Themes"];
const MOST_PLIES: usize = 60;

#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error(
        "it is not Lichess's puzzle database, whose first line names the columns {}, with commas \
         between them",
        COLUMNS.join(", ")
    )]
    NoHeader,
    #[error("it holds no puzzle")]
    NoPuzzles,
    #[error("none of its rows can be read; the first is line {0}, and {1}")]
    OnlyBadRows(usize, BadRow),
    #[error("the puzzles cannot be stored: {0}")]
    NotStored(#[from] ImportError),
}

impl From<store::Error> for BadFile {
    fn from(error: store::Error) -> BadFile {
        BadFile::NotStored(error.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadRow {
    #[error("it is too long")]
    TooLong,
    #[error("it has too few columns")]
    TooFewColumns,
    #[error("it has more columns than the first line names")]
    TooManyColumns,
    #[error("its id is not letters and digits")]
    Id,
    #[error("its rating is no whole number up to {}", LichessRow::HIGHEST_RATING)]
    Rating,
    #[error("its FEN is no legal position")]
    Position,
    #[error("its moves are not the opponent's and then a legal solution")]
    Moves,
}

/// What became of a file's rows.
#[derive(Debug, Default, PartialEq)]
pub struct ImportCounts {
    pub new: usize,
    pub changed: usize,
    pub known: usize,
    pub skipped: usize,
    /// With the number of its line.
    pub first_skipped: Option<(usize, BadRow)>,
}

struct Header {
    /// The place of each of the [`COLUMNS`] in a line.
    places: [usize; COLUMNS.len()],
    width: usize,
}

/// Adds the puzzles of a CSV file, or of one that is packed as `.zst`, to those beside a database.
/// If it fails, nothing has changed.
pub fn import(file: &Path, database: &Path) -> Result<ImportCounts, BadFile> {
    let mut lines = (1..).zip(read_lines(unpacked(file)?, LONGEST_LINE));
    let header = match lines.next().map(|(_, line)| line).transpose()? {
        Some(InputLine::Text(line)) => Header::read(&line).ok_or(BadFile::NoHeader)?,
        Some(InputLine::TooLong) | None => return Err(BadFile::NoHeader),
    };
    let mut import = LichessImport::begin(database)?;
    let mut counts = ImportCounts::default();
    for (number, line) in lines {
        let row = match line? {
            InputLine::Text(line) if fields(&line).all(str::is_empty) => continue,
            InputLine::Text(line) => header.read_row(&line),
            InputLine::TooLong => Err(BadRow::TooLong),
        };
        match row.map(|row| import.store(&row)) {
            Ok(stored) => counts.add(stored?),
            Err(why) => {
                counts.skipped += 1;
                counts.first_skipped.get_or_insert((number, why));
            }
        }
    }
    if counts.new + counts.changed + counts.known == 0 {
        return Err(match counts.first_skipped {
            Some((line, why)) => BadFile::OnlyBadRows(line, why),
            None => BadFile::NoPuzzles,
        });
    }
    import.finish()?;
    Ok(counts)
}

impl ImportCounts {
    fn add(&mut self, stored: Stored) {
        match stored {
            Stored::New => self.new += 1,
            Stored::Changed => self.changed += 1,
            Stored::Known => self.known += 1,
        }
    }
}

fn unpacked(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    if path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zst"))
    {
        return Ok(Box::new(zstd::Decoder::new(file)?));
    }
    Ok(Box::new(file))
}

/// No field holds a comma or a line break, so a stray quote can spoil no row but its own.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(',')
        .map(|field| field.trim().trim_matches('"').trim())
}

impl Header {
    fn read(line: &str) -> Option<Header> {
        let mut places = [0; COLUMNS.len()];
        for (place, column) in places.iter_mut().zip(COLUMNS) {
            *place = fields(line).position(|name| fold(name) == fold(column))?;
        }
        let width = fields(line).count();
        Some(Header { places, width })
    }

    fn read_row(&self, line: &str) -> Result<LichessRow, BadRow> {
        let fields = Vec::from_iter(fields(line));
        // A comma within a field, as in a rating of 1,662, would shift those after it.
        if fields.len() > self.width {
            return Err(BadRow::TooManyColumns);
        }
        let [Some(id), Some(fen), Some(moves), Some(rating), Some(themes)] =
            self.places.map(|place| fields.get(place).copied())
        else {
            return Err(BadRow::TooFewColumns);
        };
        let rating = rating
            .parse()
            .ok()
            .filter(|&rating| rating <= LichessRow::HIGHEST_RATING);
        let is_word = |theme: &&str| theme.chars().all(|sign| sign.is_ascii_alphanumeric());
        Ok(LichessRow {
            id: LichessId::read(id).ok_or(BadRow::Id)?,
            fen: fen.to_owned(),
            moves: read_moves(fen, moves)?.join(" "),
            rating: rating.ok_or(BadRow::Rating)?,
            themes: Vec::from_iter(themes.split_whitespace().filter(is_word)).join(" "),
        })
    }
}

/// Gives each move in the notation that an answer is compared with: castling has two spellings.
fn read_moves(fen: &str, written: &str) -> Result<Vec<String>, BadRow> {
    let written = written.to_ascii_lowercase();
    let moves = Vec::from_iter(written.split_whitespace());
    // The opponent has the first move and the solver the last.
    if !(2..=MOST_PLIES).contains(&moves.len()) || !moves.len().is_multiple_of(2) {
        return Err(BadRow::Moves);
    }
    let board = Kind::chess()
        .replay(Some(fen), &moves)
        .map_err(|illegal| match illegal.ply {
            0 => BadRow::Position,
            _ => BadRow::Moves,
        })?;
    let played = (0..board.plies()).filter_map(|ply| board.played(ply));
    Ok(played.map(|played| played.info.notation).collect())
}
