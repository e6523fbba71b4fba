//! When a tournament starts, and when the next of its series does.

use jiff::civil::{Date, Time, Weekday};
use jiff::{SignedDuration, Span, Timestamp, Zoned};
use strum::{EnumString, IntoStaticStr};

use crate::model::Zone;

/// A start as someone gave it, which may need their time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    After(SignedDuration),
    At(Timestamp),
    /// With no time, it is the present time of day.
    Local(Day, Option<Time>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// Today, or tomorrow if the time has passed.
    Soonest,
    Today,
    Tomorrow,
    /// The next such day on which the time is still to come.
    Every(Weekday),
    On(Date),
}

impl StartTime {
    /// `None` beyond the end of time.
    pub fn moment(self, now: Timestamp, zone: &Zone) -> Option<Timestamp> {
        match self {
            StartTime::After(wait) => now.checked_add(wait).ok(),
            StartTime::At(moment) => Some(moment),
            StartTime::Local(day, time) => {
                let now = zone.at(now);
                let time = time.unwrap_or(now.time());
                let start = day.date(&now, time).ok()?.to_datetime(time);
                now.time_zone().to_timestamp(start).ok()
            }
        }
    }
}

impl Day {
    fn date(self, now: &Zoned, time: Time) -> Result<Date, jiff::Error> {
        let today = now.date();
        let is_still_to_come = time > now.time();
        match self {
            Day::On(date) => Ok(date),
            Day::Today => Ok(today),
            Day::Soonest if is_still_to_come => Ok(today),
            Day::Soonest | Day::Tomorrow => today.tomorrow(),
            Day::Every(weekday) if weekday == today.weekday() && is_still_to_come => Ok(today),
            Day::Every(weekday) => today.nth_weekday(1, weekday),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Weekly,
    Monthly,
}

/// What a tournament hands on to the next of its kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub repeat: Repeat,
    /// The creator's, in which the hour stays the same when the clocks change.
    pub zone: Zone,
    /// Each start is counted from the first, so that one short month does not move the 31st for good.
    pub first_start: Option<Timestamp>,
    /// How many in a row had too few entrants.
    pub misses: u32,
}

impl Series {
    /// `None` before the first has started, and beyond the end of time.
    pub fn start_after(&self, time: Timestamp) -> Option<Timestamp> {
        let first = self.zone.at(self.first_start?);
        let nth_start = |count: i32| {
            let wait = match self.repeat {
                Repeat::Weekly => Span::new().try_weeks(count),
                Repeat::Monthly => Span::new().try_months(count),
            };
            Some(first.checked_add(wait.ok()?).ok()?.timestamp())
        };
        (1..).map_while(nth_start).find(|&start| start > time)
    }
}
