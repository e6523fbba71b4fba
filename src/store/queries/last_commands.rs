//! Each player's last command, by which a repeat of it is known. The column `spill` holds its
//! `next_target`.

use jiff::Timestamp;

use crate::model::{GameId, Platform, PlayerId};
use crate::store::{Result, Tx};

/// A command that would do something else if it came again.
pub struct LastCommand {
    /// Only ever compared with another from the same few minutes.
    pub wording: String,
    /// The game or challenge that it would go to the second time.
    pub next_target: Option<GameId>,
}

impl Tx<'_> {
    pub fn last_command(
        &self,
        platform: Platform,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Option<LastCommand>> {
        let since = self.club_time(platform, since)?;
        let sql = "SELECT command, spill FROM last_commands WHERE player = ? AND given_at >= ?";
        self.first(sql, (player, since), |row| {
            Ok(LastCommand {
                wording: row.get(0)?,
                next_target: row.get(1)?,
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
        let given_at = self.club_time(platform, now)?;
        let sql = "INSERT OR REPLACE INTO last_commands VALUES (?, ?, ?, ?)";
        self.run(sql, (player, &last.wording, last.next_target, given_at))
    }

    pub fn clear_last_command(&self, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM last_commands WHERE player = ?", [player])
    }
}
