//! A consistent copy of an open database.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use rusqlite::Connection;

use super::problem::Problem;

/// How a copy's name gives the time at which it was made.
pub const TIME_IN_NAME: &str = "%Y%m%dT%H%M%S%z";

/// The copy gets its name only once it is whole and on the disk.
pub fn copy(source: &Connection, to: &Path) -> Result<(), Problem> {
    let partial = to.with_added_extension("partial");
    write_and_rename(source, &partial, to).map_err(|why| {
        fs::remove_file(&partial).ok();
        Problem::NotCopied {
            to: to.to_owned(),
            why: why.to_string(),
        }
    })
}

fn write_and_rename(source: &Connection, partial: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    // SQLite may take a relative name that starts with `file:` for an address.
    let partial = std::path::absolute(partial)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options
        .write(true)
        .create(true)
        .truncate(true)
        .open(&partial)?;
    let name = partial.to_str().ok_or("its name is not UTF-8")?;
    source.execute("VACUUM INTO ?", [name])?;
    file.sync_all()?;
    Ok(fs::rename(&partial, to)?)
}
