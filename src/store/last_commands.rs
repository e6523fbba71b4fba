use jiff::Timestamp;

use super::{Result, Tx};
use crate::model::{GameId, Platform, PlayerId};

/// A command that would do something else if it came again.
pub struct LastCommand {
    /// Only ever compared with another from the same few minutes.
    pub wording: String,
    /// The game or challenge that it would go to then.
    pub spill: Option<GameId>,
}

impl Tx<'_> {
    pub fn last_command(
        &self,
        platform: Platform,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Option<LastCommand>> {
        let sql = "SELECT command, spill FROM last_commands WHERE player = ? AND given_at >= ?";
        self.first(sql, (player, self.club_time(platform, since)?), |row| {
            Ok(LastCommand {
                wording: row.get(0)?,
                spill: row.get(1)?,
            })
        })
    }

    pub fn set_last_command(
        &self,
        platform: Platform,
        player: PlayerId,
        last: &LastCommand,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO last_commands VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            (
                player,
                &last.wording,
                last.spill,
                self.club_time(platform, now)?,
            ),
        )
        .map(drop)
    }

    pub fn clear_last_command(&self, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM last_commands WHERE player = ?", [player])
            .map(drop)
    }
}
