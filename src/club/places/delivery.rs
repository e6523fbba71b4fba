//! The outbox, as a platform's sender sees it: the next job, and how it went.

use jiff::{SignedDuration, Timestamp};

use super::posts::note_sent;
use super::unseen::unseen_board_shown_by;
use crate::club::{Club, Error};
use crate::model::*;
use crate::store::{self, Unreadable};

/// A turn that goes out sooner than this costs its player nothing that is worth a commit.
const LATE: SignedDuration = SignedDuration::from_secs(2);

impl Club {
    /// The queues that got a job after this one, each with its newest.
    pub fn queues_after(
        &mut self,
        platform: Platform,
        job: i64,
    ) -> Result<Vec<(String, i64)>, Error> {
        Ok(self.store.read(|tx| tx.queues_after(platform, job))?)
    }

    /// The next job of a queue. Those that cannot be read are dropped on the way.
    pub fn next_job(
        &mut self,
        platform: Platform,
        queue: &str,
        now: Timestamp,
    ) -> Result<Option<QueuedJob>, Error> {
        loop {
            match self.store.read(|tx| tx.next_job(platform, queue))? {
                None => return Ok(None),
                Some(Ok(queued)) => return Ok(Some(queued)),
                Some(Err(Unreadable(id))) => self.drop_unreadable(platform, id, now)?,
            }
        }
    }

    fn drop_unreadable(
        &mut self,
        platform: Platform,
        job: i64,
        now: Timestamp,
    ) -> Result<(), Error> {
        store::set_aside(format_args!("message {job}"), "it cannot be read");
        match self.job_rejected(platform, job, now) {
            Err(error) if !error.is_transient() => self.forget_job(job),
            dropped => dropped,
        }
    }

    /// Notes the parts of a message that are out so far. Noting one again changes nothing.
    pub fn part_sent(&mut self, notice: &Notice, sent: &Sent, now: Timestamp) -> Result<(), Error> {
        let noted = self
            .store
            .transact_without_sync(|tx| note_sent(tx, notice, sent, now));
        self.note_failure(noted.map_err(Error::from))
    }

    /// Takes a job out of the outbox, and notes what it has put in the chat.
    pub fn job_done(
        &mut self,
        queued: &QueuedJob,
        sent: &Sent,
        now: Timestamp,
    ) -> Result<(), Error> {
        let notice = queued.job.notice();
        if let Some(notice) = notice {
            self.adjust_clock_for(queued, notice, now)?;
        }
        // If this is lost, the job is done again under the same key.
        let noted = self.store.transact_without_sync(|tx| {
            tx.remove_job(queued.id)?;
            if let Some(notice) = notice {
                note_sent(tx, notice, sent, now)?;
            }
            Ok(())
        });
        self.note_failure(noted.map_err(Error::from))
    }

    /// A board has gone out: gives back the time that it was late, and starts a clock that waited
    /// for it.
    fn adjust_clock_for(
        &mut self,
        queued: &QueuedJob,
        notice: &Notice,
        now: Timestamp,
    ) -> Result<(), Error> {
        let place = &notice.place;
        let is_late = now.duration_since(queued.created_at).abs() >= LATE;
        if is_late
            && let Event::Turn { game, .. } = &notice.event
            && is_for_mover(game, place)
        {
            self.commit(place.platform, now, |work| {
                Ok(work.make_up_for_wait(queued.id, game)?)
            })?;
        }
        if let Some(game) = unseen_board_shown_by(notice) {
            self.commit(place.platform, now, |work| Ok(work.board_was_seen(game)?))?;
        }
        Ok(())
    }

    /// Takes a job out of the outbox because it can never be done, though others in its place may.
    pub fn job_rejected(
        &mut self,
        platform: Platform,
        job: i64,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.commit(platform, now, |work| Ok(work.give_up(job)?))?;
        Ok(())
    }

    /// Takes a job out of the outbox because its place refuses it. A direct message goes to its
    /// fallback.
    pub fn job_refused(&mut self, queued: &QueuedJob, now: Timestamp) -> Result<(), Error> {
        let place = queued.job.place();
        self.commit(place.platform, now, |work| {
            if !place.is_direct() {
                work.lose(place, Extent::Exactly)?;
            } else if let Some(notice) = queued.job.notice()
                && let Some(fallback) = &notice.fallback
            {
                work.announce(fallback, notice.event.clone());
            }
            work.tx.remove_job(queued.id)?;
            Ok(())
        })?;
        Ok(())
    }

    /// Takes a job out of the outbox and does nothing else, for when noting how it went has failed.
    pub fn forget_job(&mut self, job: i64) -> Result<(), Error> {
        self.store.transact(|tx| tx.remove_job(job))?;
        Ok(())
    }
}

fn is_for_mover(game: &GameRecord, place: &Place) -> bool {
    let sides = game.sides_reading(place.platform, place.innermost());
    sides.contains(&game.to_move)
}
