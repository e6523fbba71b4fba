//! The people and files that a command can name on the console.

use std::io;
use std::path::{Path, PathBuf};

use super::people::person;
use crate::command::{Directory, SentFile};
use crate::model::{Person, Refusal};
use crate::text::file;
use crate::text::spelling::quoted;
use crate::transcript::LARGEST_TEXT;

const COMPUTER_NAMES: [&str; 2] = ["sixtyfour", "computer"];
/// SQLite's files are named after the database, with these endings.
const DATABASE_SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

pub struct LocalDirectory {
    /// A canonical path.
    database: PathBuf,
}

impl LocalDirectory {
    pub fn new(database: &Path) -> io::Result<LocalDirectory> {
        let database = database.canonicalize()?;
        Ok(LocalDirectory { database })
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        // Closing one of SQLite's files, even after only reading it, would drop our locks on it.
        if self.is_database_file(path) {
            return None;
        }
        file::read_limited(path, LARGEST_TEXT).ok()
    }

    fn is_database_file(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else {
            return false;
        };
        DATABASE_SUFFIXES.into_iter().any(|suffix| {
            let mut name = self.database.clone().into_os_string();
            name.push(suffix);
            path == name
        })
    }
}

impl Directory for LocalDirectory {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        let person = person(name);
        if COMPUTER_NAMES.contains(&person.user.as_str()) {
            return Ok(Person::computer());
        }
        Ok(person)
    }

    fn file(&self, path: Option<&str>) -> Result<Option<SentFile>, Refusal> {
        let Some(typed) = path else {
            return Ok(None);
        };
        // A terminal puts quotes around the path of a file that is dropped on it.
        let path = typed.trim_matches('\'');
        let Some(bytes) = self.read(Path::new(path)) else {
            let name = quoted(typed);
            return Err(Refusal::FileUnreadable { name });
        };
        Ok(Some(SentFile::new(path, bytes)))
    }
}
