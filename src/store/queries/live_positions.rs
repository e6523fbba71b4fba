//! The positions of running games between people, which the engine must not help with.

use rusqlite::named_params;

use super::finding_games::RUNNING_GAMES_OF_PLAYER;
use crate::model::{GameId, PlayerId};
use crate::store::{Result, Tx};

/// The moves whose positions are particular to their game: past the first `:first_plies` plies, or
/// in a game that was set up, or the last.
const IS_PARTICULAR: &str = "
    (ply >= :first_plies OR start_position IS NOT NULL OR NOT EXISTS (
        SELECT 1 FROM moves AS next WHERE next.game = moves.game AND next.ply = moves.ply + 1))";

impl Tx<'_> {
    pub fn set_start_position(&self, game: GameId, position: i64) -> Result<()> {
        self.run(
            "UPDATE games SET start_position = ? WHERE id = ?",
            (position, game),
        )
    }

    pub fn release_positions(&self, game: GameId) -> Result<()> {
        let sql =
            "UPDATE games SET start_position = NULL WHERE id = ? AND start_position IS NOT NULL";
        self.run(sql, [game])?;
        self.run("UPDATE moves SET position = NULL WHERE game = ?", [game])
    }

    /// Whether a running game between people stands at this position or has stood there. The first
    /// plies from the usual start count only while the game stands there.
    pub fn is_live(&self, position: i64, first_plies: usize) -> Result<bool> {
        let sql = format!(
            "SELECT EXISTS (SELECT 1 FROM games WHERE start_position = :position)
                 OR EXISTS (SELECT 1 FROM moves CROSS JOIN games ON id = game
                            WHERE position = :position AND {IS_PARTICULAR})"
        );
        self.value(
            &sql,
            named_params! {":position": position, ":first_plies": first_plies},
        )
    }

    /// Whether the position is live in one of this player's own games.
    pub fn is_live_for(&self, player: PlayerId, position: i64, first_plies: usize) -> Result<bool> {
        // The plus keeps SQLite on the player's games.
        let sql = format!(
            "SELECT EXISTS (
                 SELECT 1 FROM games WHERE {RUNNING_GAMES_OF_PLAYER} AND (
                     +start_position = :position OR EXISTS (
                         SELECT 1 FROM moves
                         WHERE game = id AND +position = :position AND {IS_PARTICULAR})))"
        );
        let values =
            named_params! {":player": player, ":position": position, ":first_plies": first_plies};
        self.value(&sql, values)
    }
}
