//! Deadlines and reminders, and whatever else falls due.

use jiff::{SignedDuration, Timestamp};

use super::{Club, Error, UnitOfWork};
use crate::model::*;
use crate::store;

/// At most this much more than an outage's true length is given back.
const HEARTBEAT: SignedDuration = SignedDuration::from_secs(30);
/// So that a backlog of timers never keeps a move waiting for long.
const TIMERS_AT_ONCE: usize = 50;
/// No platform repeats a request after this long.
const KEY_LIFE: SignedDuration = days(7);
const ERRAND_LIFE: SignedDuration = days(30);
/// How often a deadline is looked at again while its turn's message has not gone out.
const UNSENT_TURN_WAIT: SignedDuration = SignedDuration::from_mins(10);
const MINUTE: SignedDuration = SignedDuration::from_mins(1);

impl Club {
    /// Players cannot reach the bot on this platform. The time until its next request or tick will be given back.
    pub fn went_down(&mut self, platform: Platform) {
        self.awake.remove(&platform);
    }

    pub fn all_went_down(&mut self) {
        self.awake.clear();
    }

    /// Gives back the time for which the platform was down, and does nothing else.
    pub fn wake(&mut self, platform: Platform, now: Timestamp) -> Result<(), Error> {
        self.at_desk(platform, now, |_| Ok(())).map(drop)
    }

    pub fn next_due(&mut self, platform: Platform) -> Result<Option<Timestamp>, Error> {
        Ok(self
            .store
            .read(|tx| tx.next_timer(platform))?
            .map(|(.., due)| due))
    }

    /// Notes that the bot is reachable, and deals with some of what is due. [`Club::next_due`] tells if more is.
    pub fn tick(&mut self, platform: Platform, now: Timestamp) -> Result<Vec<Notice>, Error> {
        let ((), news) = self.at_desk(platform, now, |desk| {
            let (tx, now) = (desk.tx, desk.now);
            if tx
                .alive_at(platform)?
                .is_none_or(|alive| now.duration_since(alive).abs() >= HEARTBEAT)
            {
                tx.note_alive(platform, now, SignedDuration::ZERO)?;
                tx.prune_requests(platform, later(now, -KEY_LIFE))?;
                for errand in tx.errands_before(platform, later(now, -ERRAND_LIFE))? {
                    desk.give_up(errand)?;
                }
            }
            for _ in 0..TIMERS_AT_ONCE {
                let Some((kind, subject, _)) =
                    tx.next_timer(platform)?.filter(|(.., due)| *due <= now)
                else {
                    break;
                };
                match desk.attempt(|desk| desk.fire(kind, subject)) {
                    // One damaged row must not stop every other clock.
                    Err(error) if !error.may_pass() => {
                        store::set_aside(
                            format_args!(
                                "for an hour, the timer of {} {subject}",
                                <&str>::from(kind)
                            ),
                            error,
                        );
                        tx.set_timer(
                            platform,
                            kind,
                            subject,
                            later(now, SignedDuration::from_hours(1)),
                        )?;
                    }
                    fired => fired?,
                }
            }
            Ok(())
        })?;
        if let Err(error) = self.erase_forgotten(now) {
            tracing::warn!("a forgotten player may still be on the disk: {error}");
        }
        Ok(news)
    }
}

