//! Drains the outbox: turns first and otherwise in order within each lane, and every lane on its own.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::Timestamp;
use tokio::task::JoinSet;

use super::{BackOff, Composed, Hub};
use crate::model::{Notice, Platform, QueuedJob};

/// Why an errand was not done. The reasons are for the log, so they hold no secrets and no chat.
#[derive(Debug)]
pub enum Undelivered {
    /// It may work later.
    NotNow(String),
    /// It gives way for this long, to whatever is more urgent by then.
    Yields(Duration),
    /// This errand will never work, but others may.
    Rejected(String),
    /// Nothing can be sent to this place any more.
    PlaceLost(String),
}

/// A notice's message with its attachment, for a courier to send. `largest_file` is in bytes.
pub async fn composed(
    hub: &Hub,
    notice: &Notice,
    largest_file: usize,
) -> Result<Composed, Undelivered> {
    let composed = hub
        .pool()
        .compose_errand(notice.clone(), largest_file)
        .await;
    composed.ok_or_else(|| Undelivered::Rejected("the message cannot be made".to_owned()))
}

/// A platform's way of doing errands.
pub trait Courier: Send + Sync + 'static {
    const PLATFORM: Platform;

    /// Returns the id of the message sent, if one was. With `tried_before`, an attempt may have worked unseen.
    fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        tried_before: bool,
    ) -> impl Future<Output = Result<Option<String>, Undelivered>> + Send;
}

/// Runs until it is dropped.
pub async fn drain_outbox<C: Courier>(hub: Hub, courier: Arc<C>) -> std::convert::Infallible {
    let (mut workers, began) = (JoinSet::new(), Timestamp::now());
    let first_errands = hub
        .insist_with_clerk(|clerk, _| Ok(clerk.first_errands(C::PLATFORM)))
        .await;
    let mut first_errands = first_errands.expect("it does not touch the database");
    while let Some((lane, first)) = first_errands.recv().await {
        while workers.try_join_next().is_some() {}
        workers.spawn(drain_lane(
            hub.clone(),
            Arc::clone(&courier),
            lane,
            first,
            began,
        ));
    }
    std::future::pending().await
}

async fn drain_lane<C: Courier>(
    hub: Hub,
    courier: Arc<C>,
    lane: String,
    first: QueuedJob,
    sender_began: Timestamp,
) {
    let gauges = hub.gauges().platform(C::PLATFORM);
    let mut tried = HashSet::new();
    let mut back_off = BackOff::default();
    let mut next = Some(first);
    while let Some(queued) = next {
        // After a power cut, any errand of the last run may have been done already.
        let tried_before = !tried.insert(queued.id) || queued.created_at < sender_began;
        match attempt(&hub, &courier, &queued, tried_before).await {
            Err(Undelivered::Yields(pause)) => tokio::time::sleep(pause).await,
            Err(Undelivered::NotNow(reason)) => {
                if back_off.is_first_failure() {
                    tracing::warn!(
                        lane = name_in_log(&queued),
                        reason,
                        "a message is delayed, and will be tried again"
                    );
                }
                gauges.errands_delayed.fetch_add(1, Relaxed);
                back_off.wait().await;
            }
            outcome => {
                gauges
                    .errands_done
                    .fetch_add(outcome.is_ok().into(), Relaxed);
                tried.remove(&queued.id);
                back_off = BackOff::default();
                if !settle(&hub, queued, outcome).await {
                    // The lane stays claimed, or its errand would be sent again and again.
                    return;
                }
            }
        }
        // One that failed may have been withdrawn or overtaken meanwhile.
        let lane = lane.clone();
        next = hub
            .insist_with_clerk(move |clerk, _| clerk.next_job(C::PLATFORM, &lane))
            .await
            .ok()
            .flatten();
    }
}

/// In a task of its own, so that a panic costs one errand and not the lane.
async fn attempt<C: Courier>(
    hub: &Hub,
    courier: &Arc<C>,
    queued: &QueuedJob,
    tried_before: bool,
) -> Result<Option<String>, Undelivered> {
    let (hub, courier, queued) = (hub.clone(), Arc::clone(courier), queued.clone());
    let attempt = tokio::spawn(async move { courier.deliver(&hub, &queued, tried_before).await });
    attempt
        .await
        .unwrap_or_else(|_| Err(Undelivered::Rejected("a fault in the program".to_owned())))
}

/// Takes an errand out of the outbox, with all that follows from how it went. False if even that fails.
async fn settle(
    hub: &Hub,
    queued: QueuedJob,
    outcome: Result<Option<String>, Undelivered>,
) -> bool {
    let (id, platform) = (queued.id, queued.job.place().platform);
    let noted = match outcome {
        Ok(message) => {
            hub.insist(move |club, now| club.job_done(&queued, message.as_deref(), now))
                .await
        }
        Err(Undelivered::PlaceLost(reason)) => {
            if !queued.job.place().is_direct() {
                tracing::warn!(
                    lane = name_in_log(&queued),
                    reason,
                    "the bot can no longer post in a channel"
                );
            }
            hub.insist(move |club, now| club.job_refused(&queued, now))
                .await
        }
        Err(other) => {
            if let Undelivered::Rejected(reason) = other {
                tracing::warn!(lane = name_in_log(&queued), reason, "a message was dropped");
            }
            hub.insist(move |club, now| club.job_rejected(platform, id, now))
                .await
        }
    };
    noted.is_ok() || hub.insist(move |club, _| club.forget_job(id)).await.is_ok()
}

/// A log outlives `/forget-me`, so it names no person.
fn name_in_log(queued: &QueuedJob) -> &str {
    let place = queued.job.place();
    if place.is_direct() {
        "private"
    } else {
        place.innermost()
    }
}
