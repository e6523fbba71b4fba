//! Shares a few threads, so that a person's job waits behind their own and behind at most one of
//! each other person's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use crate::model::{Platform, Refusal};

/// A platform, and its id for a person.
pub type Asker = (Platform, String);

/// How many jobs may be in a queue at once.
#[derive(Clone, Copy)]
pub struct QueueLimits {
    /// Of one person's.
    pub each: usize,
    pub in_all: usize,
}

impl QueueLimits {
    pub const NONE: QueueLimits = QueueLimits {
        each: usize::MAX,
        in_all: usize::MAX,
    };
}

#[derive(Clone)]
pub struct FairQueue {
    /// First come, first served. Only one job of each person's gets as far as waiting here.
    threads: Arc<Semaphore>,
    limits: QueueLimits,
    tickets: Arc<Mutex<IssuedTickets>>,
}

#[derive(Default)]
struct IssuedTickets {
    by_asker: HashMap<Asker, OwnTickets>,
    /// How many count towards the limits.
    limited: usize,
}

/// One person's share of the tickets.
#[derive(Default)]
struct OwnTickets {
    /// Held by the job whose turn it is, and handed on in the order asked for.
    turn: Arc<tokio::sync::Mutex<()>>,
    all: usize,
    limited: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum TicketKind {
    Limited,
    Promised,
}

impl FairQueue {
    pub fn new(threads: usize, limits: QueueLimits) -> FairQueue {
        FairQueue {
            threads: Arc::new(Semaphore::new(threads)),
            limits,
            tickets: Arc::default(),
        }
    }

    /// Refuses at once a job that is past the person's limit, or the queue's.
    pub fn join(&self, asker: Asker) -> Result<Ticket, Refusal> {
        let mut tickets = self.tickets();
        let limit = self.limits.each;
        if let Some(own) = tickets.by_asker.get(&asker)
            && own.limited >= limit
        {
            return Err(Refusal::TooManyJobs { limit });
        }
        if tickets.limited >= self.limits.in_all {
            return Err(Refusal::Busy);
        }
        Ok(self.issue(&mut tickets, asker, TicketKind::Limited))
    }

    /// For work that has been promised, and whose amount is limited elsewhere.
    pub fn join_regardless(&self, asker: Asker) -> Ticket {
        self.issue(&mut self.tickets(), asker, TicketKind::Promised)
    }

    pub fn is_empty(&self) -> bool {
        self.tickets().by_asker.is_empty()
    }

    fn tickets(&self) -> MutexGuard<'_, IssuedTickets> {
        self.tickets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn issue(&self, tickets: &mut IssuedTickets, asker: Asker, kind: TicketKind) -> Ticket {
        let own = tickets.by_asker.entry(asker.clone()).or_default();
        own.all += 1;
        if kind == TicketKind::Limited {
            own.limited += 1;
            tickets.limited += 1;
        }
        Ticket {
            queue: self.clone(),
            asker,
            kind,
            own_turn: Arc::clone(&own.turn),
        }
    }
}

/// A job's place in the queue, from being let in until it is dropped.
pub struct Ticket {
    queue: FairQueue,
    asker: Asker,
    kind: TicketKind,
    own_turn: Arc<tokio::sync::Mutex<()>>,
}

impl Ticket {
    /// Waits for the job's turn among its asker's own, and then for a thread.
    pub async fn worker(&self) -> ThreadPermit {
        let own_turn = Arc::clone(&self.own_turn).lock_owned().await;
        let thread = Arc::clone(&self.queue.threads).acquire_owned().await;
        ThreadPermit {
            _thread: thread.expect("the semaphore is never closed"),
            _own_turn: own_turn,
        }
    }

    /// Waits for a thread, and runs `work` on it. `None` if it panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.worker().await.run(work).await
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let tickets = &mut *self.queue.tickets();
        let Some(own) = tickets.by_asker.get_mut(&self.asker) else {
            return;
        };
        own.all -= 1;
        if self.kind == TicketKind::Limited {
            own.limited -= 1;
            tickets.limited -= 1;
        }
        if own.all == 0 {
            tickets.by_asker.remove(&self.asker);
        }
    }
}

/// One of a queue's threads, for as long as this is held.
pub struct ThreadPermit {
    _thread: OwnedSemaphorePermit,
    _own_turn: OwnedMutexGuard<()>,
}

impl ThreadPermit {
    /// Runs `work` off the async threads. `None` if it panicked.
    ///
    /// The permit is held until the work ends, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let job = move || {
            let _permit = self;
            work()
        };
        tokio::task::spawn_blocking(job).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asker(name: &str) -> Asker {
        (Platform::Discord, name.to_owned())
    }

    #[tokio::test]
    async fn people_take_turns_however_much_one_asks_for() {
        let limits = QueueLimits {
            each: 4,
            in_all: 100,
        };
        let queue = FairQueue::new(1, limits);
        let served = Arc::new(Mutex::new(String::new()));
        let mut jobs = tokio::task::JoinSet::new();
        for name in ["a", "a", "a", "a", "b", "b", "c"] {
            let ticket = queue.join(asker(name)).unwrap();
            let served = Arc::clone(&served);
            jobs.spawn(async move {
                let _permit = ticket.worker().await;
                tokio::task::yield_now().await;
                served.lock().unwrap().push_str(name);
            });
        }
        jobs.join_all().await;
        assert_eq!(*served.lock().unwrap(), "abcabaa");
        assert!(queue.is_empty());
    }

    #[test]
    fn only_the_person_who_asks_for_too_much_is_refused() {
        let queue = FairQueue::new(1, QueueLimits { each: 2, in_all: 3 });
        let _promised = [(); 5].map(|()| queue.join_regardless(asker("a")));
        let mut tickets = vec![
            queue.join(asker("a")).unwrap(),
            queue.join(asker("a")).unwrap(),
        ];
        assert_eq!(
            queue.join(asker("a")).err(),
            Some(Refusal::TooManyJobs { limit: 2 })
        );
        tickets.push(queue.join(asker("b")).unwrap());
        assert_eq!(queue.join(asker("c")).err(), Some(Refusal::Busy));
        tickets.swap_remove(0);
        assert!(queue.join(asker("a")).is_ok());
    }
}
