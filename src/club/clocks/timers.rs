//! What falls due, and the time that is given back for an outage.

use jiff::{SignedDuration, Timestamp};

use crate::club::matchmaking::WRONG_CODE_MEMORY;
use crate::club::{Club, Error, UnitOfWork};
use crate::model::*;
use crate::store::{self, PendingTimer};

/// At most this much more than an outage's true length is given back.
const HEARTBEAT: SignedDuration = SignedDuration::from_secs(30);
/// So that a backlog of timers never keeps a move waiting for long.
const TIMERS_AT_ONCE: usize = 50;
/// No platform repeats a request after this long.
const REQUEST_KEY_LIFE: SignedDuration = days(7);
/// Longer than any turn, even in an untimed game.
const PROMPT_LIFE: SignedDuration = days(100);
const UPLOAD_LIFE: SignedDuration = days(1);
const OUTBOX_JOB_LIFE: SignedDuration = days(30);
const FAILED_TIMER_WAIT: SignedDuration = SignedDuration::from_hours(1);

/// What came of one call of [`Club::catch_up`].
pub struct CatchUp {
    /// Except on the console, it is in the outbox already.
    pub news: Vec<Notice>,
    /// More work is waiting already.
    pub has_more: bool,
}

impl Club {
    /// Players cannot reach the bot on this platform. The time until its next request or tick will
    /// be given back.
    pub fn went_down(&mut self, platform: Platform) {
        self.awake.remove(&platform);
    }

    pub fn all_went_down(&mut self) {
        self.awake.clear();
    }

    /// Gives back the time for which the platform was down, and does nothing else.
    pub fn wake(&mut self, platform: Platform, now: Timestamp) -> Result<(), Error> {
        self.commit(platform, now, |_| Ok(()))?;
        Ok(())
    }

    pub fn next_due(&mut self, platform: Platform) -> Result<Option<Timestamp>, Error> {
        let next = self.store.read(|tx| tx.next_timer(platform))?;
        Ok(next.map(|timer| timer.due))
    }

    /// Does a few milliseconds of the work that nobody asks for: timers that are due, and a slice
    /// of a rebuild.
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

    /// Notes that the bot is reachable, and deals with some of what is due.
    pub fn tick(&mut self, platform: Platform, now: Timestamp) -> Result<Vec<Notice>, Error> {
        let ticked = self.commit(platform, now, |work| {
            work.heartbeat()?;
            work.fire_due_timers()
        })?;
        if let Err(error) = self.erase_forgotten(now) {
            tracing::warn!("a forgotten player may still be on the disk: {error}");
        }
        Ok(ticked.news)
    }
}

impl UnitOfWork<'_> {
    /// Club time goes on from where it stood. So a machine's clock that is set, forwards or back,
    /// moves no deadline nearer or further.
    pub fn give_back_downtime(&self) -> store::Result<()> {
        let downtime = self.time_since_alive()?.unwrap_or_default();
        self.tx.note_alive(self.platform, self.now, downtime)?;
        // A tournament starts at the time that its players were told.
        self.tx
            .bring_timers_forward(self.platform, Timer::TournamentStart, downtime)?;
        self.keep_puzzle_hour(downtime)
    }

    fn time_since_alive(&self) -> store::Result<Option<SignedDuration>> {
        let alive_at = self.tx.alive_at(self.platform)?;
        Ok(alive_at.map(|alive_at| self.now.duration_since(alive_at)))
    }

    /// Now and then notes that the platform is up, and drops what has grown too old.
    fn heartbeat(&mut self) -> store::Result<()> {
        let since_last = self.time_since_alive()?;
        if since_last.is_some_and(|time| time.abs() < HEARTBEAT) {
            return Ok(());
        }
        self.tx
            .note_alive(self.platform, self.now, SignedDuration::ZERO)?;
        let oldest_key = later(self.now, -REQUEST_KEY_LIFE);
        self.tx.prune_requests(self.platform, oldest_key)?;
        self.tx.prune_prompts(later(self.now, -PROMPT_LIFE))?;
        self.tx.prune_uploads(later(self.now, -UPLOAD_LIFE))?;
        self.tx
            .prune_wrong_codes(later(self.now, -WRONG_CODE_MEMORY), self.now)?;
        let oldest_job = later(self.now, -OUTBOX_JOB_LIFE);
        for job in self.tx.jobs_before(self.platform, oldest_job)? {
            self.give_up(job)?;
        }
        Ok(())
    }

    fn fire_due_timers(&mut self) -> Result<(), Error> {
        for _ in 0..TIMERS_AT_ONCE {
            let timer = match self.tx.next_timer(self.platform)? {
                Some(timer) if timer.due <= self.now => timer,
                _ => break,
            };
            match self.attempt(|work| work.fire(&timer)) {
                // One damaged row must not stop every other clock.
                Err(error) if !error.is_transient() => self.put_off(&timer, error)?,
                fired => fired?,
            }
            // One step of a tournament is as much work as many other timers.
            if matches!(timer.kind, Timer::Tournament | Timer::TournamentStart) {
                break;
            }
        }
        Ok(())
    }

    fn put_off(&self, timer: &PendingTimer, why: Error) -> store::Result<()> {
        let PendingTimer { kind, subject, .. } = *timer;
        let name: &str = kind.into();
        store::set_aside(
            format_args!("for an hour, the timer of {name} {subject}"),
            why,
        );
        let due = later(self.now, FAILED_TIMER_WAIT);
        self.tx.set_timer(self.platform, kind, subject, due)
    }

    fn fire(&mut self, timer: &PendingTimer) -> Result<(), Error> {
        let subject = timer.subject;
        self.tx.clear_timer(timer.kind, subject)?;
        match timer.kind {
            Timer::Game => {
                if let Some(game) = self.tx.game(GameId(subject))? {
                    self.remind_or_flag(game)?;
                }
            }
            Timer::Challenge => {
                if let Some(challenge) = self.tx.challenge(GameId(subject))? {
                    self.close_challenge(challenge, Closing::Expired)?;
                }
            }
            Timer::Vacation => self.set_vacation(PlayerId(subject), None)?,
            Timer::Puzzle => self.post_daily_puzzle(CommunityId(subject))?,
            Timer::Hold => {
                if let Some(game) = self.tx.game(GameId(subject))? {
                    self.end_hold(game)?;
                }
            }
            Timer::Tally => self.post_tally(GameId(subject))?,
            Timer::TournamentStart => self.start_on_time(TournamentId(subject))?,
            Timer::Tournament => self.advance_tournament(TournamentId(subject))?,
            Timer::TournamentHold => self.give_up_tournament(TournamentId(subject))?,
        }
        Ok(())
    }
}
