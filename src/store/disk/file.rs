//! The database's files: who may write them, who may read them, and whether they are still there.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::ffi;

use crate::store::{Error, Result};

/// How long a writer waits for another.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// One of the files that lie beside the database, such as `club.db-wal`.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database
        .canonicalize()
        .unwrap_or(database.to_owned())
        .into_os_string();
    name.push(suffix);
    name.into()
}

fn sqlite_files(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| beside(database, suffix))
}

pub fn failure(code: i32, message: String) -> Error {
    Error::SqliteFailure(ffi::Error::new(code), Some(message))
}

/// Lets one connection at a time write and checkpoint, across all of this program's processes.
///
/// Before 3.51.3, SQLite can damage a database if one connection checkpoints while another commits
/// ("the WAL-reset bug"). Its own locks allow that, and matrix-sdk holds us to 3.50.2.
pub struct WriterLock(File);

/// The right to write, until it is dropped.
pub struct WriterGuard<'a>(&'a File);

impl WriterLock {
    pub fn open(database: &Path) -> io::Result<WriterLock> {
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(beside(database, "-writer"))
            .map(WriterLock)
    }

    pub fn lock(&self) -> Result<WriterGuard<'_>> {
        let due = Instant::now() + LONGEST_WAIT;
        loop {
            match self.0.try_lock() {
                Ok(()) => return Ok(WriterGuard(&self.0)),
                Err(TryLockError::WouldBlock) if Instant::now() < due => {
                    std::thread::sleep(Duration::from_millis(1))
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(failure(ffi::SQLITE_BUSY, "database is locked".into()));
                }
                Err(TryLockError::Error(error)) => {
                    return Err(failure(ffi::SQLITE_IOERR, error.to_string()));
                }
            }
        }
    }

    /// The lock's one byte outlives the database, and tells an emptied file from a new one.
    pub fn note_set_up(&self) -> io::Result<()> {
        self.0.set_len(1)
    }
}

impl Drop for WriterGuard<'_> {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Whether the file is empty although a database has been here.
pub fn was_emptied(database: &Path) -> bool {
    let size = |suffix| {
        fs::metadata(beside(database, suffix))
            .map(|file| file.len())
            .ok()
    };
    let was_used = size("-writer") > Some(0) || size("-wal") > Some(0);
    size("") == Some(0) && was_used
}

/// Takes the files away from other users, if all could read them. Access that was given to a group
/// alone stays.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::os::unix::fs::PermissionsExt;

    const OTHERS: u32 = 0o007;
    for file in sqlite_files(database) {
        if fs::metadata(&file).is_ok_and(|found| found.permissions().mode() & OTHERS != 0) {
            // Only its owner may do this, and anyone else has been given access on purpose.
            fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).ok();
        }
    }
}

#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// The files as they were when the database was opened. SQLite goes on writing to a file that has
/// been deleted.
pub struct OpenFiles([OpenFile; 3]);

struct OpenFile {
    path: PathBuf,
    identity: Option<u64>,
}

impl OpenFiles {
    pub fn of(database: &Path) -> OpenFiles {
        OpenFiles(sqlite_files(database).map(|path| OpenFile {
            identity: identity(&path),
            path,
        }))
    }

    pub fn database(&self) -> &Path {
        &self.0[0].path
    }

    pub fn is_emptied(&self) -> bool {
        fs::metadata(self.database()).is_ok_and(|file| file.len() == 0)
    }

    /// A file that has been deleted or replaced.
    pub fn missing(&self) -> Option<&Path> {
        let missing = self
            .0
            .iter()
            .find(|file| identity(&file.path) != file.identity)?;
        Some(&missing.path)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path)
        .ok()
        .map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Outside Unix, a file that is open cannot be deleted.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}
