//! What is still to be sent. The column `lane` holds the name of a job's queue, and `errand` the
//! job itself.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Row;
use serde_json::{Value, json};

use crate::model::{GameId, OutboxJob, Person, Place, Platform, QueuedJob, Urgency, later};
use crate::store::columns::{self, Json, Time};
use crate::store::{Result, Tx};

/// Practice turns overtake other messages only for this long, or one person could keep a channel to
/// themselves.
const LONGEST_OVERTAKEN: SignedDuration = SignedDuration::from_mins(1);

/// The id of a job that cannot be read, by which it can be dropped.
#[derive(Debug)]
pub struct Unreadable(pub i64);

/// A job that has left the outbox, and that was a game's turn or went before one.
pub struct RemovedTurn {
    pub game: GameId,
    pub queue: String,
}

impl Tx<'_> {
    /// A turn takes its game's earlier news along, so that the news of one game stays in order.
    pub fn enqueue(&self, job: &OutboxJob, now: Timestamp) -> Result<()> {
        let platform = job.place().platform;
        let queue = job.queue();
        let game = job.news_of();
        let urgency = match job.urgency() {
            Urgency::PracticeTurn if self.has_overtaken_enough(platform, &queue, now)? => {
                Urgency::Other
            }
            urgency => urgency,
        };
        if urgency < Urgency::Other {
            let sql = "UPDATE outbox SET urgency = ?3
                       WHERE platform = ?1 AND lane = ?2 AND urgency > ?3 AND game = ?4";
            self.run(sql, (platform, &queue, urgency, game))?;
        }
        let queued_at = self.club_time(platform, now)?;
        self.run(
            "INSERT INTO outbox (platform, lane, errand, urgency, game, created_at, queued_at)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                platform,
                &queue,
                Json(job),
                urgency,
                game,
                Time(now),
                queued_at,
            ),
        )
    }

    /// Whether a message that is no turn has waited in the queue for as long as it may be
    /// overtaken.
    fn has_overtaken_enough(
        &self,
        platform: Platform,
        queue: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let since = self.club_time(platform, later(now, -LONGEST_OVERTAKEN))?;
        let sql = "SELECT queued_at < ? FROM outbox WHERE platform = ? AND lane = ? AND urgency = ?
                   ORDER BY id LIMIT 1";
        let has_waited = self.find(sql, (since, platform, queue, Urgency::Other))?;
        Ok(has_waited.unwrap_or(false))
    }

    /// Those of the platform's oldest hundred jobs that were queued before this time.
    pub fn jobs_before(&self, platform: Platform, before: Timestamp) -> Result<Vec<i64>> {
        let sql = "SELECT id
                   FROM (SELECT id, queued_at FROM outbox WHERE +platform = ? ORDER BY id LIMIT 100)
                   WHERE queued_at < ?";
        self.column(sql, (platform, self.club_time(platform, before)?))
    }

    /// Whether at least so many jobs wait in a queue.
    pub fn queue_has_at_least(
        &self,
        platform: Platform,
        queue: &str,
        count: usize,
    ) -> Result<bool> {
        // With a bare parameter as its limit, SQLite would plan this again for every move.
        let sql = "SELECT count(*) = ?3
                   FROM (SELECT 1 FROM outbox WHERE platform = ?1 AND lane = ?2 LIMIT ?3 + 0)";
        self.value(sql, (platform, queue, count))
    }

    /// The queues that got a job after this one, each with its newest.
    pub fn queues_after(&self, platform: Platform, job: i64) -> Result<Vec<(String, i64)>> {
        // The plus keeps SQLite on the ids, where it reads only the new rows.
        let sql = "SELECT lane, max(id) FROM outbox WHERE +platform = ? AND id > ? GROUP BY +lane";
        self.readable(sql, (platform, job), |row| row.try_into())
    }

    pub fn next_job(
        &self,
        platform: Platform,
        queue: &str,
    ) -> Result<Option<Result<QueuedJob, Unreadable>>> {
        let sql =
            "SELECT * FROM outbox WHERE platform = ? AND lane = ? ORDER BY urgency, id LIMIT 1";
        self.first(sql, (platform, queue), |row| {
            let id = row.get("id")?;
            Ok(read_job(row).map_err(|_| Unreadable(id)))
        })
    }

    /// When a job was queued, less the time that has been given back since.
    pub fn queued_at(&self, platform: Platform, job: i64) -> Result<Option<Timestamp>> {
        let sql = "SELECT queued_at FROM outbox WHERE id = ?";
        self.first(sql, [job], |row| self.real_time(platform, row.get(0)?))
    }

    /// The games that have a turn waiting to be posted in a place.
    pub fn turns_waiting_for(&self, place: &Place) -> Result<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM outbox
                   WHERE platform = ? AND lane = ? AND urgency < ? AND game IS NOT NULL";
        self.column(sql, (place.platform, place.innermost(), Urgency::Other))
    }

    pub fn remove_job(&self, id: i64) -> Result<Option<RemovedTurn>> {
        let sql = "DELETE FROM outbox WHERE id = ? RETURNING iif(urgency < ?, game, NULL), lane";
        match self.first(sql, (id, Urgency::Other), |row| row.try_into())? {
            Some((Some(game), queue)) => Ok(Some(RemovedTurn { game, queue })),
            _ => Ok(None),
        }
    }

    pub fn clear_queue(&self, platform: Platform, queue: &str) -> Result<()> {
        self.run(
            "DELETE FROM outbox WHERE platform = ? AND lane = ?",
            (platform, queue),
        )
    }

    /// Sends the messages that wait in a queue to another place instead, and returns how many they
    /// are.
    pub fn reroute_queue(&self, queue: &str, to: &Place) -> Result<usize> {
        let moved = self.count_changes(
            "INSERT INTO outbox (platform, lane, errand, urgency, game, created_at, queued_at)
             SELECT platform, ?3, json_set(errand, '$.say.place', json(?4), '$.say.reply_to', NULL),
                    urgency, game, created_at, queued_at
             FROM outbox
             WHERE platform = ?1 AND lane = ?2 AND json_valid(errand)
               AND errand -> '$.say' IS NOT NULL
             ORDER BY id",
            (to.platform, queue, to.innermost(), Json(to)),
        )?;
        self.clear_queue(to.platform, queue)?;
        Ok(moved)
    }

    /// Sends the messages that wait for any channel of a community to another place instead.
    pub(super) fn reroute_community(&self, from: &Place, to: &Place) -> Result<()> {
        // A person's queue of slow answers stays, as it holds those for other rooms too.
        let sql = "SELECT DISTINCT lane FROM outbox
                   WHERE platform = ? AND json_valid(errand)
                     AND errand ->> '$.say.place.community' = ?
                     AND errand ->> '$.say.asker' IS NULL";
        for queue in self.column::<String>(sql, (from.platform, &from.community))? {
            self.reroute_queue(&queue, to)?;
        }
        Ok(())
    }

    /// Puts another person in this one's place, in every message that waits. An opponent's may be
    /// on any platform.
    pub fn replace_in_outbox(&self, user: &str, by: &Person) -> Result<()> {
        let sql = "SELECT id, errand FROM outbox WHERE instr(errand, json_quote(?))";
        let jobs: Vec<(i64, Json<Value>)> = self.readable(sql, [user], |row| row.try_into())?;
        for (id, Json(mut job)) in jobs {
            replace_person(&mut job, user, by);
            self.run("UPDATE outbox SET errand = ? WHERE id = ?", (Json(job), id))?;
        }
        Ok(())
    }
}

fn read_job(row: &Row) -> Result<QueuedJob> {
    let Json(job) = row.get("errand")?;
    Ok(QueuedJob {
        id: row.get("id")?,
        key: row.get("key")?,
        created_at: columns::time(row, "created_at")?,
        urgency: Urgency::from_repr(row.get("urgency")?).unwrap_or(Urgency::Other),
        job,
    })
}

fn replace_person(value: &mut Value, user: &str, by: &Person) {
    if value["user"] == user {
        *value = json!(by);
        return;
    }
    let replace = |inner| replace_person(inner, user, by);
    match value {
        Value::Object(fields) => fields.values_mut().for_each(replace),
        Value::Array(items) => items.iter_mut().for_each(replace),
        _ => {}
    }
}
