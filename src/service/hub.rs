//! The club, shared between tasks and kept off the async threads.

use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use jiff::Timestamp;
use tokio::sync::mpsc::UnboundedReceiver;

use super::BackOff;
use super::clerk::{Clerk, Counter};
use super::fairness::{Asker, FairQueue, Ticket};
use super::monitoring::Gauges;
use super::pool::Pool;
use crate::club::{self, Club, Extent, Response};
use crate::coach::Coach;
use crate::config::Limits;
use crate::model::{Command, ComputerTurn, Place, Platform, Refusal, Request};
use crate::store;

/// A move by the picker takes several taps, and autocomplete asks on every key, so looking has its own allowance.
const LOOKS_PER_COMMAND: NonZeroU32 = NonZeroU32::new(5).unwrap();
const MOST_PEOPLE_TRACKED: usize = 10_000;
/// Past either of these the bot says that it is busy: the requests being answered, and the channels that wait for a
/// message.
const MOST_UNDER_WAY: usize = 256;
const MOST_LANES: usize = 1000;
/// So that it takes many people to fill all the places.
const MOST_UNDER_WAY_EACH: usize = 16;

/// Short, since clocks run again as soon as the database is back, and a move may be waiting for it.
const LONGEST_DATABASE_PAUSE: Duration = Duration::from_secs(2);

type Throttle = DefaultKeyedRateLimiter<Asker>;

/// The cause has been logged.
#[derive(Debug)]
pub struct Failed {
    may_pass: bool,
}

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    counter: Counter,
    pool: Pool,
    gauges: Arc<Gauges>,
    /// Only its tickets are used: nobody waits here.
    under_way: FairQueue,
    commands_per_minute: NonZeroU32,
    commands: Throttle,
    looks: Throttle,
}

impl Hub {
    pub fn new(club: Club, coach: Coach, limits: Limits, database: &Path) -> std::io::Result<Hub> {
        let (commands_per_minute, gauges) = (limits.commands_per_minute, Arc::default());
        Ok(Hub(Arc::new(Shared {
            counter: Counter::open(club, Arc::clone(&gauges))?,
            pool: Pool::new(coach, database),
            gauges,
            under_way: FairQueue::new(0, MOST_UNDER_WAY_EACH, MOST_UNDER_WAY),
            commands_per_minute,
            commands: RateLimiter::keyed(Quota::per_minute(commands_per_minute)),
            looks: RateLimiter::keyed(Quota::per_minute(
                commands_per_minute.saturating_mul(LOOKS_PER_COMMAND),
            )),
        })))
    }

    pub fn pool(&self) -> &Pool {
        &self.0.pool
    }

    pub fn gauges(&self) -> &Gauges {
        &self.0.gauges
    }

    pub fn shared_gauges(&self) -> Arc<Gauges> {
        Arc::clone(&self.0.gauges)
    }

    /// A place among the requests being answered, to be held until the answer is sent.
    pub fn enter(&self, asker: Asker) -> Result<Ticket, Refusal> {
        let gauges = self.gauges().platform(asker.0);
        let ticket = if gauges.lanes.load(Relaxed) < MOST_LANES {
            self.0.under_way.join(asker)
        } else {
            Err(Refusal::Busy)
        };
        if let Err(Refusal::Busy) = ticket {
            gauges.busy.fetch_add(1, Relaxed);
        }
        ticket
    }

    pub fn is_idle(&self, platforms: &[Platform]) -> bool {
        let is_sent =
            |&platform: &Platform| self.gauges().platform(platform).lanes.load(Relaxed) == 0;
        self.0.under_way.is_empty() && platforms.iter().all(is_sent)
    }

