//! Whether a database is sound, found out without changing it.

use std::io;
use std::path::Path;

use rusqlite::Connection;

use super::inspect::{check_writable, open_read_only};
use super::problem::{OpenError, Problem, about};
use crate::model::GameId;
use crate::store::migrations::LATEST_FORMAT;
use crate::store::{Store, Tx, is_transient};

/// Returns a few words on the state of a sound database.
pub fn check(path: &Path) -> Result<String, OpenError> {
    about(path, || {
        check_writable(path)?;
        check_folder(path.parent().unwrap_or(path))?;
        let database = match open_read_only(path) {
            Err(Problem::Missing) => return Ok("it will be made at the first start".to_owned()),
            other => other?,
        };
        check_pages(&database.connection)?;
        let format = database.format;
        if format < LATEST_FORMAT {
            return Ok(format!(
                "it is sound, and will be backed up and upgraded from format {format} \
                 at the next start"
            ));
        }
        let running = check_games(database.connection)?;
        Ok(format!("it is sound, with {running} running game(s)"))
    })
}

/// Tries whether a file could be made in a folder, once that has been made. It leaves nothing
/// behind.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(Path::new(".").join(folder))?;
    let nearest = folder.ancestors().find(|folder| folder.exists());
    match tempfile::tempfile_in(nearest.unwrap_or(&folder)) {
        Ok(_) => Ok(()),
        // The error itself would name the temporary file.
        Err(error) => Err(error.kind().into()),
    }
}

pub fn check_pages(connection: &Connection) -> Result<(), Problem> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", (), |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Problem::Damaged(verdict.replace('\n', " ")));
    }
    Ok(())
}

/// Reads and replays each running game of a database in the latest format. Returns how many there
/// are.
pub fn check_games(connection: Connection) -> Result<usize, Problem> {
    let mut store = Store {
        connection,
        disk: None,
    };
    store.read(|tx| Ok(replay_running_games(tx)))?
}

fn replay_running_games(tx: &Tx) -> Result<usize, Problem> {
    let ids: Vec<GameId> = tx.column("SELECT id FROM games WHERE ended_at IS NULL", ())?;
    for &id in &ids {
        let flaw = match tx.game(id) {
            Ok(Some(game)) if let Err(why) = game.replay() => why.to_string(),
            Ok(_) => continue,
            Err(error) if is_transient(&error) => return Err(error.into()),
            Err(error) => format!("a row cannot be read: {error}"),
        };
        return Err(Problem::Damaged(format!("in game {id}, {flaw}")));
    }
    Ok(ids.len())
}
