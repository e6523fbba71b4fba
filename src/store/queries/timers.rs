//! What falls due, and each platform's clock.
//!
//! Times come and go as real time. They are kept as club time: real time, less all that the
//! platform has given back.

use jiff::{SignedDuration, Timestamp};
use strum::VariantNames;

use crate::model::{Platform, Timer};
use crate::store::columns::{self, Json, Time};
use crate::store::{Result, Tx};

pub struct PendingTimer {
    pub kind: Timer,
    /// The id of its game, challenge, player or community.
    pub subject: i64,
    pub due: Timestamp,
}

impl Tx<'_> {
    /// When the bot last noted that players could reach it.
    pub fn alive_at(&self, platform: Platform) -> Result<Option<Timestamp>> {
        let sql = "SELECT alive_at FROM clocks WHERE platform = ?";
        self.first(sql, [platform], |row| columns::time(row, "alive_at"))
    }

    /// Notes that the bot is reachable now, and puts everything on the platform off by `give_back`.
    pub fn note_alive(
        &self,
        platform: Platform,
        now: Timestamp,
        give_back: SignedDuration,
    ) -> Result<()> {
        let sql = "INSERT INTO clocks VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET alive_at = ?2, given_back = given_back + ?3";
        self.run(sql, (platform, Time(now), give_back.as_secs()))
    }

    fn seconds_given_back(&self, platform: Platform) -> Result<i64> {
        let sql = "SELECT given_back FROM clocks WHERE platform = ?";
        Ok(self.find(sql, [platform])?.unwrap_or(0))
    }

    pub(super) fn club_time(&self, platform: Platform, real: Timestamp) -> Result<i64> {
        Ok(real.as_second() - self.seconds_given_back(platform)?)
    }

    pub(super) fn real_time(&self, platform: Platform, club: i64) -> Result<Timestamp> {
        let seconds = club.saturating_add(self.seconds_given_back(platform)?);
        Ok(Timestamp::from_second(seconds).unwrap_or(Timestamp::MAX))
    }

    pub fn set_timer(
        &self,
        platform: Platform,
        kind: Timer,
        subject: i64,
        due: Timestamp,
    ) -> Result<()> {
        let due_at = self.club_time(platform, due)?;
        let sql = "INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?)";
        self.run(sql, (kind, subject, platform, due_at))
    }

    /// Leaves a timer that is set already as it is.
    pub fn ensure_timer(
        &self,
        platform: Platform,
        kind: Timer,
        subject: i64,
        due: Timestamp,
    ) -> Result<()> {
        if self.timer(kind, subject)?.is_some() {
            return Ok(());
        }
        self.set_timer(platform, kind, subject, due)
    }

    pub fn clear_timer(&self, kind: Timer, subject: i64) -> Result<()> {
        self.run(
            "DELETE FROM timers WHERE kind = ? AND subject = ?",
            (kind, subject),
        )
    }

    /// When a timer is due, if it is set.
    pub fn timer(&self, kind: Timer, subject: i64) -> Result<Option<Timestamp>> {
        let sql = "SELECT platform, due_at FROM timers WHERE kind = ? AND subject = ?";
        self.first(sql, (kind, subject), |row| {
            self.real_time(row.get(0)?, row.get(1)?)
        })
    }

    pub fn timer_subjects(&self, platform: Platform, kind: Timer) -> Result<Vec<i64>> {
        let sql = "SELECT subject FROM timers WHERE kind = ? AND +platform = ?";
        self.column(sql, (kind, platform))
    }

    pub fn bring_timers_forward(
        &self,
        platform: Platform,
        kind: Timer,
        by: SignedDuration,
    ) -> Result<()> {
        let sql = "UPDATE timers SET due_at = due_at - ? WHERE kind = ? AND +platform = ?";
        self.run(sql, (by.as_secs(), kind, platform))
    }

    /// The timer that falls due first.
    pub fn next_timer(&self, platform: Platform) -> Result<Option<PendingTimer>> {
        // A row of no known kind would otherwise stay first for ever.
        let sql = "SELECT kind, subject, due_at FROM timers
                   WHERE platform = ? AND +kind IN (SELECT value FROM json_each(?))
                   ORDER BY due_at LIMIT 1";
        self.first(sql, (platform, Json(Timer::VARIANTS)), |row| {
            Ok(PendingTimer {
                kind: row.get(0)?,
                subject: row.get(1)?,
                due: self.real_time(platform, row.get(2)?)?,
            })
        })
    }
}
