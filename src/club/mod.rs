//! Challenges, turns, deadlines and ratings: a typed request in, typed events out. The clock is passed in.

mod admin;
mod challenges;
mod clocks;
mod conditions;
mod delivery;
mod desk;
mod export;
mod finding;
mod importing;
mod looking;
mod offers;
mod places;
mod practice;
mod privacy;
mod ratings;
mod rebuild;
mod repeats;
mod replies;
mod rooms;
mod session;
mod settings;
mod standings;
mod study;
#[cfg(test)]
pub mod tests;
mod turns;
mod vacations;

use std::collections::{HashMap, HashSet};

use desk::UnitOfWork;
use jiff::Timestamp;
pub use places::Extent;
use privacy::Erasure;
use rebuild::Rebuild;
use session::Session;
use standings::Standings;

use crate::config::Limits;
use crate::model::{Command, Event, Notice, Platform, Refusal, Report, Request};
use crate::rules::NotLegal;
use crate::store::{self, Store};

const LONGEST_LANE: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Store(#[from] store::Error),
    #[error("a stored game is damaged: {0}")]
    Damaged(#[from] NotLegal),
}

impl Error {
    /// Whether the same work may succeed later.
    pub fn may_pass(&self) -> bool {
        matches!(self, Error::Store(error) if store::may_pass(error))
    }
}

pub struct Club {
    store: Store,
    limits: Limits,
    /// The platforms whose clocks run. On any other, the time since it was last alive is still to be given back.
    awake: HashSet<Platform>,
    /// Each platform's rebuild of ratings that is under way, with its id.
    rebuilds: HashMap<Platform, (i64, Rebuild)>,
    erasure: Erasure,
}

/// All that a request caused. It is on the disk by the time anyone holds this.
#[derive(Debug)]
pub struct Response {
    pub reply: Notice,
    /// Where replies are public, a receipt would only repeat the news beside it.
    pub reply_is_needed: bool,
    /// News for channels. Except on the console, it is in the outbox already.
    pub news: Vec<Notice>,
}

/// What came of one call of [`Club::catch_up`].
pub struct CatchUp {
    /// Except on the console, it is in the outbox already.
    pub news: Vec<Notice>,
    /// More work is waiting already.
    pub has_more: bool,
}

impl Club {
    pub fn new(store: Store, limits: Limits) -> Club {
        Club {
            store,
            limits,
            awake: HashSet::new(),
            rebuilds: HashMap::new(),
            erasure: Erasure::default(),
        }
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    /// `None` if the request has been handled before.
    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Result<Option<Response>, Error> {
        let (limits, platform) = (self.limits, request.place.platform);
        let (reply, news) = self.at_desk(platform, now, |desk| {
            let leaves_trace = platform.answers_in_the_open()
                || !request.command.as_ref().is_ok_and(Command::only_looks);
            if let Some(key) = request.key.as_ref().filter(|_| leaves_trace)
                && !desk.tx.claim_request(platform, key, now)?
            {
                return Ok(None);
            }
            // Its messages cannot be sent as fast as they come, so only moves and what adds no message are done.
            let is_swamped = leaves_trace
                && desk
                    .tx
                    .lane_holds(platform, request.place.innermost(), LONGEST_LANE)?;
            if is_swamped && !matches!(request.command, Ok(Command::Move { .. })) {
                let busy = Notice::new(request.place.clone(), Event::Refused(Refusal::Busy));
                return Ok(Some((
                    Notice {
                        language: request.locale.unwrap_or_default(),
                        ..busy
                    },
                    true,
                )));
            }
            let reply = Session::open(desk, request, limits)?.answer()?;
            let is_needed = match reply.event {
                Event::Done(_) => !desk.has_news_for(&reply.place),
                Event::Refused(_) => !request.is_tentative,
                _ => true,
            };
            if is_needed && platform.answers_in_the_open() && !is_swamped {
                desk.queue(&reply)?;
            }
            Ok(Some((reply, is_needed)))
        })?;
        if let Ok(Command::ForgetMe { confirmed: true }) = request.command {
            self.erasure.log_is_clean = false;
            // The request has taken effect whatever happens here, and each tick tries again.
            self.erase_forgotten(now).ok();
        }
        Ok(reply.map(|(reply, reply_is_needed)| Response {
            reply,
            reply_is_needed,
            news,
        }))
    }

    /// Handles a request. After a fault that would only come again, it is set aside and answered with an apology.
    pub fn handle_or_apologise(
        &mut self,
        request: &Request,
        now: Timestamp,
    ) -> Result<Option<Response>, Error> {
        match self.handle(request, now) {
            Err(error) if !error.may_pass() => {
                store::set_aside("a request", error);
                self.handle(&request.apology(), now)
            }
            response => response,
        }
    }

    /// Does a few milliseconds of the work that nobody asks for: timers that are due, and a slice of a rebuild.
    pub fn catch_up(&mut self, platform: Platform, now: Timestamp) -> Result<CatchUp, Error> {
        let mut news = self.tick(platform, now)?;
        let rebuild_news = self.continue_rebuild(platform, now)?;
        let is_rebuilding = rebuild_news.is_some();
        news.extend(rebuild_news.unwrap_or_default());
        let is_more_due = self.next_due(platform)?.is_some_and(|due| due <= now);
        Ok(CatchUp {
            news,
            has_more: is_rebuilding || is_more_due,
        })
    }

    /// Looks a report up on the club's own connection, for where nobody else is kept waiting.
    pub fn look_up(&mut self, event: &mut Event) -> Result<(), Error> {
        look_up(&mut self.store, event, usize::MAX)
    }

    /// Runs `work` in one transaction with the news that it causes, which is returned too.
    fn at_desk<T>(
        &mut self,
        platform: Platform,
        now: Timestamp,
        work: impl FnOnce(&mut UnitOfWork) -> Result<T, Error>,
    ) -> Result<(T, Vec<Notice>), Error> {
        let was_down = !self.awake.contains(&platform);
        let outcome = self.store.transact(|tx| {
            let mut desk = UnitOfWork::new(tx, platform, now);
            if was_down {
                desk.give_back_downtime()?;
            }
            Ok::<_, Error>((work(&mut desk)?, desk.close()?))
        });
        if outcome.is_ok() {
            self.awake.insert(platform);
        }
        self.note_failure(outcome)
    }

    /// While the database takes nothing nobody can move, so that time is given back like any other downtime.
    fn note_failure<T>(&mut self, outcome: Result<T, Error>) -> Result<T, Error> {
        if outcome.as_ref().is_err_and(Error::may_pass) {
            self.all_went_down();
        }
        outcome
    }
}

/// Turns a report into its answer. `largest_file` is in bytes.
pub fn look_up(store: &mut Store, event: &mut Event, largest_file: usize) -> Result<(), Error> {
    let Event::Report(report) = &*event else {
        return Ok(());
    };
    *event = store.read(|tx| match report {
        Report::Leaderboard(view, page) => Standings { tx, view: *view }.leaderboard(*page),
        Report::Profile(view, player, kind) => {
            Standings { tx, view: *view }.profile(player.clone(), *kind)
        }
        Report::Data {
            platform,
            player,
            from,
        } => export::Export {
            tx,
            platform: *platform,
            player,
            from: *from,
        }
        .within(largest_file),
    })?;
    Ok(())
}
