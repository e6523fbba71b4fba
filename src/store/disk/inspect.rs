//! Looking at a file without being able to harm it.
//!
//! Only SQLite may ever open the file: on Unix, closing any other handle to it drops all of this
//! process's locks.

use std::path::Path;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::problem::Problem;
use crate::store::migrations::{APPLICATION_ID, LATEST_FORMAT};

/// In bytes. SQLite would take a file of one byte for an empty database.
const SMALLEST_PAGE: u64 = 512;

/// A connection that cannot write.
pub struct ReadOnly {
    pub connection: Connection,
    pub format: usize,
}

pub fn connect_read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub fn open_read_only(path: &Path) -> Result<ReadOnly, Problem> {
    match format_of(path)? {
        0 if path.exists() => Err(Problem::Empty),
        0 => Err(Problem::Missing),
        format => Ok(ReadOnly {
            connection: connect_read_only(path)?,
            format,
        }),
    }
}

/// A database's format, which is 0 if there is nothing in it yet.
pub fn format_of(path: &Path) -> Result<usize, Problem> {
    let size = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        metadata => metadata?.len(),
    };
    match size {
        0 => return Ok(0),
        1..SMALLEST_PAGE => return Err(Problem::Foreign),
        _ => {}
    }
    let connection = connect_read_only(path)?;
    let number = |sql| connection.query_row(sql, (), |row| row.get::<_, i64>(0));
    let version = match number("PRAGMA user_version") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
            return Err(Problem::Foreign);
        }
        version => version?,
    };
    if version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(0);
    }
    if number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(Problem::Foreign);
    }
    match usize::try_from(version) {
        Ok(format) if format > LATEST_FORMAT => Err(Problem::Newer(format)),
        Ok(format) => Ok(format),
        Err(_) => Err(Problem::Foreign),
    }
}

/// Refuses a file that SQLite would open only to read, and then fail on at the first move.
pub fn check_writable(path: &Path) -> Result<(), Problem> {
    // SQLite tries a missing file again, to read only, and another program may have made it by then.
    if !path.exists() {
        return Ok(());
    }
    match Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE) {
        Ok(connection) if connection.is_readonly(MAIN_DB)? => Err(Problem::ReadOnly),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_file_that_appears_during_the_check_is_not_taken_for_read_only() {
        let folder = TempDir::new().unwrap();
        for attempt in 0..2000 {
            let path = folder.path().join(format!("{attempt}.db"));
            thread::scope(|scope| {
                let other_program = scope.spawn(|| fs::File::create(&path).unwrap());
                while !other_program.is_finished() {
                    check_writable(&path).unwrap();
                }
            });
        }
    }
}
