//! A whole database as text, for tests and the simulation to search and compare.

use rusqlite::types::Value;

use super::Store;

impl Store {
    pub fn rows(&mut self, sql: &str) -> Vec<String> {
        let values = |row: &rusqlite::Row| {
            (0..row.as_ref().column_count())
                .map(|index| row.get(index))
                .collect::<Result<Vec<Value>, _>>()
        };
        self.read(|tx| tx.all(sql, (), |row| Ok(format!("{:?}", values(row)?))))
            .unwrap()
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
        let game = |tx: &super::Tx, id| {
            let game = tx.game(id)?.expect("it was listed");
            let ending = game.outcome.as_ref().map(|outcome| {
                (
                    outcome.cause.name(),
                    outcome
                        .ratings
                        .map(|changes| changes.0.map(|change| change.after)),
                )
            });
            let (names, deadline) = (
                game.players.0.each_ref().map(|player| &player.person.name),
                game.clock.deadline(),
            );
            let (position, lines) = (
                game.replay().map(|board| board.position_text()),
                tx.conditions(id)?.0,
            );
            Ok(format!(
                "{id} {:?} {names:?} {:?} {deadline:?} {ending:?} {position:?} {lines:?}\n",
                game.kind, game.pace.0
            ))
        };
        let player = |tx: &super::Tx, id: crate::model::PlayerId| {
            let (chosen, challenges) = (tx.preferences(id)?, tx.challenges_of(id)?.len());
            Ok(format!(
                "player {} {} {} {challenges}\n",
                id.0,
                chosen.zone.name(),
                chosen.leave.days_used
            ))
        };
        let lines = self.read(|tx| {
            let games = tx.all("SELECT id FROM games", (), |row| game(tx, row.get(0)?))?;
            Ok([
                games,
                tx.all("SELECT id FROM players ORDER BY id", (), |row| {
                    player(tx, row.get(0)?)
                })?,
            ]
            .concat())
        });
        lines.unwrap().concat()
    }

    #[cfg(feature = "lab")]
    pub fn save_as(&self, path: &std::path::Path) -> super::Result<()> {
        self.connection
            .execute("VACUUM INTO ?", [path.to_string_lossy()])
            .map(drop)
    }

    #[cfg(test)]
    pub fn dump(&mut self) -> String {
        let tables = self.read(|tx| {
            tx.all(
                "SELECT name FROM sqlite_schema WHERE type = 'table'",
                (),
                |row| row.get::<_, String>(0),
            )
        });
        tables
            .unwrap()
            .iter()
            .flat_map(|table| self.rows(&format!("SELECT * FROM {table}")))
            .collect()
    }
}
