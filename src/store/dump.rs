//! A whole database as text, for tests and the simulation to search and compare.

use rusqlite::Row;
use rusqlite::types::Value;

use super::{Result, Store, Tx};
use crate::model::{GameId, PlayerId};
use crate::rules::Side;

impl Store {
    pub fn rows(&mut self, sql: &str) -> Vec<String> {
        self.read(|tx| tx.all(sql, (), row_as_text)).unwrap()
    }

    #[cfg(test)]
    pub fn execute(&mut self, sql: &str) {
        self.connection.execute_batch(sql).unwrap();
    }

    pub fn ratings(&mut self) -> Vec<String> {
        let changes =
            "SELECT game, side, before, after, deviation FROM rating_changes ORDER BY game, side";
        [self.rows("SELECT * FROM ratings"), self.rows(changes)].concat()
    }

    /// Each game and player as this version reads them, in words that no migration changes.
    pub fn summary(&mut self) -> String {
        let summary = self.read(|tx| {
            let mut summary = String::new();
            for game in tx.column("SELECT id FROM games", ())? {
                summary.push_str(&game_summary(tx, game)?);
            }
            for player in tx.column("SELECT id FROM players ORDER BY id", ())? {
                summary.push_str(&player_summary(tx, player)?);
            }
            Ok(summary)
        });
        summary.unwrap()
    }

    #[cfg(feature = "lab")]
    pub fn save_as(&self, path: &std::path::Path) -> Result<()> {
        self.connection
            .execute("VACUUM INTO ?", [path.to_string_lossy()])?;
        Ok(())
    }

    #[cfg(test)]
    pub fn dump(&mut self) -> String {
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table'";
        let tables: Vec<String> = self.read(|tx| tx.column(sql, ())).unwrap();
        tables
            .iter()
            .flat_map(|table| self.rows(&format!("SELECT * FROM {table}")))
            .collect()
    }
}

fn row_as_text(row: &Row) -> Result<String> {
    let columns = 0..row.as_ref().column_count();
    let values: Vec<Value> = columns.map(|index| row.get(index)).collect::<Result<_>>()?;
    Ok(format!("{values:?}"))
}

fn game_summary(tx: &Tx, id: GameId) -> Result<String> {
    let game = tx.game(id)?.expect("it was listed");
    let kind = game.kind;
    let names = Side::BOTH.map(|side| match game.seats[side].level() {
        Some(level) => format!("Sixtyfour {}/8", level.number()),
        None => game.person(side).name,
    });
    let pace = game.pace.0;
    let deadline = game.clock.deadline();
    let ending = game.outcome.as_ref().map(|outcome| {
        let ratings = outcome
            .ratings
            .map(|changes| changes.0.map(|change| change.after));
        (outcome.cause.name(), ratings)
    });
    let position = game.replay().map(|board| board.position_text());
    let lines = tx.conditions(id)?.0;
    Ok(format!(
        "{id} {kind:?} {names:?} {pace:?} {deadline:?} {ending:?} {position:?} {lines:?}\n"
    ))
}

fn player_summary(tx: &Tx, id: PlayerId) -> Result<String> {
    let preferences = tx.preferences(id)?;
    let zone = preferences.zone.name();
    let days_away = preferences.vacation.days_used;
    let challenges = tx.challenges_of(id)?.len();
    Ok(format!("player {} {zone} {days_away} {challenges}\n", id.0))
}
