//! Opening a database to write it, and keeping a second server off it.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::Connection;

use super::Disk;
use super::copy::copy;
use super::file::{self, OpenFiles, WriterLock};
use super::inspect::{check_writable, connect_read_only, format_of};
use super::problem::{OpenError, Problem, about};
use crate::store::migrations::{self, LATEST_FORMAT};
use crate::store::{self, Store};

/// More than there are queries.
const CACHED_STATEMENTS: usize = 160;

impl Store {
    /// Opens the database, making it or bringing it up to date if need be.
    pub fn open(path: &Path) -> Result<Store, OpenError> {
        about(path, || {
            make_room(path)?;
            // Nothing is put beside a file that is not ours.
            if let Err(Problem::Foreign) = format_of(path) {
                return Err(Problem::Foreign);
            }
            let writer = WriterLock::open(path)?;
            let connection = connect_and_upgrade(path, &writer)?;
            let disk = Disk {
                writer,
                files: OpenFiles::of(path),
                remedy: None,
            };
            Ok(Store {
                connection,
                disk: Some(disk),
            })
        })
    }

    /// Another view of a database that is open already, which holds up no writer.
    pub fn open_to_read(path: &Path) -> store::Result<Store> {
        Ok(Store {
            connection: connect_read_only(path)?,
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

/// Holds the database for one server, until the file is dropped or the process ends in any way.
pub fn claim(path: &Path) -> Result<File, OpenError> {
    about(path, || {
        make_room(path)?;
        let lock = File::create(file::beside(path, ".lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(Problem::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    })
}

/// Makes the database's folder, and refuses a file that cannot be written.
fn make_room(path: &Path) -> Result<(), Problem> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    check_writable(path)
}

fn connect_and_upgrade(path: &Path, writer: &WriterLock) -> Result<Connection, Problem> {
    let _writing = writer.lock()?;
    if file::was_emptied(path) {
        return Err(Problem::Emptied);
    }
    let format = format_of(path)?;
    if (1..LATEST_FORMAT).contains(&format) {
        let backup = path.with_added_extension(format!("format-{format}.bak"));
        copy(&connect_read_only(path)?, &backup)?;
    }
    let mut connection = Connection::open(path)?;
    file::make_private(path);
    prepare(&mut connection, format)?;
    writer.note_set_up()?;
    Ok(connection)
}

fn prepare(connection: &mut Connection, format: usize) -> Result<(), Problem> {
    connection.busy_timeout(file::LONGEST_WAIT)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    // Deleted rows and free pages are overwritten, so that a forgotten player's name does not
    // linger in the file.
    connection.execute_batch("PRAGMA secure_delete = ON")?;
    connection.pragma_update(None, "foreign_keys", false)?;
    migrations::to_latest(connection, format)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(())
}
