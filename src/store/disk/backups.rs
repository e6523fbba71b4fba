//! Backups, and the folder of scheduled ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;

use super::checks::{check_games, check_pages};
use super::copy::{TIME_IN_NAME, copy};
use super::inspect::open_read_only;
use super::problem::{OpenError, Problem, about};
use crate::store::migrations::LATEST_FORMAT;

/// A consistent copy of a database that may be in use. It never overwrites a file, and never copies
/// damaged pages.
///
/// A game that cannot be read is no reason to go without a backup of the others. It is returned,
/// for an alarm.
pub fn back_up(path: &Path, to: &Path) -> Result<Option<OpenError>, OpenError> {
    let source = about(path, || {
        if to.exists() {
            return Err(Problem::NotCopied {
                to: to.to_owned(),
                why: "that file exists".to_owned(),
            });
        }
        let source = open_read_only(path)?;
        check_pages(&source.connection)?;
        copy(&source.connection, to)?;
        Ok(source)
    })?;
    if source.format != LATEST_FORMAT {
        return Ok(None);
    }
    Ok(about(path, || check_games(source.connection)).err())
}

/// The scheduled backups of one database. Each file's name holds its time.
pub struct Folder {
    pub path: PathBuf,
    database: PathBuf,
}

impl Folder {
    /// With no path, it is `backups` beside the database.
    pub fn new(database: &Path, path: Option<&Path>) -> Folder {
        let path = match path {
            Some(path) => path.to_owned(),
            None => database.with_file_name("backups"),
        };
        Folder {
            path,
            database: database.to_owned(),
        }
    }

    fn prefix(&self) -> String {
        let stem = self.database.file_stem().unwrap_or_default();
        format!("{}-", stem.to_string_lossy())
    }

    /// The time in a file's name, if it was named here and has this ending.
    fn time_of(&self, file: &Path, wanted_ending: &str) -> Option<Timestamp> {
        let name = file.file_name()?.to_str()?;
        let (time, ending) = name.strip_prefix(&self.prefix())?.split_once('.')?;
        if ending != wanted_ending {
            return None;
        }
        Timestamp::strptime(TIME_IN_NAME, time).ok()
    }

    /// The files that were named here and have this ending, oldest first.
    fn files(&self, ending: &str) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.path)?.flatten() {
            if let Some(time) = self.time_of(&entry.path(), ending) {
                files.push((time, entry.path()));
            }
        }
        files.sort();
        Ok(files)
    }

    /// Each backup with its time, oldest first.
    pub fn backups(&self) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        self.files("db")
    }

    /// Makes the folder, and clears it of copies that were cut short.
    pub fn prepare(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        for ending in ["db.partial", "db.partial-journal"] {
            for (_, unfinished) in self.files(ending)? {
                fs::remove_file(unfinished)?;
            }
        }
        Ok(())
    }

    pub fn back_up(&self, now: Timestamp) -> Result<Option<OpenError>, OpenError> {
        let name = format!("{}{}.db", self.prefix(), now.strftime(TIME_IN_NAME));
        back_up(&self.database, &self.path.join(name))
    }

    /// Refuses to let a new database begin beside the backups of a lost one, which it would rotate
    /// out.
    pub fn check_not_lost(&self) -> Result<(), OpenError> {
        let is_there = fs::metadata(&self.database).is_ok_and(|file| file.len() > 0);
        let newest = self.backups().unwrap_or_default().pop();
        about(&self.database, || match newest {
            Some((_, newest)) if !is_there => Err(Problem::LostBesideBackup(newest)),
            _ => Ok(()),
        })
    }
}
