//! Discord's rate limits: each route's, the whole bot's, and the one on refused requests.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serenity::http::{Ratelimit, RatelimitInfo, RatelimitingBucket, Request, Route};
use tokio::time::Instant;

/// What Discord allows a bot that has not asked for more.
const USUAL_REQUESTS_PER_SECOND: u32 = 50;
/// At most 5,000 in ten minutes: half of the 401s, 403s and 429s that get an address banned.
const REFUSALS: Quota =
    Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(2000).unwrap());
const PAUSE_AFTER_TOO_MANY_REFUSALS: Duration = Duration::from_secs(60);
/// Past this many buckets, those that no request is using are forgotten.
const MOST_BUCKETS: usize = 5_000;

/// The limit of one route, or of several that Discord counts together.
#[derive(Clone, Default)]
pub struct Bucket(Arc<tokio::sync::Mutex<Ratelimit>>);

impl Bucket {
    /// Notes what the response's headers say is left.
    pub async fn update(&self, request: &Request<'_>, response: &reqwest::Response) {
        let trusts_our_clock = false;
        let mut limit = self.0.lock().await;
        let updated = limit.post_hook(response, request, &ignore_wait, trusts_our_clock);
        // With headers that cannot be read, the next 429 sets the pace.
        updated.await.ok();
    }
}

/// serenity reports each wait to a callback.
fn ignore_wait(_: RatelimitInfo) {}

pub struct RateLimits {
    buckets: Mutex<HashMap<RatelimitingBucket, Bucket>>,
    requests: DefaultDirectRateLimiter,
    refusals: DefaultDirectRateLimiter,
    paused_until: Mutex<Instant>,
}

impl RateLimits {
    pub fn new(requests_per_second: Option<NonZeroU32>) -> RateLimits {
        // The steady rate and a burst together stay within the limit in any second.
        let limit = requests_per_second.map_or(USUAL_REQUESTS_PER_SECOND, NonZeroU32::get);
        let burst = limit / 5;
        let steady = limit - burst;
        let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_second(at_least_one(steady)).allow_burst(at_least_one(burst));
        RateLimits {
            buckets: Mutex::default(),
            requests: RateLimiter::direct(quota),
            refusals: RateLimiter::direct(REFUSALS),
            paused_until: Mutex::new(Instant::now()),
        }
    }

    pub fn bucket(&self, route: &Route<'_>) -> Bucket {
        let mut buckets = lock(&self.buckets);
        if buckets.len() > MOST_BUCKETS {
            buckets.retain(|_, bucket| Arc::strong_count(&bucket.0) > 1);
        }
        let bucket = buckets.entry(route.ratelimiting_bucket()).or_default();
        bucket.clone()
    }

    /// Waits until both the request's bucket and the bot's own limit allow it.
    pub async fn wait_for_turn(&self, bucket: &Bucket, request: &Request<'_>) {
        bucket.0.lock().await.pre_hook(request, &ignore_wait).await;
        loop {
            let until = *lock(&self.paused_until);
            tokio::time::sleep_until(until).await;
            self.requests.until_ready().await;
            let was_paused_again = *lock(&self.paused_until) != until;
            if !was_paused_again {
                return;
            }
        }
    }

    /// Counts a refusal that brings a ban nearer, and pauses all requests if there are too many.
    pub fn count_refusal(&self) {
        if self.refusals.check().is_err() {
            self.pause_all(PAUSE_AFTER_TOO_MANY_REFUSALS);
        }
    }

    pub fn pause_all(&self, pause: Duration) {
        let mut until = lock(&self.paused_until);
        *until = (*until).max(Instant::now() + pause);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
