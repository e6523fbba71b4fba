//! The club, shared between tasks and kept off the async threads.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use jiff::Timestamp;
use tokio::runtime::Handle;
use tokio::sync::broadcast;
use tokio::sync::mpsc::UnboundedReceiver;

use super::admission::Admission;
use super::handle::ClubHandle;
use super::metrics::Metrics;
use super::pool::Pool;
use super::retry::back_off_up_to;
use super::worker::{ClaimedQueue, ClubWorker};
use crate::club::{self, Club};
use crate::coach::Coach;
use crate::config::Limits;
use crate::model::{ComputerTurn, Event, Extent, GameId, Notice, Place, Platform, QueuedJob, Sent};
use crate::store;

/// Short, since clocks run again as soon as the database is back, and a move may be waiting.
const LONGEST_DATABASE_PAUSE: Duration = Duration::from_secs(2);

/// For a listener that is behind. One that misses more looks its game up again.
const COMPUTER_MOVES_KEPT: usize = 256;

/// Work on the club failed. The cause has been logged.
#[derive(Debug, PartialEq)]
pub enum WorkFailed {
    /// The database is busy, full or out of reach.
    ForNow,
    /// The same work would fail again.
    ForGood,
}

/// All that an adapter needs of the running bot. Clones share it.
#[derive(Clone)]
pub struct Hub(Arc<HubParts>);

struct HubParts {
    club: ClubHandle,
    pool: Arc<Pool>,
    admission: Admission,
    metrics: Arc<Metrics>,
    computer_moves: broadcast::Sender<GameId>,
}

impl Hub {
    pub fn new(
        club: Club,
        coach: Coach,
        limits: Limits,
        database: &Path,
        platforms: &[Platform],
    ) -> std::io::Result<Hub> {
        let metrics = Arc::new(Metrics::new(platforms));
        let worker = ClubWorker::new(club, Arc::clone(&metrics));
        Ok(Hub(Arc::new(HubParts {
            club: ClubHandle::spawn(worker)?,
            pool: Arc::new(Pool::new(coach, database)),
            admission: Admission::new(limits, Arc::clone(&metrics)),
            metrics,
            computer_moves: broadcast::Sender::new(COMPUTER_MOVES_KEPT),
        })))
    }

    pub fn pool(&self) -> &Pool {
        &self.0.pool
    }

    pub fn admission(&self) -> &Admission {
        &self.0.admission
    }

    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.0.metrics
    }

    /// Carries each game in which the computer has just moved.
    pub(super) fn computer_moves(&self) -> &broadcast::Sender<GameId> {
        &self.0.computer_moves
    }

    /// Whether every request has its answer and every message is sent.
    pub fn is_idle(&self) -> bool {
        self.admission().is_nothing_under_way() && self.metrics().is_all_sent()
    }

    /// Runs `work` with the club to itself. A panic undoes its transaction, and the club goes on.
    pub async fn with_club<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Club, Timestamp) -> Result<T, club::Error> + Send + 'static,
    ) -> Result<T, WorkFailed> {
        self.with_worker(|worker, now| work(&mut worker.club, now))
            .await
    }

    /// Runs `work` that must not be skipped, again and again while the database is busy, full or
    /// out of reach.
    pub async fn with_club_retrying<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Club, Timestamp) -> Result<T, club::Error> + Clone + Send + 'static,
    ) -> Result<T, WorkFailed> {
        self.with_worker_retrying(move |worker, now| work(&mut worker.club, now))
            .await
    }

    async fn with_worker<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut ClubWorker, Timestamp) -> Result<T, club::Error> + Send + 'static,
    ) -> Result<T, WorkFailed> {
        match self.0.club.run(work).await {
            Some(Ok(value)) => Ok(value),
            Some(Err(error)) => Err(self.note_failure(Some(error))),
            None => Err(self.note_failure(None)),
        }
    }

    async fn with_worker_retrying<T: Send + 'static>(
        &self,
        work: impl Fn(&mut ClubWorker, Timestamp) -> Result<T, club::Error> + Clone + Send + 'static,
    ) -> Result<T, WorkFailed> {
        let attempt = move || self.with_worker(work.clone());
        attempt
            .retry(back_off_up_to(LONGEST_DATABASE_PAUSE))
            .when(|failure| *failure == WorkFailed::ForNow)
            .await
    }

    /// Logs and counts a failure. One without an error was a panic.
    fn note_failure(&self, error: Option<club::Error>) -> WorkFailed {
        self.metrics().failures.inc();
        match error {
            Some(error) if error.is_transient() => {
                tracing::error!("{error}");
                self.metrics().database_failed();
                return WorkFailed::ForNow;
            }
            Some(error) => store::set_aside("a piece of work", error),
            None => store::set_aside("a piece of work", "it was ended by a fault in the program"),
        }
        WorkFailed::ForGood
    }

    /// Gives back the time since the platform's clocks were last known to be fair.
    pub async fn went_down(&self, platform: Platform) {
        let work = move |worker: &mut ClubWorker, _| worker.club.went_down(platform);
        self.0.club.run(work).await;
    }

    /// Notes that the bot can no longer post in a place.
    pub async fn place_lost(&self, place: Place, extent: Extent) {
        self.with_club_retrying(move |club, now| club.place_lost(&place, extent, now))
            .await
            .ok();
    }

    /// Puts a message that answers no request into the outbox.
    pub async fn say(&self, place: Place, event: Event) {
        self.with_club_retrying(move |club, now| club.say(&place, event.clone(), now))
            .await
            .ok();
    }

    /// Notes the parts of a message that are out, so that answers to them are understood at once.
    pub async fn part_sent(&self, notice: Notice, sent: Sent) {
        self.with_club(move |club, now| club.part_sent(&notice, &sent, now))
            .await
            .ok();
    }

    /// From now on, each turn is drawn while its move is being committed.
    pub async fn draw_turns_early(&self) {
        let pool = Arc::clone(&self.0.pool);
        let runtime = Handle::current();
        let listener = move |notice: &Notice| pool.give_head_start(notice, &runtime);
        let listen = |worker: &mut ClubWorker, _| worker.club.on_news_before_commit(listener);
        self.0.club.run(listen).await;
    }

    pub(super) async fn subscribe_to_computer_turns(&self) -> UnboundedReceiver<ComputerTurn> {
        self.with_worker(|worker, _| Ok(worker.subscribe_to_computer_turns()))
            .await
            .expect("it does not touch the database")
    }

    pub(super) async fn subscribe_to_outbox(
        &self,
        platform: Platform,
    ) -> UnboundedReceiver<ClaimedQueue> {
        self.with_worker(move |worker, _| Ok(worker.subscribe_to_outbox(platform)))
            .await
            .expect("it does not touch the database")
    }

    /// The next job of a claimed queue. `None` ends the claim.
    pub(super) async fn next_job(&self, platform: Platform, queue: String) -> Option<QueuedJob> {
        self.with_worker_retrying(move |worker, _| worker.next_job(platform, &queue))
            .await
            .ok()?
    }
}
