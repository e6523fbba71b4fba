//! Work done away from the club's thread: searching, reading files, looking up reports, drawing.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::JoinHandle;

use super::fairness::{Asker, FairQueue, QueueLimits, Ticket};
use super::head_starts::HeadStarts;
use crate::club;
use crate::coach::Coach;
use crate::model::{Event, MOST_SLOW_JOBS, Notice, Reach, Refusal};
use crate::store::{self, Store};
use crate::view::{self, Attachment, Message};

const MOST_SLOW_THREADS: usize = 8;
/// Two keep a core busy. More pictures at once would only wait, each with its canvas.
const QUICK_THREADS_PER_CORE: usize = 2;
const SLOW_LIMITS: QueueLimits = QueueLimits {
    each: MOST_SLOW_JOBS,
    // Half of the requests that may be under way, so that moves always find room.
    in_all: 128,
};
/// In bytes. A file is held in memory several times over on its way out.
const LARGEST_FILE: usize = 8 << 20;

/// The files to import that are in memory at once. Others wait to be downloaded.
const MOST_FILES_HELD: usize = 3;

/// A message with its picture drawn.
pub struct Composed {
    pub message: Message,
    pub attachment: Option<Attachment>,
}

pub struct Pool {
    pub(super) coach: Coach,
    database: PathBuf,
    /// For all that takes seconds.
    pub(super) slow: FairQueue,
    /// For the answers that take milliseconds.
    quick: FairQueue,
    /// For the messages that nobody asked for, such as turns.
    news_threads: Arc<Semaphore>,
    files_held: Semaphore,
    head_starts: HeadStarts<JoinHandle<Option<Composed>>>,
}

impl Pool {
    pub fn new(coach: Coach, database: &Path) -> Pool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let cores = cores.min(MOST_SLOW_THREADS + 1);
        // Slow work leaves one core for everything else, unless there is only one.
        let slow_threads = (cores - 1).max(1);
        let quick_threads = cores * QUICK_THREADS_PER_CORE;
        Pool {
            coach,
            database: database.to_owned(),
            slow: FairQueue::new(slow_threads, SLOW_LIMITS),
            quick: FairQueue::new(quick_threads, QueueLimits::NONE),
            news_threads: Arc::new(Semaphore::new(quick_threads)),
            files_held: Semaphore::new(MOST_FILES_HELD),
            head_starts: HeadStarts::new(),
        }
    }

    /// A place in the queue for slow work, or else why there is none.
    pub fn slow_ticket(&self, asker: Asker) -> Result<Ticket, Refusal> {
        self.slow.join(asker)
    }

    /// Leave to download a file, to be held until it has been read.
    pub async fn room_for_file(&self) -> Option<SemaphorePermit<'_>> {
        self.files_held.acquire().await.ok()
    }

    /// An answer that someone is waiting for. `largest_file` is the platform's limit, in bytes.
    pub async fn compose_answer(
        &self,
        mut notice: Notice,
        asker: Asker,
        largest_file: usize,
    ) -> Result<Composed, Refusal> {
        if is_only_text(&notice.event) {
            return compose_text(&notice).ok_or(Refusal::Trouble);
        }
        let ticket = self.queue_for(&mut notice.event).join(asker)?;
        let composed = ticket.run(self.composing(notice, largest_file)).await;
        composed.flatten().ok_or(Refusal::Trouble)
    }

    /// Begins to draw a turn that is about to be in the outbox, if a thread is free.
    pub fn give_head_start(&self, notice: &Notice, runtime: &Handle) {
        let is_turn = matches!(notice.event, Event::Turn { .. });
        if !is_turn || notice.place.reach == Reach::Answering {
            return;
        }
        let Ok(permit) = Arc::clone(&self.news_threads).try_acquire_owned() else {
            return;
        };
        let composing = self.composing(notice.clone(), LARGEST_FILE);
        let drawing = runtime.spawn_blocking(move || {
            let _permit = permit;
            composing()
        });
        self.head_starts.keep(notice.clone(), drawing);
    }

    /// A message from the outbox, which is never refused. `None` if it cannot be made.
    pub async fn compose_for_outbox(
        &self,
        mut notice: Notice,
        largest_file: usize,
    ) -> Option<Composed> {
        if is_only_text(&notice.event) {
            return compose_text(&notice);
        }
        if let Some(drawing) = self.head_starts.take(&notice) {
            return drawing.await.ok()?;
        }
        let Some(user) = notice.asker.clone() else {
            let _permit = self.news_threads.acquire().await;
            let composing = self.composing(notice, largest_file);
            return tokio::task::spawn_blocking(composing).await.ok()?;
        };
        let asker = (notice.place.platform, user);
        let ticket = self.queue_for(&mut notice.event).join_regardless(asker);
        ticket.run(self.composing(notice, largest_file)).await?
    }

    /// If the coach remembers the event's answer, that is filled in, which makes the work quick.
    fn queue_for(&self, event: &mut Event) -> &FairQueue {
        let is_one_page = matches!(event, Event::Report(report) if !report.is_export());
        if !event.is_slow() || is_one_page || self.coach.recall(event) {
            &self.quick
        } else {
            &self.slow
        }
    }

    /// The work of composing a notice, to be run on another thread.
    fn composing(
        &self,
        notice: Notice,
        largest_file: usize,
    ) -> impl FnOnce() -> Option<Composed> + use<> {
        let coach = self.coach.clone();
        let database = self.database.clone();
        move || {
            compose(notice, &coach, &database, largest_file.min(LARGEST_FILE))
                .inspect_err(|error| store::set_aside("a message that cannot be made", error))
                .ok()
        }
    }
}

fn compose(
    mut notice: Notice,
    coach: &Coach,
    database: &Path,
    largest_file: usize,
) -> Result<Composed, Box<dyn Error>> {
    if let Event::Report(_) = notice.event {
        let mut reader = Store::open_to_read(database)?;
        club::look_up(&mut reader, &mut notice.event, largest_file)?;
    }
    coach.complete(&mut notice.event)?;
    let message = view::render(&notice)?;
    Ok(Composed {
        attachment: message.attachment(),
        message,
    })
}

/// A line of text must get out even when every thread is taken.
fn is_only_text(event: &Event) -> bool {
    match event {
        Event::Refused(refusal) => refusal.game_shown().is_none(),
        Event::Done(_) => true,
        _ => false,
    }
}

fn compose_text(notice: &Notice) -> Option<Composed> {
    Some(Composed {
        message: view::render(notice).ok()?,
        attachment: None,
    })
}
