//! A homeserver limits an account's messages across all its rooms. Turns get first what it allows.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::error::MatrixError;
use crate::model::Urgency;

/// How long a message that gives way to a turn waits before it looks again.
pub const GIVE_WAY_PAUSE: Duration = Duration::from_millis(500);
const TIME_BETWEEN_WARNINGS: Duration = Duration::from_secs(3600);

pub struct Pacing {
    /// The turns that the limit is holding up.
    held_turns: AtomicUsize,
    warnings: DefaultDirectRateLimiter,
}

impl Pacing {
    pub fn new() -> Pacing {
        let quota = Quota::with_period(TIME_BETWEEN_WARNINGS).expect("the period is not zero");
        Pacing {
            held_turns: AtomicUsize::new(0),
            warnings: RateLimiter::direct(quota),
        }
    }

    pub fn must_give_way(&self, urgency: Urgency) -> bool {
        urgency != Urgency::Turn && self.held_turns.load(Relaxed) > 0
    }

    /// Makes one attempt. The operator is told if the limit stops it.
    pub async fn try_once<T>(
        &self,
        attempt: impl IntoFuture<Output = Result<T, impl Into<MatrixError>>>,
    ) -> Result<T, MatrixError> {
        let outcome = attempt.await.map_err(Into::into);
        let is_limited = outcome.as_ref().is_err_and(MatrixError::is_rate_limit);
        if is_limited && self.warnings.check().is_ok() {
            tracing::warn!(
                "the homeserver limits how fast the bot may send, so boards are late; on Synapse, \
                 lift that with POST /_synapse/admin/v1/users/BOT_USER_ID/override_ratelimit \
                 (see docs/operating.md)"
            );
        }
        outcome
    }

    /// Tries until the limit lets it through, giving way to any turn that is held up meanwhile.
    pub async fn try_until_allowed<T, E, F>(
        &self,
        urgency: Urgency,
        attempt: impl Fn() -> F,
    ) -> Result<T, MatrixError>
    where
        E: Into<MatrixError>,
        F: IntoFuture<Output = Result<T, E>>,
    {
        let mut held_turn = None;
        loop {
            while self.must_give_way(urgency) {
                tokio::time::sleep(GIVE_WAY_PAUSE).await;
            }
            let wait = match self.try_once(attempt()).await {
                Err(MatrixError::RateLimited(wait)) => wait,
                outcome => return outcome,
            };
            if urgency == Urgency::Turn {
                held_turn.get_or_insert_with(|| HeldTurn::count_in(&self.held_turns));
            }
            tokio::time::sleep(wait).await;
        }
    }
}

/// Counts one turn as held up, until it is dropped.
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
