//! Copies of the database, and the folder of scheduled ones.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::Connection;

use super::open::{OpenError, Problem, about, for_reading};
use super::upgrade::MIGRATIONS;
use super::upkeep::{check_games, check_pages};

const TIME_FORMAT: &str = "%Y%m%dT%H%M%S%z";
pub(super) const RESTORE: &str = "stop the bot, and restore a backup";

/// A consistent copy of a database that may be in use. It never overwrites a file, and never copies damaged pages.
///
/// A game that cannot be read is no reason to go without a backup of the others. It is returned, for an alarm.
pub fn back_up(path: &Path, to: &Path) -> Result<Option<OpenError>, OpenError> {
    let (source, format) = about(path, || {
        if to.exists() {
            return Err(Problem::NotCopied {
                to: to.to_owned(),
                why: "that file exists".to_owned(),
            });
        }
        let (source, format) = for_reading(path)?;
        check_pages(&source)?;
        copy(&source, to)?;
        Ok((source, format))
    })?;
    Ok(if format == MIGRATIONS.len() {
        about(path, || check_games(source)).err()
    } else {
        None
    })
}

/// The copy gets its name only once it is whole and on the disk.
pub(super) fn copy(source: &Connection, to: &Path) -> Result<(), Problem> {
    let partial = to.with_added_extension("partial");
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        // SQLite may take a relative name that starts with `file:` for an address.
        let name = std::path::absolute(&partial)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options
            .write(true)
            .create(true)
            .truncate(true)
            .open(&name)?;
        source.execute(
            "VACUUM INTO ?",
            [name.to_str().ok_or("its name is not UTF-8")?],
        )?;
        file.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    };
    write().map_err(|why| {
        fs::remove_file(&partial).ok();
        Problem::NotCopied {
            to: to.to_owned(),
            why: why.to_string(),
        }
    })
}

/// Saves a deleted database from the connection that still has it open. Returns what the operator should do.
pub(super) fn rescue(connection: &Connection, database: &Path) -> String {
    let to = database.with_added_extension(format!(
        "rescued-{}",
        Timestamp::now().strftime(TIME_FORMAT)
    ));
    match copy(connection, &to) {
        Ok(()) => format!(
            "stop the bot, and restore {}, which has all that was played",
            to.display()
        ),
        Err(_) => RESTORE.to_owned(),
    }
}

/// The scheduled backups of one database. Each file's name holds its time.
pub struct Folder {
    pub path: PathBuf,
    database: PathBuf,
}

impl Folder {
    /// With no path, it is `backups` beside the database.
    pub fn new(database: &Path, path: Option<&Path>) -> Folder {
        let path = path.map_or_else(|| database.with_file_name("backups"), Path::to_owned);
        Folder {
            path,
            database: database.to_owned(),
        }
    }

    fn prefix(&self) -> String {
        format!(
            "{}-",
            self.database
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
        )
    }

    /// The files that were named here and have this ending, oldest first.
    fn files(&self, wanted: &str) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        let prefix = self.prefix();
        let dated = |path: PathBuf| {
            let (time, ending) = path
                .file_name()?
                .to_str()?
                .strip_prefix(&prefix)?
                .split_once('.')?;
            let time = Timestamp::strptime(TIME_FORMAT, time).ok()?;
            (ending == wanted).then_some((time, path))
        };
        let mut files: Vec<_> = fs::read_dir(&self.path)?
            .flatten()
            .filter_map(|entry| dated(entry.path()))
            .collect();
        files.sort();
        Ok(files)
    }

    pub fn backups(&self) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        self.files("db")
    }

    /// Makes the folder, and clears it of copies that were cut short.
    pub fn prepare(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let unfinished = [self.files("db.partial")?, self.files("db.partial-journal")?].concat();
        unfinished
            .into_iter()
            .try_for_each(|(_, path)| fs::remove_file(path))
    }

    pub fn back_up(&self, now: Timestamp) -> Result<Option<OpenError>, OpenError> {
        back_up(
            &self.database,
            &self
                .path
                .join(format!("{}{}.db", self.prefix(), now.strftime(TIME_FORMAT))),
        )
    }

    /// Refuses to let a new database begin beside the backups of a lost one, which it would rotate out.
    pub fn check_not_lost(&self) -> Result<(), OpenError> {
        let is_there = fs::metadata(&self.database).is_ok_and(|file| file.len() > 0);
        about(&self.database, || {
            match self.backups().unwrap_or_default().pop() {
                Some((_, newest)) if !is_there => Err(Problem::LostBesideBackup(newest)),
                _ => Ok(()),
            }
        })
    }
}
