//! A homeserver limits an account's messages across all its rooms. What it allows goes to turns first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::trouble::Trouble;
use crate::model::Urgency;

/// How long a message that gives way to a turn waits before it looks again.
pub const GIVING_WAY: Duration = Duration::from_millis(500);
const BETWEEN_WARNINGS: Duration = Duration::from_secs(3600);

pub struct Pacing {
    /// The turns that the limit is holding up.
    held_turns: AtomicUsize,
    warnings: DefaultDirectRateLimiter,
}

struct HeldTurn<'a>(&'a AtomicUsize);

impl<'a> HeldTurn<'a> {
    fn count_in(held_turns: &'a AtomicUsize) -> HeldTurn<'a> {
        held_turns.fetch_add(1, Relaxed);
        HeldTurn(held_turns)
    }
}

impl Drop for HeldTurn<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Pacing {
    pub fn new() -> Pacing {
        let quota = Quota::with_period(BETWEEN_WARNINGS).expect("the period is not zero");
        Pacing {
            held_turns: AtomicUsize::new(0),
            warnings: RateLimiter::direct(quota),
        }
    }

    pub fn must_give_way(&self, urgency: Urgency) -> bool {
        urgency > Urgency::Turn && self.held_turns.load(Relaxed) > 0
    }

    /// One attempt. The operator is told if the limit stops it.
    pub async fn try_once<T>(
        &self,
        attempt: impl IntoFuture<Output = Result<T, impl Into<Trouble>>>,
    ) -> Result<T, Trouble> {
        let outcome = attempt.await.map_err(Into::into);
        if matches!(outcome, Err(Trouble::TooFast(_))) && self.warnings.check().is_ok() {
            tracing::warn!(
                "the homeserver limits how fast the bot may send, so boards are late; on Synapse, lift that with \
                 POST /_synapse/admin/v1/users/BOT_USER_ID/override_ratelimit (see docs/operating.md)"
            );
        }
        outcome
    }

    /// Tries until the limit lets it through.
    pub async fn insist<T, E: Into<Trouble>, F: IntoFuture<Output = Result<T, E>>>(
        &self,
        urgency: Urgency,
        attempt: impl Fn() -> F,
    ) -> Result<T, Trouble> {
        let mut held = None;
        loop {
            while self.must_give_way(urgency) {
                tokio::time::sleep(GIVING_WAY).await;
            }
            let wait = match self.try_once(attempt()).await {
                Err(Trouble::TooFast(wait)) => wait,
                outcome => return outcome,
            };
            if urgency == Urgency::Turn {
                held.get_or_insert_with(|| HeldTurn::count_in(&self.held_turns));
            }
            tokio::time::sleep(wait).await;
        }
    }
}
