//! The database as files on a disk: opening, checking, copying and erasing.

pub mod backups;
mod checks;
mod copy;
mod erasure;
mod file;
mod inspect;
mod open;
mod problem;

use std::path::Path;

pub use checks::{check, check_folder};
pub use file::beside;
use file::{OpenFiles, WriterGuard, WriterLock};
pub use inspect::connect_read_only;
use jiff::Timestamp;
pub use open::claim;
use rusqlite::{Connection, ffi};

use super::Result;

const RESTORE: &str = "stop the bot, and restore a backup";

/// What a store that writes to a disk keeps beside its connection.
pub struct Disk {
    writer: WriterLock,
    files: OpenFiles,
    /// What the operator can do, once a file is found to be gone.
    remedy: Option<String>,
}

impl Disk {
    /// Waits until no other connection writes or checkpoints.
    pub fn lock(&self) -> Result<WriterGuard<'_>> {
        self.writer.lock()
    }

    /// Refuses to write where nobody would find it again.
    pub fn check_files(&mut self, connection: &Connection) -> Result<()> {
        let database = self.files.database();
        let alarm = if let Some(missing) = self.files.missing() {
            let remedy = self
                .remedy
                .get_or_insert_with(|| rescue(connection, database));
            format!(
                "{} was deleted or replaced, so nothing is stored: {remedy}",
                missing.display()
            )
        } else if self.files.is_emptied() {
            format!(
                "{} was emptied, so nothing is stored: {RESTORE}",
                database.display()
            )
        } else {
            self.remedy = None;
            return Ok(());
        };
        Err(file::failure(ffi::SQLITE_CANTOPEN, alarm))
    }
}

/// Saves a deleted database from the connection that still has it open. Returns what the operator
/// should do.
fn rescue(connection: &Connection, database: &Path) -> String {
    let time = Timestamp::now().strftime(copy::TIME_IN_NAME);
    let to = database.with_added_extension(format!("rescued-{time}"));
    match copy::copy(connection, &to) {
        Ok(()) => format!(
            "stop the bot, and restore {}, which has all that was played",
            to.display()
        ),
        Err(_) => RESTORE.to_owned(),
    }
}
