//! An import. It works on a copy, which takes the file's place only once it is whole.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::rows::{ANY_THEME, BAND, LichessRow, SCHEMA, path_beside};
use crate::store::{Error, Result, Tx};

/// Each commit waits for the disk. Small ones keep the bot's own commits from waiting behind a
/// gigabyte.
const ROWS_A_COMMIT: usize = 25_000;
/// The cache, of 40 MB, holds the last page of every shelf. A copy that is not finished is thrown
/// away, so it needs no journal.
const SETTINGS: &str = "PRAGMA cache_size = -40000; PRAGMA journal_mode = OFF;";

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("another import is running")]
    Running,
    #[error("{} is damaged, so delete it and import again", .0.display())]
    Damaged(PathBuf),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] Error),
}

/// What storing a row came to.
pub enum Stored {
    New,
    Changed,
    Known,
}

pub struct LichessImport {
    connection: Connection,
    path: PathBuf,
    copy: UnfinishedCopy,
    theme_numbers: HashMap<String, i64>,
    rows_written: usize,
    _lock: File,
}

/// It is removed when this is dropped, unless it has been renamed by then.
struct UnfinishedCopy(PathBuf);

impl Drop for UnfinishedCopy {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

impl LichessImport {
    pub fn begin(database: &Path) -> Result<LichessImport, ImportError> {
        let path = path_beside(database);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = File::create(path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ImportError::Running,
            TryLockError::Error(error) => error.into(),
        })?;

        let copy = UnfinishedCopy(path.with_added_extension("new"));
        if path.exists() {
            fs::copy(&path, &copy.0)?;
        } else {
            File::create(&copy.0)?;
        }
        let connection = Connection::open(&copy.0)?;
        let set_up = connection.execute_batch(&[SETTINGS, SCHEMA, "BEGIN"].concat());
        set_up.map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                ImportError::Damaged(path.clone())
            }
            _ => error.into(),
        })?;
        Ok(LichessImport {
            connection,
            path,
            copy,
            theme_numbers: HashMap::new(),
            rows_written: 0,
            _lock: lock,
        })
    }

    pub fn store(&mut self, row: &LichessRow) -> Result<Stored> {
        let stored = match LichessRow::find(&self.connection, row.id)? {
            Some(old) if old == *row => return Ok(Stored::Known),
            Some(old) => {
                let unshelve = "DELETE FROM shelves WHERE theme = ? AND band = ? AND puzzle = ?";
                self.on_each_shelf(unshelve, &old)?;
                Stored::Changed
            }
            None => Stored::New,
        };
        Tx(&self.connection).run(
            "INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?)",
            (row.id.0, &row.fen, &row.moves, row.rating, &row.themes),
        )?;
        self.on_each_shelf("INSERT OR IGNORE INTO shelves VALUES (?, ?, ?)", row)?;
        self.rows_written += 1;
        if self.rows_written.is_multiple_of(ROWS_A_COMMIT) {
            self.connection.execute_batch("COMMIT; BEGIN")?;
        }
        Ok(stored)
    }

    /// If no row was new or changed, the file stays as it is.
    pub fn finish(self) -> Result<(), ImportError> {
        if self.rows_written > 0 {
            self.connection.execute_batch("COMMIT")?;
            drop(self.connection);
            fs::rename(&self.copy.0, &self.path)?;
        }
        Ok(())
    }

    fn on_each_shelf(&mut self, sql: &str, row: &LichessRow) -> Result<()> {
        let mut themes = vec![ANY_THEME];
        for name in row.themes.split_whitespace() {
            themes.push(self.theme_number(name)?);
        }
        let mut statement = self.connection.prepare_cached(sql)?;
        for theme in themes {
            statement.execute((theme, row.rating / BAND, row.id.0))?;
        }
        Ok(())
    }

    fn theme_number(&mut self, name: &str) -> Result<i64> {
        if let Some(&number) = self.theme_numbers.get(name) {
            return Ok(number);
        }
        let tx = Tx(&self.connection);
        tx.run("INSERT OR IGNORE INTO themes (name) VALUES (?)", [name])?;
        let number = tx.value("SELECT id FROM themes WHERE name = ?", [name])?;
        self.theme_numbers.insert(name.to_owned(), number);
        Ok(number)
    }
}
