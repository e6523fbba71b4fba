//! The puzzle that a community gets each morning.

use jiff::civil::{Date, Time, time};
use jiff::{SignedDuration, Zoned};

use super::exercises::nth_puzzle;
use crate::club::UnitOfWork;
use crate::model::*;
use crate::store;

const MORNING: Time = time(9, 0, 0, 0);

impl UnitOfWork<'_> {
    pub fn post_daily_puzzle(&mut self, community: CommunityId) -> store::Result<()> {
        let Some((place, zone)) = self.tx.community_settings_of(community)?.puzzle else {
            return Ok(());
        };
        let today = zone.at(self.now);
        let since_year_zero = today.date().duration_since(Date::default());
        let day_number = since_year_zero.as_hours().unsigned_abs() / 24;
        let puzzle = nth_puzzle(day_number, None);
        self.announce(&place, Event::Exercise(puzzle, Stage::Daily));
        self.plan_puzzle(community, today.tomorrow())
    }

    /// Sets the next puzzle for the first morning to come.
    pub fn plan_next_puzzle(&self, community: CommunityId, zone: &Zone) -> store::Result<()> {
        let today = zone.at(self.now);
        let day = if today.time() < MORNING {
            Ok(today)
        } else {
            today.tomorrow()
        };
        self.plan_puzzle(community, day)
    }

    fn plan_puzzle(
        &self,
        community: CommunityId,
        day: Result<Zoned, jiff::Error>,
    ) -> store::Result<()> {
        // There is no day after the end of time, where a clock that was set by hand may be.
        let Ok(morning) = day.and_then(|day| day.with().time(MORNING).build()) else {
            return Ok(());
        };
        self.tx.set_timer(
            self.platform,
            Timer::Puzzle,
            community.0,
            morning.timestamp(),
        )
    }

    /// Time that is given back puts everything off, but a puzzle belongs to an hour of the day.
    pub fn keep_puzzle_hour(&self, given_back: SignedDuration) -> store::Result<()> {
        if !given_back.is_negative() {
            return self
                .tx
                .bring_timers_forward(self.platform, Timer::Puzzle, given_back);
        }
        for subject in self.tx.timer_subjects(self.platform, Timer::Puzzle)? {
            let community = CommunityId(subject);
            if let Some((_, zone)) = self.tx.community_settings_of(community)?.puzzle {
                self.plan_next_puzzle(community, &zone)?;
            }
        }
        Ok(())
    }
}
