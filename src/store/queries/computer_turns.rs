//! The games in which the computer is to move. Their table is `thoughts`.

use crate::model::{ComputerTurn, GameId, GameRecord, Platform};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn add_computer_turn(&self, game: &GameRecord) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO thoughts (game, platform) VALUES (?, ?)";
        self.run(sql, (game.id, game.mover().place.platform))
    }

    pub fn remove_computer_turn(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM thoughts WHERE game = ?", [game])
    }

    pub fn has_computer_turn(&self, game: GameId) -> Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM thoughts WHERE game = ?)",
            [game],
        )
    }

    /// The turns that came after this one, oldest first: on the console, or else on every other
    /// platform.
    pub fn computer_turns_after(&self, on_console: bool, after: i64) -> Result<Vec<ComputerTurn>> {
        let sql = "SELECT thoughts.id, game, thoughts.platform, coalesce(external, channel)
                   FROM thoughts CROSS JOIN games ON games.id = game
                                 LEFT JOIN players ON players.id = coalesce(white, black)
                   WHERE thoughts.id > ? AND (thoughts.platform = ?) = ? ORDER BY thoughts.id";
        self.readable(sql, (after, Platform::Console, on_console), |row| {
            Ok(ComputerTurn {
                id: row.get(0)?,
                game: row.get(1)?,
                platform: row.get(2)?,
                opponent: row.get(3)?,
            })
        })
    }
}
