//! What has been asked, and what is still to be said.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::columns::{Json, Time, time};
use super::{Result, Tx};
use crate::model::{GameId, OutboxJob, Person, Platform, QueuedJob, Urgency, later};

/// Practice turns overtake other messages only for this long, or one person could keep a channel to themselves.
const LONGEST_OVERTAKEN: SignedDuration = SignedDuration::from_mins(1);

impl Tx<'_> {
    /// False if the key was seen before.
    pub fn claim_request(&self, platform: Platform, key: &str, now: Timestamp) -> Result<bool> {
        Ok(self.run(
            "INSERT OR IGNORE INTO requests VALUES (?, ?, ?)",
            (platform, key, self.club_time(platform, now)?),
        )? == 1)
    }

    pub fn has_request(&self, platform: Platform, key: &str) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM requests WHERE platform = ? AND key = ?)",
            (platform, key),
        )
    }

    /// Forgets some of the keys from before this time: few enough that no request has to wait for it.
    pub fn prune_requests(&self, platform: Platform, before: Timestamp) -> Result<()> {
        self.run(
            "DELETE FROM requests WHERE platform = ?1
             AND key IN (SELECT key FROM requests WHERE platform = ?1 AND handled_at < ?2 LIMIT 5000)",
            (platform, self.club_time(platform, before)?),
        )
        .map(drop)
    }

    /// Some of the errands from before this time.
    pub fn errands_before(&self, platform: Platform, before: Timestamp) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM (SELECT id, queued_at FROM outbox WHERE +platform = ? ORDER BY id LIMIT 100)
                   WHERE queued_at < ?";
        self.all(sql, (platform, self.club_time(platform, before)?), |row| {
            row.get(0)
        })
    }

    /// Whether at least so many errands wait in a lane.
    pub fn lane_holds(&self, platform: Platform, lane: &str, count: usize) -> Result<bool> {
        let sql = "SELECT count(*) = ?3 FROM (SELECT 1 FROM outbox WHERE platform = ?1 AND lane = ?2 LIMIT ?3)";
        self.one(sql, (platform, lane, count))
    }

    /// Whether a message that is no turn has waited in the lane since before this time.
    fn has_waited_since(&self, platform: Platform, lane: &str, time: Timestamp) -> Result<bool> {
        let sql = "SELECT queued_at < ? FROM outbox WHERE platform = ? AND lane = ? AND urgency = ? ORDER BY id LIMIT 1";
        let values = (
            self.club_time(platform, time)?,
            platform,
            lane,
            Urgency::Other as u8,
        );
        Ok(self.first(sql, values, |row| row.get(0))?.unwrap_or(false))
    }

    /// A turn takes its game's earlier news along, so that the news of one game stays in order.
    pub fn enqueue(&self, errand: &OutboxJob, now: Timestamp) -> Result<()> {
        let platform = errand.place().platform;
        let (lane, game) = (errand.lane(), errand.news_of());
        let mut urgency = errand.urgency();
        if urgency == Urgency::PracticeTurn
            && self.has_waited_since(platform, &lane, later(now, -LONGEST_OVERTAKEN))?
        {
            urgency = Urgency::Other;
        }
        if urgency < Urgency::Other {
            let sql = "UPDATE outbox SET urgency = ?3 WHERE platform = ?1 AND lane = ?2 AND urgency > ?3 AND game = ?4";
            self.run(sql, (platform, &lane, urgency as u8, game))?;
        }
        self.run(
            "INSERT INTO outbox (platform, lane, errand, urgency, game, created_at, queued_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (platform, &lane, Json(errand), urgency as u8, game, Time(now), self.club_time(platform, now)?),
        )
        .map(drop)
    }

    /// The lanes that got an errand after this one, each with its newest.
    pub fn queues_after(&self, platform: Platform, errand: i64) -> Result<Vec<(String, i64)>> {
        // The plus keeps SQLite on the ids, where it reads only the new rows.
        let sql = "SELECT lane, max(id) FROM outbox WHERE +platform = ? AND id > ? GROUP BY +lane";
        self.readable(sql, (platform, errand), |row| row.try_into())
    }

    /// The next errand of a lane. One that cannot be read comes as its id, so that it can be dropped.
    pub fn next_job(
        &self,
        platform: Platform,
        lane: &str,
    ) -> Result<Option<std::result::Result<QueuedJob, i64>>> {
        let sql =
            "SELECT * FROM outbox WHERE platform = ? AND lane = ? ORDER BY urgency, id LIMIT 1";
        self.first(sql, (platform, lane), |row| {
            let id = row.get("id")?;
            let read = || -> Result<QueuedJob> {
                let Json(errand) = row.get("errand")?;
                let urgency = Urgency::from_repr(row.get("urgency")?).unwrap_or(Urgency::Other);
                Ok(QueuedJob {
                    id,
                    key: row.get("key")?,
                    created_at: time(row, "created_at")?,
                    urgency,
                    job: errand,
                })
            };
            Ok(read().map_err(|_| id))
        })
    }

    /// When an errand was queued, less the time that has been given back since.
    pub fn queued_at(&self, platform: Platform, errand: i64) -> Result<Option<Timestamp>> {
        self.first(
            "SELECT queued_at FROM outbox WHERE id = ?",
            [errand],
            |row| self.real_time(platform, row.get(0)?),
        )
    }

    /// The games that have a turn waiting in a lane.
    pub fn turns_in(&self, platform: Platform, lane: &str) -> Result<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM outbox WHERE platform = ? AND lane = ? AND urgency < ? AND game IS NOT NULL";
        self.all(sql, (platform, lane, Urgency::Other as u8), |row| {
            row.get(0)
        })
    }

    /// Returns the game whose turn it was, or whose turn it went before.
    pub fn remove_errand(&self, id: i64) -> Result<Option<GameId>> {
        let sql = "DELETE FROM outbox WHERE id = ? RETURNING iif(urgency < ?, game, NULL)";
        Ok(self
            .first(sql, (id, Urgency::Other as u8), |row| row.get(0))?
            .flatten())
    }

    pub fn clear_lane(&self, platform: Platform, lane: &str) -> Result<()> {
        self.run(
            "DELETE FROM outbox WHERE platform = ? AND lane = ?",
            (platform, lane),
        )
        .map(drop)
    }

    /// Puts another person in this one's place, in every message that waits.
    pub fn replace_in_outbox(&self, platform: Platform, user: &str, by: &Person) -> Result<()> {
        let sql =
            "SELECT id, errand FROM outbox WHERE +platform = ? AND instr(errand, json_quote(?))";
        for (id, Json(mut errand)) in
            self.readable::<(i64, _)>(sql, (platform, user), |row| row.try_into())?
        {
            replace_person(&mut errand, user, by);
            self.run(
                "UPDATE outbox SET errand = ? WHERE id = ?",
                (Json(errand), id),
            )?;
        }
        Ok(())
    }
}

fn replace_person(value: &mut Value, user: &str, by: &Person) {
    match value {
        Value::Object(fields) if fields.get("user").is_some_and(|found| found == user) => {
            *value = json!(by)
        }
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|field| replace_person(field, user, by)),
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| replace_person(item, user, by)),
        _ => {}
    }
}
