//! The computer's turns, and the positions that it must not help with.

use super::{Result, Tx};
use crate::model::{ComputerTurn, GameId, GameRecord, Person, Platform, PlayerId};

impl Tx<'_> {
    pub fn set_thinking(&self, game: &GameRecord, is_thinking: bool) -> Result<()> {
        match is_thinking {
            true => self.run(
                "INSERT OR IGNORE INTO thoughts (game, platform) VALUES (?, ?)",
                (game.id, game.place.platform),
            ),
            false => self.run("DELETE FROM thoughts WHERE game = ?", [game.id]),
        }
        .map(drop)
    }

    /// The computer's turns that came after this one, oldest first: on the console, or else on every other platform.
    pub fn computer_turns_after(&self, on_console: bool, after: i64) -> Result<Vec<ComputerTurn>> {
        let sql = "SELECT thoughts.id, game, thoughts.platform, external
                   FROM thoughts CROSS JOIN games ON games.id = game CROSS JOIN players ON players.id IN (white, black)
                   WHERE thoughts.id > ? AND (thoughts.platform = ?) = ? AND external != ? ORDER BY thoughts.id";
        self.readable(
            sql,
            (
                after,
                Platform::Console,
                on_console,
                Person::computer().user,
            ),
            |row| {
                Ok(ComputerTurn {
                    id: row.get(0)?,
                    game: row.get(1)?,
                    platform: row.get(2)?,
                    student: row.get(3)?,
                })
            },
        )
    }

    pub fn is_thinking(&self, game: GameId) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM thoughts WHERE game = ?)",
            [game],
        )
    }

    pub fn set_start_position(&self, game: GameId, position: i64) -> Result<()> {
        self.run(
            "UPDATE games SET start_position = ? WHERE id = ?",
            (position, game),
        )
        .map(drop)
    }

    /// Whether a running game between people stands at this position or has stood there. The first plies from the usual
    /// start count only while the game stands there.
    pub fn is_live(&self, position: i64, first_plies: usize) -> Result<bool> {
        let sql = format!(
            "SELECT EXISTS (SELECT 1 FROM games WHERE start_position = ?1)
                 OR EXISTS (SELECT 1 FROM moves CROSS JOIN games ON id = game WHERE position = ?1 AND {TELLING})"
        );
        self.one(&sql, (position, first_plies))
    }

    /// Whether the position is live in one of this player's own games.
    pub fn is_live_for(&self, player: PlayerId, position: i64, first_plies: usize) -> Result<bool> {
        let sql = format!(
            "SELECT EXISTS (SELECT 1 FROM games
                 WHERE (white = ?3 AND ended_at IS NULL OR black = ?3 AND ended_at IS NULL) AND (+start_position = ?1
                     OR EXISTS (SELECT 1 FROM moves WHERE game = id AND +position = ?1 AND {TELLING})))"
        );
        self.one(&sql, (position, first_plies, player))
    }
}

/// Of a move and its game: it is past the first `?2` plies, or the game was set up, or it is the last.
const TELLING: &str = "(ply >= ?2 OR start IS NOT NULL
    OR NOT EXISTS (SELECT 1 FROM moves AS next WHERE next.game = moves.game AND next.ply = moves.ply + 1))";
