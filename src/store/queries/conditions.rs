//! Conditional moves. Each line is the moves still to come, in notation.

use crate::model::GameId;
use crate::rules::{BySide, Side};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn conditions(&self, game: GameId) -> Result<BySide<Vec<Vec<String>>>> {
        let sql = "SELECT side, line FROM conditions WHERE game = ?";
        let rows: Vec<(Side, String)> = self.all(sql, [game], |row| row.try_into())?;
        let mut lines = BySide::<Vec<_>>::default();
        for (side, line) in rows {
            lines[side].push(line.split(' ').map(str::to_owned).collect());
        }
        Ok(lines)
    }

    pub fn set_conditions(&self, game: GameId, lines: &BySide<Vec<Vec<String>>>) -> Result<()> {
        self.clear_conditions(game)?;
        for side in Side::BOTH {
            for line in &lines[side] {
                let sql = "INSERT OR IGNORE INTO conditions VALUES (?, ?, ?)";
                self.run(sql, (game, side, line.join(" ")))?;
            }
        }
        Ok(())
    }

    pub fn clear_conditions(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM conditions WHERE game = ?", [game])
    }
}
