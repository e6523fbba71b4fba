//! Which requests are taken on: each person's allowance, and the bot's own capacity.

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::fairness::{Asker, FairQueue, QueueLimits, Ticket};
use super::metrics::Metrics;
use crate::config::Limits;
use crate::model::{Command, Place, Refusal, Request};

/// A player may look at many pieces before moving one, and autocomplete asks on every key, so browsing has
/// an allowance of its own, this many times that for commands.
const BROWSING_FACTOR: NonZeroU32 = NonZeroU32::new(5).unwrap();
const MOST_PEOPLE_TRACKED: usize = 10_000;
/// The requests being answered. It takes many people to fill all the places.
const MOST_UNDER_WAY: QueueLimits = QueueLimits {
    each: 16,
    in_all: 256,
};
/// With this many of a platform's outbox queues waiting, the bot says that it is busy.
const MOST_QUEUES_WAITING: i64 = 1000;

pub struct Admission {
    metrics: Arc<Metrics>,
    /// Only its tickets are used: nobody waits here.
    under_way: FairQueue,
    commands_per_minute: NonZeroU32,
    commands: DefaultKeyedRateLimiter<Asker>,
    browsing: DefaultKeyedRateLimiter<Asker>,
    complaints: DefaultKeyedRateLimiter<UserInChannel>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct UserInChannel {
    channel: String,
    user: String,
}

impl Admission {
    pub fn new(limits: Limits, metrics: Arc<Metrics>) -> Admission {
        let commands_per_minute = limits.commands_per_minute;
        let browsing_per_minute = commands_per_minute.saturating_mul(BROWSING_FACTOR);
        Admission {
            metrics,
            under_way: FairQueue::new(0, MOST_UNDER_WAY),
            commands_per_minute,
            commands: RateLimiter::keyed(Quota::per_minute(commands_per_minute)),
            browsing: RateLimiter::keyed(Quota::per_minute(browsing_per_minute)),
            complaints: RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)),
        }
    }

    /// A place among the requests being answered, to be held until the answer is sent.
    pub fn enter(&self, asker: Asker) -> Result<Ticket, Refusal> {
        let (platform, _) = asker;
        let queues_waiting = self.metrics.queues_waiting.of(platform).get();
        let ticket = if queues_waiting < MOST_QUEUES_WAITING {
            self.under_way.join(asker)
        } else {
            Err(Refusal::Busy)
        };
        if let Err(Refusal::Busy) = ticket {
            self.metrics.busy.of(platform).inc();
        }
        ticket
    }

    pub fn is_nothing_under_way(&self) -> bool {
        self.under_way.is_empty()
    }

    /// Counts a request against its sender's allowance.
    pub fn admit(&self, request: &Request) -> Result<(), Refusal> {
        let allowances = if is_browsing(request) {
            &self.browsing
        } else {
            &self.commands
        };
        if allowances.len() > MOST_PEOPLE_TRACKED {
            allowances.retain_recent();
        }
        let asker = (request.place.platform, request.person.user.clone());
        let limit = self.commands_per_minute.get();
        allowances
            .check_key(&asker)
            .map_err(|_| Refusal::TooFast { limit })
    }

    /// Allows one complaint a minute to each person in each channel, and counts this one.
    pub fn may_complain(&self, place: &Place, user: &str) -> bool {
        let target = UserInChannel {
            channel: place.channel.clone(),
            user: user.to_owned(),
        };
        self.complaints.retain_recent();
        self.complaints.check_key(&target).is_ok()
    }
}

fn is_browsing(request: &Request) -> bool {
    let is_autocomplete = request.key.is_none();
    let only_looks = matches!(
        request.command,
        Ok(Command::Pick { .. }
            | Command::PickDrop { .. }
            | Command::Preview { .. }
            | Command::Study(..))
    );
    is_autocomplete || only_looks
}
