//! The puzzle that a community gets each day.

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Zoned};

use crate::club::requests::{Session, Step};
use crate::club::{Error, UnitOfWork};
use crate::coach;
use crate::model::*;
use crate::rules::Kind;
use crate::store;

/// Each of the first so many solvers is news. After that, they are told so many at a time.
const SOLVERS_A_MESSAGE: usize = 10;

impl Session<'_, '_> {
    /// Tells the channel, if the puzzle that the player has solved is its daily one.
    pub(super) fn announce_if_daily(&mut self, kind: Kind, puzzle: &str) -> Step<()> {
        let Some((place, _)) = self.tx.community_settings_of(self.community)?.puzzle else {
            return Ok(());
        };
        // Being forgotten would otherwise be a way to solve it, and be announced, again and again.
        if self
            .work
            .was_lately_forgotten(self.platform(), &self.me.person)?
            || self.tx.is_barred(self.community, &self.me.person)?
            || !self
                .tx
                .add_daily_solver(self.community, self.me.id, puzzle)?
        {
            return Ok(());
        }
        let solvers = self.tx.daily_solvers(self.community)?;
        let count = solvers.len();
        if count > SOLVERS_A_MESSAGE && !count.is_multiple_of(SOLVERS_A_MESSAGE) {
            return Ok(());
        }
        let mut latest = Vec::new();
        for &solver in &solvers[count.saturating_sub(SOLVERS_A_MESSAGE)..] {
            latest.push(self.tx.player(solver, self.community)?.person);
        }
        self.work.announce(
            &place,
            Event::DailySolved {
                kind,
                latest,
                count,
            },
        );
        Ok(())
    }
}

impl UnitOfWork<'_> {
    pub fn post_daily_puzzle(&mut self, community: CommunityId) -> Result<(), Error> {
        let settings = self.tx.community_settings_of(community)?;
        let Some((place, zone)) = &settings.puzzle else {
            return Ok(());
        };
        let today = zone.at(self.now);
        let since_year_zero = today.date().duration_since(Date::default());
        let day_number = since_year_zero.as_hours().unsigned_abs() / 24;
        if let Some(daily) = self.puzzle_of_day(day_number, settings.puzzle_game)? {
            let key = daily.exercise.result_key().unwrap_or_default();
            self.tx.set_daily_puzzle(community, &key, self.now)?;
            self.announce(place, Event::Puzzle(Box::new(daily)));
        }
        Ok(self.plan_puzzle(community, today.tomorrow(), settings.puzzle_time)?)
    }

    /// The games take turns, and each goes through its puzzles in order. A live one is passed over.
    fn puzzle_of_day(
        &self,
        day_number: u64,
        only: Option<Kind>,
    ) -> Result<Option<PuzzleTry>, Error> {
        let games =
            Vec::from_iter(Kind::all().filter(|&kind| only.is_none_or(|only| only == kind)));
        let kind = games[day_number as usize % games.len()];
        let round = (day_number as usize / games.len()) as u32;
        let count = coach::puzzle_count(kind);
        for number in (round..round + count).map(|round| round % count + 1) {
            let exercise = Exercise::mined(kind, number);
            if let Some(puzzle) = coach::puzzle(kind, number)
                && !self.is_puzzle_live(exercise, &puzzle)?
            {
                return Ok(Some(PuzzleTry::new(exercise, puzzle, Stage::Daily)));
            }
        }
        Ok(None)
    }

    /// Sets the next puzzle for the first time that its hour comes.
    pub fn plan_next_puzzle(&self, community: CommunityId) -> store::Result<()> {
        let settings = self.tx.community_settings_of(community)?;
        let Some((_, zone)) = &settings.puzzle else {
            return Ok(());
        };
        let today = zone.at(self.now);
        let day = if today.time() < settings.puzzle_time {
            Ok(today)
        } else {
            today.tomorrow()
        };
        self.plan_puzzle(community, day, settings.puzzle_time)
    }

    fn plan_puzzle(
        &self,
        community: CommunityId,
        day: Result<Zoned, jiff::Error>,
        time: Time,
    ) -> store::Result<()> {
        // There is no day after the end of time, where a clock that was set by hand may be.
        let Ok(due) = day.and_then(|day| day.with().time(time).build()) else {
            return Ok(());
        };
        self.tx
            .set_timer(self.platform, Timer::Puzzle, community.0, due.timestamp())
    }

    /// Time that is given back puts everything off, but a puzzle belongs to an hour of the day.
    pub fn keep_puzzle_hour(&self, given_back: SignedDuration) -> store::Result<()> {
        if !given_back.is_negative() {
            return self
                .tx
                .bring_timers_forward(self.platform, Timer::Puzzle, given_back);
        }
        for subject in self.tx.timer_subjects(self.platform, Timer::Puzzle)? {
            self.plan_next_puzzle(CommunityId(subject))?;
        }
        Ok(())
    }
}