    /// Runs `work` with the club to itself. If it panics, its transaction is undone and the club goes on.
    pub async fn with_club<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Club, Timestamp) -> Result<T, club::Error> + Send + 'static,
    ) -> Result<T, Failed> {
        self.with_clerk(|clerk, now| work(&mut clerk.club, now))
            .await
    }

    async fn with_clerk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Clerk, Timestamp) -> Result<T, club::Error> + Send + 'static,
    ) -> Result<T, Failed> {
        let failed = match self.0.counter.ask(work).await {
            Some(Ok(value)) => return Ok(value),
            Some(Err(error)) if error.may_pass() => {
                tracing::error!("{error}");
                self.gauges().database_failed();
                Failed { may_pass: true }
            }
            Some(Err(error)) => {
                store::set_aside("a piece of work", error);
                Failed { may_pass: false }
            }
            None => {
                store::set_aside("a piece of work", "it was ended by a fault in the program");
                Failed { may_pass: false }
            }
        };
        self.gauges().failures.fetch_add(1, Relaxed);
        Err(failed)
    }

    /// For what must not be skipped: tries again while the database is busy, full or out of reach. Any other fault
    /// would only come again.
    pub async fn insist<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Club, Timestamp) -> Result<T, club::Error> + Clone + Send + 'static,
    ) -> Result<T, Failed> {
        self.insist_with_clerk(move |clerk, now| work(&mut clerk.club, now))
            .await
    }

    pub(super) async fn insist_with_clerk<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Clerk, Timestamp) -> Result<T, club::Error> + Clone + Send + 'static,
    ) -> Result<T, Failed> {
        let mut back_off = BackOff::up_to(LONGEST_DATABASE_PAUSE);
        loop {
            match self.with_clerk(work.clone()).await {
                Err(Failed { may_pass: true }) => back_off.wait().await,
                outcome => return outcome,
            }
        }
    }

    /// Counts a request against its sender's allowance.
    pub fn admit(&self, request: &Request) -> Result<(), Refusal> {
        let browses = matches!(
            request.command,
            Ok(Command::Pick { .. } | Command::Preview { .. } | Command::Study(..))
        ) || request.key.is_none();
        let throttle = if browses {
            &self.0.looks
        } else {
            &self.0.commands
        };
        if throttle.len() > MOST_PEOPLE_TRACKED {
            throttle.retain_recent();
        }
        let allowed = throttle.check_key(&(request.place.platform, request.person.user.clone()));
        allowed.map_err(|_| Refusal::TooFast {
            limit: self.0.commands_per_minute.get(),
        })
    }

    /// `None` if the request has been handled before.
    pub async fn handle(&self, request: Request) -> Result<Option<Response>, Failed> {
        let platform = request.place.platform;
        self.timed(
            platform,
            self.with_club(move |club, now| club.handle(&request, now)),
        )
        .await
    }

    /// For a platform whose answers go through the outbox, where a request can wait for the database.
    pub async fn handle_or_apologise(&self, request: Request) {
        let apology = Request {
            command: Err(Refusal::Trouble),
            in_reply_to: None,
            ..request.clone()
        };
        let handled = self.timed(
            apology.place.platform,
            self.insist(move |club, now| club.handle(&request, now)),
        );
        if handled.await.is_err() {
            self.insist(move |club, now| club.handle(&apology, now))
                .await
                .ok();
        }
    }

    async fn timed<T>(&self, platform: Platform, request: impl Future<Output = T>) -> T {
        let began = std::time::Instant::now();
        let response = request.await;
        let gauges = self.gauges().platform(platform);
        gauges.requests.fetch_add(1, Relaxed);
        gauges
            .request_microseconds
            .fetch_add(began.elapsed().as_micros() as usize, Relaxed);
        response
    }

    /// The time since the platform's clocks were last known to be fair is given back.
    pub async fn went_down(&self, platform: Platform) {
        self.0
            .counter
            .ask(move |clerk, _| clerk.club.went_down(platform))
            .await;
    }

    pub async fn place_lost(&self, place: Place, extent: Extent) {
        self.insist(move |club, now| club.place_lost(&place, extent, now))
            .await
            .ok();
    }

    /// Each turn that the computer has to play, from now on.
    pub(super) async fn thoughts(&self) -> UnboundedReceiver<ComputerTurn> {
        self.with_clerk(|clerk, _| Ok(clerk.thoughts()))
            .await
            .expect("it does not touch the database")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::tests::Chat;
    use crate::model::Event;

    #[tokio::test]
    async fn a_panic_ends_only_its_own_request_and_changes_nothing() {
        let chat = Chat::playing("atoms");
        let [resign, games] = [Command::Resign(Default::default()), Command::Games]
            .map(|command| chat.request("ann", Ok(command)));
        let hub = Hub::new(
            chat.club,
            Coach::default(),
            Limits::default(),
            Path::new("unused"),
        )
        .unwrap();
        // Trying again would only panic again, so even this gives up.
        assert!(
            hub.insist(move |club, now| club.panic_after(&resign, now))
                .await
                .is_err()
        );
        let reply = hub.handle(games).await.unwrap().unwrap().reply;
        assert!(matches!(reply.event, Event::Games { listings, .. } if listings.len() == 1));
    }
}
