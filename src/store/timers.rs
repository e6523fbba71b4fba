//! What falls due, and each platform's clock. Times come and go as real time, and are kept as club time.

use jiff::{SignedDuration, Timestamp};
use strum::VariantNames;

use super::columns::{Json, Time, time};
use super::{Result, Tx};
use crate::model::{Platform, Timer};

impl Tx<'_> {
    /// When the bot last noted that players could reach it.
    pub fn alive_at(&self, platform: Platform) -> Result<Option<Timestamp>> {
        self.first(
            "SELECT alive_at FROM clocks WHERE platform = ?",
            [platform],
            |row| time(row, "alive_at"),
        )
    }

    /// Notes that the bot is reachable now, and puts everything on the platform off by `give_back`.
    pub fn note_alive(
        &self,
        platform: Platform,
        now: Timestamp,
        give_back: SignedDuration,
    ) -> Result<()> {
        self.run(
            "INSERT INTO clocks VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET alive_at = ?2, given_back = given_back + ?3",
            (platform, Time(now), give_back.as_secs()),
        )
        .map(drop)
    }

    fn given_back(&self, platform: Platform) -> Result<i64> {
        Ok(self
            .first(
                "SELECT given_back FROM clocks WHERE platform = ?",
                [platform],
                |row| row.get(0),
            )?
            .unwrap_or(0))
    }

    pub(super) fn club_time(&self, platform: Platform, real: Timestamp) -> Result<i64> {
        Ok(real.as_second() - self.given_back(platform)?)
    }

    pub(super) fn real_time(&self, platform: Platform, club: i64) -> Result<Timestamp> {
        Ok(
            Timestamp::from_second(club.saturating_add(self.given_back(platform)?))
                .unwrap_or(Timestamp::MAX),
        )
    }

    pub fn set_timer(
        &self,
        platform: Platform,
        kind: Timer,
        subject: i64,
        due: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            (kind, subject, platform, self.club_time(platform, due)?),
        )
        .map(drop)
    }

    pub fn timer_subjects(&self, platform: Platform, kind: Timer) -> Result<Vec<i64>> {
        self.all(
            "SELECT subject FROM timers WHERE kind = ? AND +platform = ?",
            (kind, platform),
            |row| row.get(0),
        )
    }

    pub fn bring_timers_forward(
        &self,
        platform: Platform,
        kind: Timer,
        by: SignedDuration,
    ) -> Result<()> {
        let sql = "UPDATE timers SET due_at = due_at - ? WHERE kind = ? AND +platform = ?";
        self.run(sql, (by.as_secs(), kind, platform)).map(drop)
    }

    pub fn clear_timer(&self, kind: Timer, subject: i64) -> Result<()> {
        self.run(
            "DELETE FROM timers WHERE kind = ? AND subject = ?",
            (kind, subject),
        )
        .map(drop)
    }

    pub fn timer(&self, kind: Timer, subject: i64) -> Result<Option<Timestamp>> {
        let sql = "SELECT platform, due_at FROM timers WHERE kind = ? AND subject = ?";
        self.first(sql, (kind, subject), |row| {
            self.real_time(row.get(0)?, row.get(1)?)
        })
    }

    /// The timer that falls due first, with its subject and time.
    pub fn next_timer(&self, platform: Platform) -> Result<Option<(Timer, i64, Timestamp)>> {
        // A row of no known kind would otherwise stay first for ever.
        let sql = "SELECT kind, subject, due_at FROM timers
                   WHERE platform = ? AND +kind IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT 1";
        self.first(sql, (platform, Json(Timer::VARIANTS)), |row| {
            Ok((
                row.get(0)?,
                row.get(1)?,
                self.real_time(platform, row.get(2)?)?,
            ))
        })
    }
}
