//! The owner of the club. After each piece of work it dispatches the outbox jobs and the
//! computer's turns that the work has left.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::metrics::Metrics;
use crate::club::{Club, Error};
use crate::model::{ComputerTurn, Platform, QueuedJob};
use crate::store;

/// The tickers bring work every second. Any other gap means that the machine slept or that its
/// clock was set.
const USUAL_GAP: RangeInclusive<SignedDuration> =
    SignedDuration::from_secs(-1)..=SignedDuration::from_secs(10);

pub struct ClubWorker {
    pub club: Club,
    metrics: Arc<Metrics>,
    last_work_at: Timestamp,
    outbox_feeds: HashMap<Platform, OutboxFeed>,
    computer_feed: Option<ComputerFeed>,
    /// The club's count of changes at the last complete dispatch.
    dispatched_changes: Option<u64>,
}

/// An outbox queue that belongs to its receiver until [`ClubWorker::next_job`] finds it empty.
pub struct ClaimedQueue {
    pub name: String,
    pub first_job: QueuedJob,
}

impl ClubWorker {
    pub fn new(club: Club, metrics: Arc<Metrics>) -> ClubWorker {
        ClubWorker {
            club,
            metrics,
            last_work_at: Timestamp::now(),
            outbox_feeds: HashMap::new(),
            computer_feed: None,
            dispatched_changes: None,
        }
    }

    /// Notes the time of a piece of work. A jump since the last one is given back to the players
    /// before anything is done at the new time.
    pub fn begin_work(&mut self, now: Timestamp) {
        let gap = now.duration_since(self.last_work_at);
        if !USUAL_GAP.contains(&gap) {
            self.club.all_went_down();
        }
        self.last_work_at = now;
    }

    /// Each turn that the computer has to play, beginning with those that are waiting.
    pub fn subscribe_to_computer_turns(&mut self) -> UnboundedReceiver<ComputerTurn> {
        let (sender, receiver) = unbounded_channel();
        self.computer_feed = Some(ComputerFeed {
            sender,
            newest_turn: 0,
        });
        self.dispatched_changes = None;
        receiver
    }

    /// Each of a platform's queues that has jobs, beginning with those that are waiting.
    pub fn subscribe_to_outbox(&mut self, platform: Platform) -> UnboundedReceiver<ClaimedQueue> {
        let (sender, receiver) = unbounded_channel();
        let feed = OutboxFeed {
            platform,
            sender,
            claimed: HashSet::new(),
            claimed_gauge: self.metrics.queues_waiting.of(platform),
            newest_job: 0,
        };
        self.outbox_feeds.insert(platform, feed);
        self.dispatched_changes = None;
        receiver
    }

    /// The next job of a claimed queue. If there is none, the claim ends.
    pub fn next_job(
        &mut self,
        platform: Platform,
        queue: &str,
    ) -> Result<Option<QueuedJob>, Error> {
        let next = self.club.next_job(platform, queue, self.last_work_at);
        let ends_claim = match &next {
            Ok(job) => job.is_none(),
            // After a lasting fault, the queue's next new job brings another try.
            Err(error) => !error.is_transient(),
        };
        if ends_claim && let Some(feed) = self.outbox_feeds.get_mut(&platform) {
            feed.claimed.remove(queue);
            feed.update_gauge();
        }
        next
    }

    /// Tells the subscribers what is new. Whatever fails is taken up again by the next call.
    pub fn dispatch(&mut self) -> Result<(), Error> {
        let changes = self.club.changes();
        if self.dispatched_changes == Some(changes) {
            return Ok(());
        }
        for feed in self.outbox_feeds.values_mut() {
            feed.dispatch(&mut self.club, self.last_work_at)?;
        }
        if let Some(feed) = &mut self.computer_feed {
            feed.dispatch(&mut self.club)?;
        }
        self.dispatched_changes = Some(changes);
        Ok(())
    }
}

/// Where a platform's outbox queues go, and what has gone there.
struct OutboxFeed {
    platform: Platform,
    sender: UnboundedSender<ClaimedQueue>,
    claimed: HashSet<String>,
    claimed_gauge: Gauge,
    newest_job: i64,
}

impl OutboxFeed {
    fn dispatch(&mut self, club: &mut Club, now: Timestamp) -> Result<(), Error> {
        let mut newest_job = self.newest_job;
        for (queue, job) in club.queues_after(self.platform, self.newest_job)? {
            newest_job = newest_job.max(job);
            if self.claimed.contains(&queue) {
                continue;
            }
            match club.next_job(self.platform, &queue, now) {
                Ok(Some(first_job)) => self.claim(queue, first_job),
                Ok(None) => {}
                Err(error) if error.is_transient() => return Err(error),
                Err(error) => store::set_aside(format_args!("the queue of message {job}"), error),
            }
        }
        self.newest_job = newest_job;
        self.update_gauge();
        Ok(())
    }

    fn claim(&mut self, name: String, first_job: QueuedJob) {
        self.claimed.insert(name.clone());
        self.sender.send(ClaimedQueue { name, first_job }).ok();
    }

    fn update_gauge(&self) {
        self.claimed_gauge.set(self.claimed.len() as i64);
    }
}

/// Where the computer's turns go, and the newest that has gone there.
struct ComputerFeed {
    sender: UnboundedSender<ComputerTurn>,
    newest_turn: i64,
}

impl ComputerFeed {
    fn dispatch(&mut self, club: &mut Club) -> Result<(), Error> {
        for turn in club.computer_turns_after(false, self.newest_turn)? {
            self.newest_turn = turn.id;
            self.sender.send(turn).ok();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::tests::Chat;
    use crate::model::days;

    #[test]
    fn a_clock_that_is_set_while_the_bot_runs_gives_and_takes_no_time() {
        for jump in [days(365), days(-20_000)] {
            let chat = Chat::playing("atoms");
            let began = chat.now;
            let request = chat.request("ann", crate::command::tests::parse("move d4"));
            let mut worker = ClubWorker::new(chat.club, Arc::default());
            worker.last_work_at = began;

            worker.begin_work(began + jump);
            worker.club.handle(&request, began + jump).unwrap();
            worker.begin_work(began);
            let news = worker.club.tick(Platform::Console, began).unwrap();
            assert!(news.is_empty());

            let deadline = Chat {
                club: worker.club,
                ..Chat::new()
            }
            .game(1)
            .clock
            .deadline();
            assert_eq!(deadline, Some(began + days(3)));
        }
    }
}
