//! Looking after the file: checks, and keeping a second server off it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::open::{OpenError, Problem, about, for_reading};
use super::upgrade::MIGRATIONS;
use super::{Store, Tx};

/// SQLite would open such a file to read, and fail at the first move.
fn check_writable(path: &Path) -> Result<(), Problem> {
    match Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE) {
        Ok(connection) if connection.is_readonly(MAIN_DB)? => Err(Problem::ReadOnly),
        _ => Ok(()),
    }
}

/// Makes the database's folder, and refuses a file that cannot be written.
pub(super) fn make_room(path: &Path) -> Result<(), Problem> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    check_writable(path)
}

/// Holds the database for one server, until the file is dropped or the process ends in any way.
pub fn claim(path: &Path) -> Result<File, OpenError> {
    about(path, || {
        make_room(path)?;
        let lock = File::create(
            path.canonicalize()
                .unwrap_or(path.to_owned())
                .with_added_extension("lock"),
        )?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(Problem::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    })
}

/// Tries whether a file could be made in a folder, once that has been made. It leaves nothing behind.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(Path::new(".").join(folder))?;
    let nearest = folder
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(&folder);
    tempfile::tempfile_in(nearest)
        .map(drop)
        .map_err(|error| error.kind().into())
}

/// Changes nothing. Returns a few words on the state of a sound database.
pub fn check(path: &Path) -> Result<String, OpenError> {
    about(path, || {
        check_writable(path)?;
        check_folder(path.parent().unwrap_or(path))?;
        let (connection, format) = match for_reading(path) {
            Err(Problem::Missing) => return Ok("it will be made at the first start".to_owned()),
            other => other?,
        };
        check_pages(&connection)?;
        if format < MIGRATIONS.len() {
            return Ok(format!(
                "it is sound, and will be backed up and upgraded from format {format} at the next start"
            ));
        }
        Ok(format!(
            "it is sound, with {} running game(s)",
            check_games(connection)?
        ))
    })
}

pub(super) fn check_pages(connection: &Connection) -> Result<(), Problem> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", (), |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Problem::Damaged(verdict.replace('\n', " ")))
    }
}

/// Reads and replays each running game of a database in today's format. Returns how many there are.
pub(super) fn check_games(connection: Connection) -> Result<usize, Problem> {
    let (count, flaw) = Store {
        connection,
        disk: None,
    }
    .read(|tx| tx.replay_running_games())?;
    flaw.map_or(Ok(count), |flaw| Err(Problem::Damaged(flaw)))
}

impl Tx<'_> {
    /// How many there are, and what is wrong with the first that does not replay.
    fn replay_running_games(&self) -> super::Result<(usize, Option<String>)> {
        let ids = self.all("SELECT id FROM games WHERE ended_at IS NULL", (), |row| {
            row.get(0)
        })?;
        for &id in &ids {
            let flaw = match self.game(id) {
                Ok(game) => game
                    .and_then(|game| game.replay().err())
                    .map(|why| why.to_string()),
                Err(error) if super::may_pass(&error) => return Err(error),
                Err(error) => Some(format!("a row cannot be read: {error}")),
            };
            if let Some(flaw) = flaw {
                return Ok((ids.len(), Some(format!("in game {id}, {flaw}"))));
            }
        }
        Ok((ids.len(), None))
    }
}
