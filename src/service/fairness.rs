//! Sharing a few workers so that each person waits behind their own jobs, and behind at most one of anyone else's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use crate::model::{Platform, Refusal};

/// A platform, and its id for a person.
pub type Asker = (Platform, String);

#[derive(Clone)]
pub struct FairQueue(Arc<Shared>);

struct Shared {
    /// First come, first served. Only one job of each person's gets as far as waiting here.
    workers: Arc<Semaphore>,
    most_each: usize,
    most_in_all: usize,
    waiting: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    people: HashMap<Asker, OwnJobs>,
    limited: usize,
}

#[derive(Default)]
struct OwnJobs {
    /// Held by the job whose turn it is, and handed on in the order asked for.
    turn: Arc<tokio::sync::Mutex<()>>,
    all: usize,
    limited: usize,
}

/// A job's place in the queue, from being let in until it is dropped.
pub struct Ticket {
    queue: FairQueue,
    asker: Asker,
    is_limited: bool,
    own_turn: Arc<tokio::sync::Mutex<()>>,
}

/// A worker, for as long as this is held.
pub struct Worker {
    _permit: OwnedSemaphorePermit,
    _own_turn: OwnedMutexGuard<()>,
}

impl FairQueue {
    pub fn new(workers: usize, most_each: usize, most_in_all: usize) -> FairQueue {
        let workers = Arc::new(Semaphore::new(workers));
        FairQueue(Arc::new(Shared {
            workers,
            most_each,
            most_in_all,
            waiting: Mutex::default(),
        }))
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.0
            .waiting
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses at once a job that is past the person's limit, or the queue's.
    pub fn join(&self, asker: Asker) -> Result<Ticket, Refusal> {
        let mut waiting = self.waiting();
        if waiting
            .people
            .get(&asker)
            .is_some_and(|own| own.limited >= self.0.most_each)
        {
            return Err(Refusal::TooManyJobs {
                limit: self.0.most_each,
            });
        }
        if waiting.limited >= self.0.most_in_all {
            return Err(Refusal::Busy);
        }
        Ok(self.issue(&mut waiting, asker, true))
    }

    /// For work that has been promised, and whose amount is limited elsewhere.
    pub fn join_regardless(&self, asker: Asker) -> Ticket {
        self.issue(&mut self.waiting(), asker, false)
    }

    fn issue(&self, waiting: &mut Waiting, asker: Asker, is_limited: bool) -> Ticket {
        let own = waiting.people.entry(asker.clone()).or_default();
        own.all += 1;
        if is_limited {
            own.limited += 1;
            waiting.limited += 1;
        }
        Ticket {
            queue: self.clone(),
            asker,
            is_limited,
            own_turn: Arc::clone(&own.turn),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting().people.is_empty()
    }
}

impl Ticket {
    pub async fn worker(&self) -> Worker {
        let own_turn = Arc::clone(&self.own_turn).lock_owned().await;
        let permit = Arc::clone(&self.queue.0.workers)
            .acquire_owned()
            .await
            .expect("the semaphore is never closed");
        Worker {
            _permit: permit,
            _own_turn: own_turn,
        }
    }
}

impl Worker {
    /// Runs `work` off the async threads, and keeps the worker until it ends even if nobody waits for it any more.
    /// `None` if it panicked.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let job = move || {
            let _worker = self;
            work()
        };
        tokio::task::spawn_blocking(job).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let waiting = &mut *self.queue.waiting();
        let Some(own) = waiting.people.get_mut(&self.asker) else {
            return;
        };
        own.all -= 1;
        if self.is_limited {
            own.limited -= 1;
            waiting.limited -= 1;
        }
        if own.all == 0 {
            waiting.people.remove(&self.asker);
        }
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
        let queue = FairQueue::new(1, 4, 100);
        let served = Arc::new(Mutex::new(String::new()));
        let mut jobs = tokio::task::JoinSet::new();
        for name in ["a", "a", "a", "a", "b", "b", "c"] {
            let (ticket, served) = (queue.join(asker(name)).unwrap(), Arc::clone(&served));
            jobs.spawn(async move {
                let _worker = ticket.worker().await;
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
        let queue = FairQueue::new(1, 2, 3);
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
