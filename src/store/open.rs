//! Opening a database, and refusing one that is not ours to change.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::file::{self, OpenFiles, WriterLock};
use super::upgrade::{self, APPLICATION_ID, MIGRATIONS};
use super::upkeep::make_room;
use super::{Disk, Store, backups};

#[derive(Debug, thiserror::Error)]
#[error("The database {} {problem}.", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error("is not a Sixtyfour database, so it was left untouched; name another file with --db")]
    Foreign,
    #[error("is a folder: name a file in it")]
    Folder,
    #[error(
        "was written by a newer Sixtyfour (format {0}), so it was left untouched; upgrade this program"
    )]
    Newer(usize),
    #[error("cannot be opened: {0}")]
    File(#[from] io::Error),
    #[error("cannot be opened: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("cannot be written: give this user write access to it and to its folder")]
    ReadOnly,
    #[error("is in use by another `sixtyfour serve`: stop that one first")]
    InUse,
    #[error("is held by another program, which may be upgrading it: try again in a moment")]
    Busy,
    #[error(
        "is empty, though it has been used: restore a backup, or delete the file to start afresh"
    )]
    Emptied,
    #[error("is empty: restore a backup, or delete the file to start afresh")]
    Empty,
    #[error("is missing or empty, but {} is a backup of it: restore that, or move the backups away to start afresh", .0.display())]
    LostBesideBackup(PathBuf),
    #[error("does not exist yet: the first start makes it")]
    Missing,
    #[error("is damaged ({0}): restore a backup")]
    Damaged(String),
    #[error("could not be copied to {}: {why}", .to.display())]
    NotCopied { to: PathBuf, why: String },
    #[error("could not be upgraded, and is as it was: {0}")]
    Migration(#[from] rusqlite_migration::Error),
}

impl OpenError {
    pub fn is_damage(&self) -> bool {
        matches!(self.problem, Problem::Damaged(_) | Problem::Foreign)
    }
}

impl Problem {
    /// The true cause of an error that SQLite or the system gave.
    fn in_plain_words(self) -> Problem {
        match self {
            Problem::File(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Problem::ReadOnly
            }
            Problem::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DatabaseBusy) => Problem::Busy,
                Some(ErrorCode::DatabaseCorrupt) => Problem::Damaged(error.to_string()),
                _ => Problem::Sqlite(error),
            },
            other => other,
        }
    }
}

/// Does some work on the database, unless its path is a folder, and names it in whatever goes wrong.
pub(super) fn about<T>(
    path: &Path,
    work: impl FnOnce() -> Result<T, Problem>,
) -> Result<T, OpenError> {
    // SQLite would call a folder a disk error.
    let outcome = if path.is_dir() {
        Err(Problem::Folder)
    } else {
        work()
    };
    outcome.map_err(|problem| OpenError {
        path: path.to_owned(),
        problem: problem.in_plain_words(),
    })
}

impl Store {
    /// Opens the database, making it or bringing it up to date if need be.
    pub fn open(path: &Path) -> Result<Store, OpenError> {
        about(path, || {
            make_room(path)?;
            // Nothing is put beside a file that is not ours.
            if let Err(Problem::Foreign) = inspect(path) {
                return Err(Problem::Foreign);
            }
            let writer = WriterLock::open(path)?;
            let turn = writer.take()?;
            if file::was_emptied(path) {
                return Err(Problem::Emptied);
            }
            let format = inspect(path)?;
            if (1..MIGRATIONS.len()).contains(&format) {
                let copy = path.with_added_extension(format!("format-{format}.bak"));
                backups::copy(&for_reading(path)?.0, &copy)?;
            }
            let mut connection = Connection::open(path)?;
            file::make_private(path);
            prepare(&mut connection, format)?;
            writer.note_set_up()?;
            drop(turn);
            Ok(Store {
                connection,
                disk: Some(Disk {
                    writer,
                    files: OpenFiles::of(path),
                    remedy: None,
                }),
            })
        })
    }

    /// Another view of a database that is open already, which holds up no writer.
    pub fn open_to_read(path: &Path) -> super::Result<Store> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok(Store {
            connection,
            disk: None,
        })
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn in_memory() -> Store {
        let mut connection = Connection::open_in_memory().unwrap();
        prepare(&mut connection, 0).unwrap();
        Store {
            connection,
            disk: None,
        }
    }
}

fn prepare(connection: &mut Connection, format: usize) -> Result<(), Problem> {
    connection.busy_timeout(file::PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(128);
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    // Deleted rows and free pages are overwritten, so that a forgotten player's name does not linger in the file.
    connection.execute_batch("PRAGMA secure_delete = ON")?;
    Ok(upgrade::to_latest(connection, format)?)
}

/// A connection that cannot write, with the database's format.
pub(super) fn for_reading(path: &Path) -> Result<(Connection, usize), Problem> {
    match inspect(path)? {
        0 if path.exists() => Err(Problem::Empty),
        0 => Err(Problem::Missing),
        format => Ok((
            Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
            format,
        )),
    }
}

/// Looks at a file without being able to write to it, and returns its format: 0 if there is nothing in it yet.
///
/// Only SQLite may ever open the file: on Unix, closing any other handle to it drops all of this process's locks.
fn inspect(path: &Path) -> Result<usize, Problem> {
    const SMALLEST_PAGE: u64 = 512;
    let size = match std::fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        metadata => metadata?.len(),
    };
    match size {
        0 => return Ok(0),
        // SQLite would take a file of one byte for an empty one.
        1..SMALLEST_PAGE => return Err(Problem::Foreign),
        _ => {}
    }
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let number = |sql| connection.query_row(sql, (), |row| row.get::<_, i64>(0));
    let version = match number("PRAGMA user_version") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
            return Err(Problem::Foreign);
        }
        version => version?,
    };
    let is_blank = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    match usize::try_from(version) {
        _ if is_blank => Ok(0),
        _ if number("PRAGMA application_id")? != APPLICATION_ID => Err(Problem::Foreign),
        Ok(version) if version > MIGRATIONS.len() => Err(Problem::Newer(version)),
        Ok(version) => Ok(version),
        Err(_) => Err(Problem::Foreign),
    }
}
