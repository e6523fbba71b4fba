//! The file's name, its tables, and a puzzle's row.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension};

use crate::model::{LichessId, Puzzle};
use crate::store::Result;
use crate::store::disk::beside;

/// A shelf holds the puzzles of one theme within a band of ratings, so that finding one never takes
/// a scan.
pub const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS puzzles (
        id INTEGER PRIMARY KEY,
        fen TEXT NOT NULL,
        moves TEXT NOT NULL,
        rating INTEGER NOT NULL,
        themes TEXT NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS themes (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
    CREATE TABLE IF NOT EXISTS shelves (
        theme INTEGER NOT NULL,
        band INTEGER NOT NULL,
        puzzle INTEGER NOT NULL,
        PRIMARY KEY (theme, band, puzzle)
    ) STRICT, WITHOUT ROWID;
    PRAGMA user_version = 1;";

/// The theme of the shelves that hold every puzzle.
pub const ANY_THEME: i64 = 0;
/// How many points of rating a band spans.
pub const BAND: u32 = 50;

pub fn path_beside(database: &Path) -> PathBuf {
    beside(database, "-puzzles")
}

#[derive(Debug, PartialEq)]
pub struct LichessRow {
    pub id: LichessId,
    /// The position before the opponent's move.
    pub fen: String,
    /// That move and then the solution, with spaces between them.
    pub moves: String,
    pub rating: u32,
    /// With spaces between them.
    pub themes: String,
}

impl LichessRow {
    pub const HIGHEST_RATING: u32 = 4000;

    pub(super) fn find(connection: &Connection, id: LichessId) -> Result<Option<LichessRow>> {
        let mut statement = connection.prepare_cached("SELECT * FROM puzzles WHERE id = ?")?;
        let row = statement.query_row([id.0], |row| {
            Ok(LichessRow {
                id,
                fen: row.get("fen")?,
                moves: row.get("moves")?,
                rating: row.get("rating")?,
                themes: row.get("themes")?,
            })
        });
        row.optional()
    }

    pub(super) fn into_puzzle(self) -> Puzzle {
        let mut moves = self.moves.split(' ').map(str::to_owned);
        Puzzle {
            start: Some(self.fen),
            lead_in: Vec::from_iter(moves.next()),
            lines: vec![moves.collect()],
            moves_to_win: None,
            rating: Some(self.rating),
            themes: self.themes.split_whitespace().map(str::to_owned).collect(),
        }
    }
}
