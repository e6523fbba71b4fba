use super::{Result, Tx};
use crate::model::GameId;
use crate::rules::{BySide, Side};

impl Tx<'_> {
    /// Each side's conditional lines.
    pub fn conditions(&self, game: GameId) -> Result<BySide<Vec<Vec<String>>>> {
        let mut lines = BySide::<Vec<_>>::default();
        let read = |row: &rusqlite::Row| Ok((row.get::<_, Side>(0)?, row.get::<_, String>(1)?));
        for (side, line) in self.all(
            "SELECT side, line FROM conditions WHERE game = ?",
            [game],
            read,
        )? {
            lines[side].push(line.split(' ').map(str::to_owned).collect());
        }
        Ok(lines)
    }

    pub fn set_conditions(&self, game: GameId, lines: &BySide<Vec<Vec<String>>>) -> Result<()> {
        self.run("DELETE FROM conditions WHERE game = ?", [game])?;
        for side in Side::BOTH {
            for line in &lines[side] {
                self.run(
                    "INSERT OR IGNORE INTO conditions VALUES (?, ?, ?)",
                    (game, side, line.join(" ")),
                )?;
            }
        }
        Ok(())
    }
}
