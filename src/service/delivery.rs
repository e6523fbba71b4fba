//! Drains the outbox: every queue on its own, turns first and otherwise in order.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff};
use jiff::Timestamp;
use tokio::task::JoinSet;

use super::hub::{Hub, WorkFailed};
use super::pool::Composed;
use super::retry::back_off;
use super::worker::ClaimedQueue;
use crate::model::{Notice, Platform, QueuedJob, Sent};

/// Why an outbox job was not done. The reasons are for the log, so they hold no secrets or chat.
#[derive(Debug)]
pub enum DeliveryError {
    /// It may work later.
    Transient(String),
    /// It gives way for this long, to whatever is more urgent by then.
    RetryAfter(Duration),
    /// This job will never work, but others may.
    Rejected(String),
    /// Nothing can be sent to this place any more.
    PlaceLost(String),
}

/// A platform's way of delivering outbox jobs.
pub trait Delivery: Send + Sync + 'static {
    const PLATFORM: Platform;

    /// With `tried_before`, an earlier attempt may have worked unseen.
    fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        tried_before: bool,
    ) -> impl Future<Output = Result<Sent, DeliveryError>> + Send;
}

/// A notice's message with its attachment, ready to deliver. `largest_file` is in bytes.
pub async fn composed(
    hub: &Hub,
    notice: &Notice,
    largest_file: usize,
) -> Result<Composed, DeliveryError> {
    hub.pool()
        .compose_for_outbox(notice.clone(), largest_file)
        .await
        .ok_or_else(|| DeliveryError::Rejected("the message cannot be made".to_owned()))
}

/// Runs until it is dropped.
pub async fn drain_outbox<C: Delivery>(hub: Hub, delivery: Arc<C>) -> Infallible {
    let began = Timestamp::now();
    let mut tasks = JoinSet::new();
    let mut queues = hub.subscribe_to_outbox(C::PLATFORM).await;
    while let Some(queue) = queues.recv().await {
        // Finished tasks stay in the set until they are joined.
        while tasks.try_join_next().is_some() {}
        let drain = QueueDrain {
            hub: hub.clone(),
            delivery: Arc::clone(&delivery),
            began,
            tried: HashSet::new(),
            pauses: None,
        };
        tasks.spawn(drain.run(queue));
    }
    std::future::pending().await
}

/// Delivers one queue's jobs until it is empty.
struct QueueDrain<C> {
    hub: Hub,
    delivery: Arc<C>,
    /// When the platform's deliveries began in this run.
    began: Timestamp,
    /// The ids of the jobs that have been tried and are still in the outbox.
    tried: HashSet<i64>,
    /// Set during a run of failures.
    pauses: Option<ExponentialBackoff>,
}

impl<C: Delivery> QueueDrain<C> {
    async fn run(mut self, queue: ClaimedQueue) {
        let mut next = Some(queue.first_job);
        while let Some(queued) = next {
            if self.deliver(queued).await.is_err() {
                // The queue stays claimed, or its job would be sent again and again.
                return;
            }
            // A job that failed may have been withdrawn or overtaken meanwhile.
            next = self.hub.next_job(C::PLATFORM, queue.name.clone()).await;
        }
    }

    /// Makes one attempt, and then either pauses or takes the job out of the outbox.
    async fn deliver(&mut self, queued: QueuedJob) -> Result<(), WorkFailed> {
        let id = queued.id;
        let recorded = match self.attempt(&queued).await {
            Ok(sent) => self.record_done(queued, sent).await,
            Err(DeliveryError::PlaceLost(reason)) => self.record_place_lost(queued, &reason).await,
            Err(DeliveryError::Rejected(reason)) => self.record_rejected(&queued, &reason).await,
            Err(DeliveryError::Transient(reason)) => {
                self.pause_after_failure(&queued, &reason).await;
                return Ok(());
            }
            Err(DeliveryError::RetryAfter(pause)) => {
                tokio::time::sleep(pause).await;
                return Ok(());
            }
        };
        self.tried.remove(&id);
        self.pauses = None;
        if recorded.is_err() {
            self.hub
                .with_club_retrying(move |club, _| club.forget_job(id))
                .await?;
        }
        Ok(())
    }

    /// Runs in a task of its own, so that a panic costs one job and not the queue.
    async fn attempt(&mut self, queued: &QueuedJob) -> Result<Sent, DeliveryError> {
        let is_repeat = !self.tried.insert(queued.id);
        // After a power cut, any job of the last run may have been done already.
        let tried_before = is_repeat || queued.created_at < self.began;

        let hub = self.hub.clone();
        let delivery = Arc::clone(&self.delivery);
        let queued = queued.clone();
        let task = tokio::spawn(async move { delivery.deliver(&hub, &queued, tried_before).await });
        task.await
            .unwrap_or_else(|_| Err(DeliveryError::Rejected("a fault in the program".to_owned())))
    }

    async fn pause_after_failure(&mut self, queued: &QueuedJob, reason: &str) {
        if self.pauses.is_none() {
            warn_about(
                queued,
                reason,
                "a message is delayed, and will be tried again",
            );
        }
        self.hub.metrics().jobs_delayed.of(C::PLATFORM).inc();
        let pauses = self.pauses.get_or_insert_with(|| back_off().build());
        let pause = pauses.next().expect("the pauses never end");
        tokio::time::sleep(pause).await;
    }

    async fn record_done(&self, queued: QueuedJob, sent: Sent) -> Result<(), WorkFailed> {
        self.hub.metrics().jobs_done.of(C::PLATFORM).inc();
        self.hub
            .with_club_retrying(move |club, now| club.job_done(&queued, &sent, now))
            .await
    }

    async fn record_place_lost(&self, queued: QueuedJob, reason: &str) -> Result<(), WorkFailed> {
        if !queued.job.place().is_direct() {
            warn_about(&queued, reason, "the bot can no longer post in a channel");
        }
        self.hub
            .with_club_retrying(move |club, now| club.job_refused(&queued, now))
            .await
    }

    async fn record_rejected(&self, queued: &QueuedJob, reason: &str) -> Result<(), WorkFailed> {
        warn_about(queued, reason, "a message was dropped");
        let id = queued.id;
        self.hub
            .with_club_retrying(move |club, now| club.job_rejected(C::PLATFORM, id, now))
            .await
    }
}

fn warn_about(queued: &QueuedJob, reason: &str, what_happened: &str) {
    let place = queued.job.place();
    // A log outlives `/forget-me`, so it names no person.
    let queue = if place.is_direct() {
        "private"
    } else {
        place.innermost()
    };
    // Operators' scripts know a queue as the JSON log's field `lane`, so that name stays.
    tracing::warn!(lane = queue, reason, "{what_happened}");
}
