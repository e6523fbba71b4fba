//! The one thread that runs the club's worker, and the way to give it work.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use jiff::Timestamp;
use tokio::sync::oneshot;

use super::worker::ClubWorker;

type Work = Box<dyn FnOnce(&mut ClubWorker) + Send>;

/// Work is done in the order given. Dropping the handle waits until the database is closed.
pub struct ClubHandle {
    // Dropped first, which lets the thread end.
    sender: mpsc::Sender<Work>,
    _thread: JoinOnDrop,
}

impl ClubHandle {
    pub fn spawn(mut worker: ClubWorker) -> std::io::Result<ClubHandle> {
        let (sender, receiver) = mpsc::channel::<Work>();
        let run = move || {
            for work in receiver {
                // A panic undoes its own transaction, and has been logged.
                catch_unwind(AssertUnwindSafe(|| work(&mut worker))).ok();
            }
        };
        let thread = thread::Builder::new().name("club".to_owned()).spawn(run)?;
        Ok(ClubHandle {
            sender,
            _thread: JoinOnDrop(Some(thread)),
        })
    }

    /// `None` if `work` panicked. It is skipped if nobody waits for it when its turn comes.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut ClubWorker, Timestamp) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, outcome) = oneshot::channel();
        let work_and_reply = move |worker: &mut ClubWorker| {
            if reply.is_closed() {
                return;
            }
            let now = Timestamp::now();
            worker.begin_work(now);
            let outcome = work(worker, now);
            // Before the reply, so that the bot never seems idle between a request and its news.
            dispatch(worker);
            reply.send(outcome).ok();
        };
        self.sender.send(Box::new(work_and_reply)).ok()?;
        outcome.await.ok()
    }
}

/// The work is stored by now, so no fault here may keep its reply back.
fn dispatch(worker: &mut ClubWorker) {
    if let Ok(Err(error)) = catch_unwind(AssertUnwindSafe(|| worker.dispatch())) {
        tracing::error!("{error}");
    }
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            thread.join().ok();
        }
    }
}
