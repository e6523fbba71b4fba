//! One reminder a turn, outside the player's quiet hours.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use crate::club::UnitOfWork;
use crate::model::*;
use crate::store;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);
/// Quiet hours end within a day, even the one on which the clocks go back.
const LONGEST_DAY_IN_MINUTES: i32 = 25 * 60;
const UNTIMED_WARNING: SignedDuration = days(7);

impl UnitOfWork<'_> {
    pub(super) fn remind(&mut self, game: &mut GameRecord) -> store::Result<()> {
        let seat = game.mover().clone();
        let Some(player) = seat.player() else {
            return Ok(());
        };
        let preferences = self.tx.preferences(player.id)?;
        // An outage may have moved the reminder into the quiet hours, and then it is planned again.
        if game.reminded || preferences.is_quiet(self.now) {
            return Ok(());
        }
        game.reminded = true;
        let reminder = Event::Reminder(game.clone());
        match preferences.reminders {
            Reminders::Channel => self.tell(&seat, reminder),
            Reminders::Dm => {
                let fallback = seat.takes_posts().then_some(&seat.place);
                self.send_direct(seat.place.platform, &player.person, reminder, fallback);
            }
            Reminders::Off => {}
        }
        Ok(())
    }
}

/// When a quarter of the time is left, but at most a day.
///
/// If that is in the quiet hours, it is at their end, provided that half of the warning remains.
/// Otherwise it is just before they begin, or failing that at their end all the same.
pub fn reminder_time(
    preferences: &Preferences,
    pace: Pace,
    now: Timestamp,
    deadline: Timestamp,
) -> Option<Timestamp> {
    let warning = match pace.per_move() {
        Some(allowance) => (allowance / 4).min(DAY),
        None => UNTIMED_WARNING,
    };
    let ideal = later(deadline, -warning).max(now);
    let after_quiet = first_awake(preferences, ideal, MINUTE, now..deadline);
    if let Some(time) = after_quiet
        && (time == ideal || deadline.duration_since(time) >= warning / 2)
    {
        return Some(time);
    }
    match first_awake(preferences, ideal, -MINUTE, now..deadline) {
        Some(before_quiet) if before_quiet > now => Some(before_quiet),
        _ => after_quiet,
    }
}

/// The first time outside the quiet hours, going by steps from `start` and staying within a span.
fn first_awake(
    preferences: &Preferences,
    start: Timestamp,
    step: SignedDuration,
    within: Range<Timestamp>,
) -> Option<Timestamp> {
    (0..LONGEST_DAY_IN_MINUTES)
        .map(|steps| later(start, step * steps))
        .take_while(|time| within.contains(time))
        .find(|&time| !preferences.is_quiet(time))
}
