//! The stretch of time that a leaderboard covers. Months and years are those of UTC.

use std::fmt;
use std::ops::Range;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    AllTime,
    ThisMonth,
    LastMonth,
    ThisYear,
    LastYear,
    /// By its first day.
    Month(Date),
    /// By its first day.
    Year(Date),
}

impl Period {
    /// Those that need no date.
    pub const NAMED: [Period; 5] = [
        Period::AllTime,
        Period::ThisMonth,
        Period::LastMonth,
        Period::ThisYear,
        Period::LastYear,
    ];

    pub fn month(year: i16, month: i8) -> Option<Period> {
        Date::new(year, month, 1).ok().map(Period::Month)
    }

    pub fn year(year: i16) -> Option<Period> {
        Date::new(year, 1, 1).ok().map(Period::Year)
    }

    /// Reads what `Display` writes.
    pub fn from_id(id: &str) -> Option<Period> {
        if let Some(&named) = Period::NAMED.iter().find(|named| named.to_string() == id) {
            return Some(named);
        }
        match id.split_once('-') {
            Some((year, month)) => Period::month(year.parse().ok()?, month.parse().ok()?),
            None => Period::year(id.parse().ok()?),
        }
    }

    /// The same period, by its date if it has one.
    pub fn dated(self, now: Timestamp) -> Period {
        let today = TimeZone::UTC.to_datetime(now).date();
        let this_month = Period::Month(today.first_of_month());
        let this_year = Period::Year(today.first_of_year());
        match self {
            Period::ThisMonth => this_month,
            Period::LastMonth => this_month.shifted(-1),
            Period::ThisYear => this_year,
            Period::LastYear => this_year.shifted(-1),
            Period::AllTime | Period::Month(_) | Period::Year(_) => self,
        }
    }

    /// The month or year that is so many after this dated one.
    pub fn shifted(self, by: i8) -> Period {
        match self {
            Period::Month(first) => Period::Month(first.saturating_add(Span::new().months(by))),
            Period::Year(first) => Period::Year(first.saturating_add(Span::new().years(by))),
            undated => undated,
        }
    }

    /// `None` for all time.
    pub fn bounds(self, now: Timestamp) -> Option<Range<Timestamp>> {
        let dated = self.dated(now);
        Some(dated.start()?..dated.shifted(1).start()?)
    }

    fn start(self) -> Option<Timestamp> {
        let (Period::Month(first) | Period::Year(first)) = self else {
            return None;
        };
        let start = TimeZone::UTC.to_timestamp(first.into());
        Some(start.unwrap_or(Timestamp::MAX))
    }
}

/// As buttons and the database hold it, such as `ever`, `month`, `2027-01` or `2027`.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Period::AllTime => f.write_str("ever"),
            Period::ThisMonth => f.write_str("month"),
            Period::LastMonth => f.write_str("last-month"),
            Period::ThisYear => f.write_str("year"),
            Period::LastYear => f.write_str("last-year"),
            Period::Month(first) => first.strftime("%Y-%m").fmt(f),
            Period::Year(first) => first.year().fmt(f),
        }
    }
}