impl UnitOfWork<'_> {
    /// Club time goes on from where it stood. So a machine's clock that is set, forwards or back, moves no deadline
    /// nearer or further.
    pub fn give_back_downtime(&self) -> store::Result<()> {
        let alive_at = self.tx.alive_at(self.platform)?;
        let downtime = alive_at
            .map(|alive| self.now.duration_since(alive))
            .unwrap_or_default();
        self.tx.note_alive(self.platform, self.now, downtime)?;
        self.keep_puzzle_hour(downtime)
    }

    fn fire(&mut self, kind: Timer, subject: i64) -> Result<(), Error> {
        self.tx.clear_timer(kind, subject)?;
        match kind {
            Timer::Game => self
                .tx
                .game(GameId(subject))?
                .map_or(Ok(()), |game| self.remind_or_end(game))?,
            Timer::Vacation => self.set_vacation(PlayerId(subject), None)?,
            Timer::Puzzle => self.post_daily_puzzle(CommunityId(subject))?,
            Timer::Challenge => {
                if let Some(challenge) = self.tx.challenge(GameId(subject))? {
                    self.close_challenge(challenge, Closing::Expired)?;
                }
            }
        }
        Ok(())
    }

    fn remind_or_end(&mut self, mut game: GameRecord) -> Result<(), Error> {
        if game.waits_for_computer() {
            return Ok(self.rewind(&mut game)?);
        }
        if self.has_unsent_turn(&game)? {
            return Ok(self.tx.set_timer(
                self.platform,
                Timer::Game,
                game.id.0,
                later(self.now, UNSENT_TURN_WAIT),
            )?);
        }
        if game.clock.left(self.now).is_zero() {
            let (verdict, cause) = match game.pace {
                Pace::UNTIMED => (Verdict::Cancelled, ClubCause::Idle),
                _ if !game.both_have_moved() => (Verdict::Cancelled, ClubCause::NoShow),
                _ if !game.replay()?.can_win(!game.to_move) => {
                    (Verdict::Draw, ClubCause::TimeoutDraw)
                }
                _ => (Verdict::won_by(Some(!game.to_move)), ClubCause::Timeout),
            };
            return Ok(self.end(game, verdict, cause, None).map(drop)?);
        }
        let player = game.players[game.to_move].clone();
        let preferences = self.tx.preferences(player.id)?;
        // An outage may have moved the reminder into the quiet hours, and then it is planned again.
        if !game.reminded && !preferences.is_quiet(self.now) {
            game.reminded = true;
            match preferences.reminders {
                Reminders::Channel => self.announce(&game.place, Event::Reminder(game.clone())),
                Reminders::Dm => {
                    self.whisper(&player, Event::Reminder(game.clone()), Some(&game.place))
                }
                Reminders::Off => {}
            }
        }
        Ok(self.rewind(&mut game)?)
    }

    /// Gives the player to move their full time.
    pub fn begin_turn(&self, game: &mut GameRecord) -> store::Result<()> {
        (game.moved_at, game.reminded) = (self.now, false);
        game.hold.take_if(|hold| *hold == Hold::Unseen);
        game.clock = Clock::Stopped {
            left: game.pace.allowance(),
        };
        self.wind(game)
    }

    /// Gives the player to move more time, up to their whole allowance.
    pub fn give_time(&self, game: &mut GameRecord, time: SignedDuration) -> store::Result<()> {
        // Not `Clock::left`, which is never negative.
        let left = game
            .clock
            .deadline()
            .map_or(game.clock.left(self.now), |due| {
                due.duration_since(self.now)
            });
        game.clock = Clock::Stopped {
            left: (left + time).clamp(SignedDuration::ZERO, game.pace.allowance()),
        };
        self.rewind(game)
    }

    /// Starts or stops the clock as things now stand, and saves the game.
    pub fn rewind(&self, game: &mut GameRecord) -> store::Result<()> {
        self.wind(game)?;
        self.tx.save_game(game)
    }

    fn wind(&self, game: &mut GameRecord) -> store::Result<()> {
        let (left, player) = (game.clock.left(self.now), game.players[game.to_move].id);
        if game.level.is_some() {
            self.tx.set_thinking(game, game.waits_for_computer())?;
        }
        if game.waits_for_computer()
            || game.hold.is_some()
            || self.tx.timer(Timer::Vacation, player.0)?.is_some()
        {
            game.clock = Clock::Stopped { left };
            return self.tx.clear_timer(Timer::Game, game.id.0);
        }
        let deadline = later(self.now, left);
        game.clock = Clock::Running { deadline };
        let preferences = self.tx.preferences(player)?;
        let reminder = (!game.reminded)
            .then(|| reminder_time(&preferences, game.pace, self.now, deadline))
            .flatten();
        self.tx.set_timer(
            self.platform,
            Timer::Game,
            game.id.0,
            reminder.unwrap_or(deadline),
        )
    }
}

/// When a quarter of the time is left, but at most a day (a week, if untimed). If that is in the quiet hours, then at
/// their end if half of that notice remains, or else just before they begin, or else whenever is left.
fn reminder_time(
    preferences: &Preferences,
    pace: Pace,
    now: Timestamp,
    deadline: Timestamp,
) -> Option<Timestamp> {
    let notice = pace.per_move().map_or(days(7), |time| (time / 4).min(DAY));
    let ideal = later(deadline, -notice).max(now);
    let first_awake = |step: SignedDuration| {
        let times = (0..25 * 60)
            .map(|count| later(ideal, step * count))
            .take_while(|time| (now..deadline).contains(time));
        times.into_iter().find(|&time| !preferences.is_quiet(time))
    };
    let after = first_awake(MINUTE);
    let is_in_good_time =
        |time: &Timestamp| *time == ideal || deadline.duration_since(*time) >= notice / 2;
    after
        .filter(is_in_good_time)
        .or_else(|| first_awake(-MINUTE).filter(|time| *time > now))
        .or(after)
}
