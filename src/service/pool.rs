//! The work that is done away from the club's thread: thinking, reading files, looking up reports and drawing.

use std::error::Error;
use std::path::{Path, PathBuf};

use tokio::sync::Semaphore;

use super::fairness::{Asker, FairQueue, Ticket};
use crate::club;
use crate::coach::Coach;
use crate::model::{Event, MOST_SLOW_JOBS, Notice, Refusal, Report};
use crate::store::{self, Store};
use crate::view::{self, Attachment, Message};

const MOST_THREADS: usize = 8;
/// Half of the requests that may be under way, so that moves always find room.
const MOST_SLOW_JOBS_IN_ALL: usize = 128;
/// In bytes. A file is held in memory several times over on its way out.
const LARGEST_FILE: usize = 8 << 20;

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
    /// For the outbox. Two for each core keep it busy; more pictures at once would only wait, each with its canvas.
    easels: Semaphore,
}

impl Pool {
    /// Slow work leaves one core for everything else, unless there is only one.
    pub fn new(coach: Coach, database: &Path) -> Pool {
        let cores = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MOST_THREADS + 1);
        Pool {
            coach,
            database: database.to_owned(),
            slow: FairQueue::new((cores - 1).max(1), MOST_SLOW_JOBS, MOST_SLOW_JOBS_IN_ALL),
            quick: FairQueue::new(2 * cores, usize::MAX, usize::MAX),
            easels: Semaphore::new(2 * cores),
        }
    }

    /// A place in the queue for slow work, or else why there is none.
    pub fn slow_ticket(&self, asker: Asker) -> Result<Ticket, Refusal> {
        self.slow.join(asker)
    }

    /// An answer that someone is waiting for. `largest_file` is the platform's limit, in bytes.
    pub async fn compose_answer(
        &self,
        mut notice: Notice,
        asker: Asker,
        largest_file: usize,
    ) -> Result<Composed, Refusal> {
        if is_only_text(&notice.event) {
            return text_only(&notice).ok_or(Refusal::Trouble);
        }
        let queue = self.queue_for(&mut notice.event);
        let ticket = queue.join(asker)?;
        ticket
            .worker()
            .await
            .run(self.job(notice, largest_file))
            .await
            .flatten()
            .ok_or(Refusal::Trouble)
    }

    /// A message from the outbox, which is never refused. `None` if it cannot be made.
    pub async fn compose_errand(
        &self,
        mut notice: Notice,
        largest_file: usize,
    ) -> Option<Composed> {
        if is_only_text(&notice.event) {
            return text_only(&notice);
        }
        let Some(user) = notice.asker.clone() else {
            let _easel = self.easels.acquire().await;
            return tokio::task::spawn_blocking(self.job(notice, largest_file))
                .await
                .ok()?;
        };
        let ticket = self
            .queue_for(&mut notice.event)
            .join_regardless((notice.place.platform, user));
        ticket
            .worker()
            .await
            .run(self.job(notice, largest_file))
            .await?
    }

    fn queue_for(&self, event: &mut Event) -> &FairQueue {
        let is_standings = matches!(
            event,
            Event::Report(Report::Leaderboard(..) | Report::Profile(..))
        );
        if event.is_slow() && !is_standings && !self.coach.recall(event) {
            &self.slow
        } else {
            &self.quick
        }
    }

    fn job(
        &self,
        mut notice: Notice,
        largest_file: usize,
    ) -> impl FnOnce() -> Option<Composed> + use<> {
        let (coach, database) = (self.coach.clone(), self.database.clone());
        move || {
            let mut compose = || -> Result<Composed, Box<dyn Error>> {
                if let Event::Report(_) = notice.event {
                    let mut reader = Store::open_to_read(&database)?;
                    club::look_up(
                        &mut reader,
                        &mut notice.event,
                        largest_file.min(LARGEST_FILE),
                    )?;
                }
                coach.complete(&mut notice.event)?;
                let message = view::render(&notice)?;
                Ok(Composed {
                    attachment: message.attachment(),
                    message,
                })
            };
            compose()
                .inspect_err(|error| store::set_aside("a message that cannot be made", error))
                .ok()
        }
    }
}

/// These are a line of text, and must get out even when every thread is taken.
fn is_only_text(event: &Event) -> bool {
    matches!(event, Event::Refused(_) | Event::Done(_))
        && !matches!(event, Event::Refused(Refusal::Compelled { .. }))
}

fn text_only(notice: &Notice) -> Option<Composed> {
    view::render(notice).ok().map(|message| Composed {
        message,
        attachment: None,
    })
}
