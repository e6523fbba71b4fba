//! Months, years and days, as people write them.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Weekday};

use super::times::{self, normalise};
use crate::model::{Day, Period, StartTime};
use crate::text::spelling::fold;

/// In English and in Polish, folded. The first three letters are enough.
const MONTHS: [[&str; 2]; 12] = [
    ["january", "styczen"],
    ["february", "luty"],
    ["march", "marzec"],
    ["april", "kwiecien"],
    ["may", "maj"],
    ["june", "czerwiec"],
    ["july", "lipiec"],
    ["august", "sierpien"],
    ["september", "wrzesien"],
    ["october", "pazdziernik"],
    ["november", "listopad"],
    ["december", "grudzien"],
];
const WEEKDAYS: [[&str; 2]; 7] = [
    ["monday", "poniedzialek"],
    ["tuesday", "wtorek"],
    ["wednesday", "sroda"],
    ["thursday", "czwartek"],
    ["friday", "piatek"],
    ["saturday", "sobota"],
    ["sunday", "niedziela"],
];
/// Words that say nothing more about a start, as in “on Friday at 18”.
const FILLERS: [&str; 7] = ["in", "on", "at", "next", "za", "w", "o"];
const SHORTEST_NAME: usize = 3;

/// Reads `2027-01`, `1/2027`, `January 2027`, `2027`, `last month` and the like.
pub fn period(typed: &str) -> Option<Period> {
    match &*fold(typed) {
        "alltime" | "all" | "overall" | "ever" | "odpoczatku" => Some(Period::AllTime),
        "month" | "thismonth" | "monthly" | "miesiac" | "tenmiesiac" => Some(Period::ThisMonth),
        "lastmonth" | "previousmonth" | "zeszlymiesiac" => Some(Period::LastMonth),
        "year" | "thisyear" | "yearly" | "rok" | "tenrok" => Some(Period::ThisYear),
        "lastyear" | "previousyear" | "zeszlyrok" => Some(Period::LastYear),
        _ => dated_period(&normalise(typed)),
    }
}

fn dated_period(text: &str) -> Option<Period> {
    let parts = text.split(|letter: char| !letter.is_alphanumeric());
    match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [only] => Period::year(year(only)?),
        // With only a space between them, two numbers are a year and a page.
        [first, second] if text.contains(' ') && is_number(first) && is_number(second) => None,
        [first, second] => match year(first) {
            Some(year) => Period::month(year, month(second)?),
            None => Period::month(year(second)?, month(first)?),
        },
        _ => None,
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// A smaller number is more likely a page, or a month.
fn year(text: &str) -> Option<i16> {
    text.parse().ok().filter(|year| (1970..3000).contains(year))
}

fn month(text: &str) -> Option<i8> {
    text.parse().ok().or_else(|| number_of(text, &MONTHS))
}

/// Reads `2d`, `in a week`, `18:00`, `friday 6pm`, `2027-01-05 18:00`, an RFC 3339 time and Discord's
/// `<t:1798826400:F>`.
pub fn start(typed: &str) -> Option<StartTime> {
    let text = normalise(typed);
    if let Some(moment) = exact_moment(&text) {
        return Some(StartTime::At(moment));
    }
    let mut words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()));
    words.retain(|word| !FILLERS.contains(word));
    let without_fillers = words.join(" ");
    if let Some(wait) = times::length(&without_fillers).or_else(|| times::length(&text)) {
        return Some(StartTime::After(wait));
    }
    let (first, rest) = words.split_first()?;
    match day(first) {
        Some(day) if rest.is_empty() => Some(StartTime::Local(day, None)),
        Some(day) => Some(StartTime::Local(day, Some(times::hour(&rest.concat())?))),
        None if first.contains('t') => {
            let local: DateTime = without_fillers.parse().ok()?;
            Some(StartTime::Local(Day::On(local.date()), Some(local.time())))
        }
        None => Some(StartTime::Local(
            Day::Soonest,
            Some(times::hour(&without_fillers)?),
        )),
    }
}

/// A time that needs no zone.
fn exact_moment(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:") {
        Some(rest) => Timestamp::from_second(rest.split([':', '>']).next()?.parse().ok()?).ok(),
        None => text.replace(" utc", "z").parse().ok(),
    }
}

fn day(word: &str) -> Option<Day> {
    match &*fold(word) {
        "today" | "tonight" | "dzis" | "dzisiaj" => Some(Day::Today),
        "tomorrow" | "jutro" => Some(Day::Tomorrow),
        _ => match number_of(word, &WEEKDAYS) {
            Some(number) => Weekday::from_monday_one_offset(number).ok().map(Day::Every),
            None => date(word).map(Day::On),
        },
    }
}

/// Reads `2027-01-05`, `2027/1/5` and `5.1.2027`. With slashes, a year that comes last would leave
/// the day and the month in doubt.
fn date(word: &str) -> Option<Date> {
    let (year, month, day) = match word.split(['-', '/', '.']).collect::<Vec<_>>()[..] {
        [first, month, day] if let Some(year) = year(first) => (year, month, day),
        [day, month, last] if word.contains('.') => (year(last)?, month, day),
        _ => return None,
    };
    Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()
}

/// The number, from 1, of the names that the word is one of or begins one of.
fn number_of(word: &str, names: &[[&str; 2]]) -> Option<i8> {
    let word = fold(word);
    let is_meant = |name: &&str| word.len() >= SHORTEST_NAME && name.starts_with(&word);
    let index = names.iter().position(|names| names.iter().any(is_meant))?;
    Some(index as i8 + 1)
}
