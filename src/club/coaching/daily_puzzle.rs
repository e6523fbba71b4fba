//! The puzzle that a community gets each day.

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Zoned};

use super::exercises::nth_puzzle;
use crate::club::UnitOfWork;
use crate::model::*;
use crate::store;

impl UnitOfWork<'_> {
    pub fn post_daily_puzzle(&mut self, community: CommunityId) -> store::Result<()> {
        let settings = self.tx.community_settings_of(community)?;
        let Some((place, zone)) = &settings.puzzle else {
            return Ok(());
        };
        let today = zone.at(self.now);
        let since_year_zero = today.date().duration_since(Date::default());
        let day_number = since_year_zero.as_hours().unsigned_abs() / 24;
        let puzzle = nth_puzzle(day_number, settings.puzzle_game);
        self.announce(place, Event::Exercise(puzzle, Stage::Daily));
        self.plan_puzzle(community, today.tomorrow(), settings.puzzle_time)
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
