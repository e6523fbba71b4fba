//! Why a database cannot be used, in words for its operator.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
#[error("The database {} {problem}.", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("is not a Sixtyfour database, so it was left untouched; name another file with --db")]
    Foreign,
    #[error("is a folder: name a file in it")]
    Folder,
    #[error(
        "was written by a newer Sixtyfour (format {0}), so it was left untouched; \
         upgrade this program"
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
    #[error(
        "is missing or empty, but {} is a backup of it: restore that, \
         or move the backups away to start afresh",
        .0.display()
    )]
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

/// Does some work on the database, unless its path is a folder, and names it in whatever goes
/// wrong.
pub fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, OpenError> {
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
