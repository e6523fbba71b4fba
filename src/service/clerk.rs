//! The one thread that holds the club. It does jobs in the order given, and hands on the work that each one leaves.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::monitoring::Gauges;
use crate::club::{Club, Error};
use crate::model::{ComputerTurn, Platform, QueuedJob};
use crate::store;

/// The tickers bring a job every second. Any other gap means that the machine slept or that its clock was set.
const USUAL_GAP: RangeInclusive<SignedDuration> =
    SignedDuration::from_secs(-1)..=SignedDuration::from_secs(10);

type Job = Box<dyn FnOnce(&mut Clerk) + Send>;

pub struct Clerk {
    pub club: Club,
    last_job_at: Timestamp,
    senders: HashMap<Platform, Sender>,
    gauges: Arc<Gauges>,
    /// Where the computer's turns go, and the newest that has gone there.
    computer: Option<(UnboundedSender<ComputerTurn>, i64)>,
    /// The club's count of changes when all its work had last been handed on.
    handed_on: Option<u64>,
}

/// What a platform's sender has been given.
struct Sender {
    first_errands: UnboundedSender<(String, QueuedJob)>,
    lanes: HashSet<String>,
    newest_errand: i64,
}

impl Clerk {
    fn new(club: Club, gauges: Arc<Gauges>) -> Clerk {
        Clerk {
            club,
            last_job_at: Timestamp::now(),
            senders: HashMap::new(),
            gauges,
            computer: None,
            handed_on: None,
        }
    }

    /// Notes the time of a job. A jump since the last one is given back before anything is done at the new time.
    fn begin_job(&mut self, now: Timestamp) -> Timestamp {
        if !USUAL_GAP.contains(&now.duration_since(self.last_job_at)) {
            self.club.all_went_down();
        }
        self.last_job_at = now;
        now
    }

    /// Each turn that the computer has to play, from now on.
    pub fn thoughts(&mut self) -> UnboundedReceiver<ComputerTurn> {
        let (thoughts, receiver) = unbounded_channel();
        self.computer = Some((thoughts, 0));
        self.handed_on = None;
        receiver
    }

    /// Each lane that has errands, with its first. The lane is then the receiver's, until `next_job` finds it empty.
    pub fn first_errands(&mut self, platform: Platform) -> UnboundedReceiver<(String, QueuedJob)> {
        let (first_errands, receiver) = unbounded_channel();
        self.senders.insert(
            platform,
            Sender {
                first_errands,
                lanes: HashSet::new(),
                newest_errand: 0,
            },
        );
        self.handed_on = None;
        receiver
    }

    pub fn next_job(&mut self, platform: Platform, lane: &str) -> Result<Option<QueuedJob>, Error> {
        let next = self.club.next_job(platform, lane, self.last_job_at);
        // After a lasting fault the lane is free again too, and its next errand brings another try.
        let is_over = next
            .as_ref()
            .map_or_else(|error| !error.may_pass(), Option::is_none);
        if is_over && let Some(sender) = self.senders.get_mut(&platform) {
            sender.lanes.remove(lane);
            self.gauges
                .platform(platform)
                .lanes
                .store(sender.lanes.len(), Relaxed);
        }
        next
    }

    /// What fails here is taken up again after the next job.
    fn hand_on(&mut self) -> Result<(), Error> {
        let changes = Some(self.club.changes());
        if changes == self.handed_on {
            return Ok(());
        }
        for (&platform, sender) in &mut self.senders {
            let mut newest = sender.newest_errand;
            for (lane, errand) in self.club.queues_after(platform, newest)? {
                newest = newest.max(errand);
                if sender.lanes.contains(&lane) {
                    continue;
                }
                match self.club.next_job(platform, &lane, self.last_job_at) {
                    Ok(Some(first)) => {
                        sender.first_errands.send((lane.clone(), first)).ok();
                        sender.lanes.insert(lane);
                    }
                    Ok(None) => {}
                    Err(error) if error.may_pass() => return Err(error),
                    Err(error) => {
                        store::set_aside(format_args!("the lane of message {errand}"), error)
                    }
                }
            }
            sender.newest_errand = newest;
            self.gauges
                .platform(platform)
                .lanes
                .store(sender.lanes.len(), Relaxed);
        }
        if let Some((computer, newest)) = &mut self.computer {
            for thought in self.club.computer_turns_after(false, *newest)? {
                *newest = thought.id;
                computer.send(thought).ok();
            }
        }
        self.handed_on = changes;
        Ok(())
    }
}

/// The way to the clerk. Dropping it waits until the database is closed.
pub struct Counter {
    running: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Counter {
    pub fn open(club: Club, gauges: Arc<Gauges>) -> std::io::Result<Counter> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let mut clerk = Clerk::new(club, gauges);
        let thread = std::thread::Builder::new()
            .name("clerk".to_owned())
            .spawn(move || {
                for job in queue {
                    // A panic undoes its own transaction, and has been logged.
                    catch_unwind(AssertUnwindSafe(|| job(&mut clerk))).ok();
                }
            })?;
        Ok(Counter {
            running: Some((jobs, thread)),
        })
    }

    /// `None` if `work` panicked. It is skipped if nobody waits for it any more when its turn comes.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Clerk, Timestamp) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |clerk: &mut Clerk| {
            if reply.is_closed() {
                return;
            }
            let now = clerk.begin_job(Timestamp::now());
            let outcome = work(clerk, now);
            // Before the reply, so that the bot never seems idle between a request and its news.
            if let Ok(Err(error)) = catch_unwind(AssertUnwindSafe(|| clerk.hand_on())) {
                tracing::error!("{error}");
            }
            reply.send(outcome).ok();
        };
        self.running.as_ref()?.0.send(Box::new(job)).ok()?;
        answer.await.ok()
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            thread.join().ok();
        }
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
            let (began, request) = (
                chat.now,
                chat.request("ann", crate::command::tests::parse("move d4")),
            );
            let mut clerk = Clerk {
                last_job_at: began,
                ..Clerk::new(chat.club, Arc::default())
            };
            let wrong = clerk.begin_job(began + jump);
            clerk.club.handle(&request, wrong).unwrap();
            let right = clerk.begin_job(began);
            assert!(
                clerk
                    .club
                    .tick(Platform::Console, right)
                    .unwrap()
                    .is_empty()
            );
            assert_eq!(
                Chat {
                    club: clerk.club,
                    ..Chat::new()
                }
                .game(1)
                .clock
                .deadline(),
                Some(began + days(3))
            );
        }
    }
}
