//! Lengths of time, times of day and time zones, as people write them.

use jiff::civil::Time;
use jiff::{SignedDuration, SpanRelativeTo};
use unicode_normalization::UnicodeNormalization;

use crate::model::{Pace, QuietHours, Zone};
use crate::text::spelling::fold;

// In seconds.
const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;
const WEEK: u32 = 7 * DAY;

/// No zone is further from UTC than this many hours.
const LARGEST_OFFSET: u8 = 14;

/// Whether the text asks for no time limit, no quiet hours and the like.
pub(super) fn means_none(typed: &str) -> bool {
    matches!(
        &*fold(typed),
        "none" | "off" | "no" | "untimed" | "unlimited" | "brak" | "nie" | "bezlimitu"
    )
}

/// The text in lower case, with full-width and other variant characters made plain.
pub(super) fn normalise(typed: &str) -> String {
    typed.nfkc().collect::<String>().trim().to_lowercase()
}

/// Splits the text before its first character that does not fit.
fn split_while(text: &str, fits: impl Fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|c| !fits(c)).unwrap_or(text.len());
    text.split_at(end)
}

/// Reads `3d`, `3 days`, `a week`, `1h 30m`, `1,5 godziny` and the like. A day is 24 hours.
pub fn length(typed: &str) -> Option<SignedDuration> {
    let text = normalise(typed).replace(',', ".").replace(". ", " ");
    let mut rest = text
        .trim_end_matches("/move")
        .trim_end_matches(" per move")
        .trim_end_matches(" a move");
    if rest.is_empty() {
        return None;
    }
    let mut total = 0.0;
    while !rest.is_empty() {
        let Some((seconds, tail)) = first_amount(rest) else {
            return iso_length(&text);
        };
        total += seconds;
        rest = tail.trim_start().trim_start_matches("and ");
    }
    SignedDuration::try_from_secs_f64(total.round()).ok()
}

/// The seconds in the `3 days` or `a week` that the text begins with, and the text after it.
fn first_amount(text: &str) -> Option<(f64, &str)> {
    let (number, rest) = split_while(text, |c| c.is_ascii_digit() || c == '.');
    let mut rest = rest.trim_start();
    if number.is_empty() {
        rest = without_article(rest);
    }
    let (unit, rest) = split_while(rest, char::is_alphabetic);
    // "week" alone is one week, but "w" alone is no length.
    let is_abbreviated = unit.len() <= 2;
    let count: f64 = match number {
        "" if !is_abbreviated => 1.0,
        _ => number.parse().ok()?,
    };
    Some((count * f64::from(seconds_in(unit)?), rest))
}

fn without_article(text: &str) -> &str {
    match text.split_once(' ') {
        Some(("a" | "an" | "one", rest)) => rest,
        _ => text,
    }
}

fn seconds_in(unit: &str) -> Option<u32> {
    match &*fold(unit) {
        "s" | "sec" | "secs" | "second" | "seconds" | "sek" | "sekund" | "sekundy" => Some(1),
        "m" | "min" | "mins" | "minute" | "minutes" | "minuta" | "minuty" | "minut" => Some(MINUTE),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(HOUR),
        "g" | "godz" | "godzina" | "godziny" | "godzin" => Some(HOUR),
        "d" | "day" | "days" | "dzien" | "dni" | "doba" | "doby" => Some(DAY),
        "w" | "wk" | "wks" | "week" | "weeks" | "tydzien" | "tygodnie" | "tygodni" => Some(WEEK),
        _ => None,
    }
}

/// Reads an ISO 8601 duration in lower case, such as `p3d`.
fn iso_length(text: &str) -> Option<SignedDuration> {
    if !text.starts_with('p') {
        return None;
    }
    let span: jiff::Span = text.parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()
}

/// Reads the time for each move, in whole minutes. `None` also for a length that no game may have.
pub fn pace(typed: &str) -> Option<Pace> {
    if means_none(typed) {
        return Some(Pace::UNTIMED);
    }
    let length = length(typed)?;
    if !Pace::RANGE.contains(&length) {
        return None;
    }
    Some(Pace(Some(length.as_mins() as u32 * MINUTE)))
}

/// Reads `22-8`, `22:30 to 7:00` and `10pm–8am`.
pub fn quiet_hours(typed: &str) -> Option<QuietHours> {
    let text = normalise(typed)
        .replace("to", "-")
        .replace("do", "-")
        .replace(['–', '—'], "-")
        .replace(' ', "");
    let range = text.trim_start_matches("from").trim_start_matches("od");
    let (from, to) = range.split_once('-')?;
    let from = time_of_day(from)?;
    let to = time_of_day(to)?;
    (from != to).then_some(QuietHours { from, to })
}

/// Reads a time of day in any case and spacing, such as `18` or `6:30 PM`.
pub fn hour(typed: &str) -> Option<Time> {
    time_of_day(&normalise(typed).replace(' ', ""))
}

/// Reads `22`, `22:30`, `22.30` and `10pm`.
fn time_of_day(text: &str) -> Option<Time> {
    let digits = text.trim_end_matches("am").trim_end_matches("pm");
    let is_24_hour = digits == text;
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "0"));
    let hour = match hour.parse::<i8>().ok()? {
        hour @ 0..=24 if is_24_hour => hour % 24,
        hour @ 1..=12 if text.ends_with("pm") => hour % 12 + 12,
        hour @ 1..=12 => hour % 12,
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

/// The names of the time zones that people may choose, sorted.
pub fn zone_names() -> Vec<String> {
    let mut names: Vec<String> = jiff::tz::db()
        .available()
        .map(|name| name.as_str().to_owned())
        .collect();
    // The signs in `Etc/GMT+2` are the opposite of what people mean.
    names.retain(|name| !name.starts_with("Etc/") && !name.starts_with("GMT"));
    names.sort();
    names
}

/// Reads `Europe/Warsaw`, `new york`, `UTC+2` and `-05:30`.
pub fn zone(typed: &str) -> Option<Zone> {
    let text = normalise(typed).replace(' ', "").replace(['−', '–'], "-");
    let offset = text.trim_start_matches("utc").trim_start_matches("gmt");
    if offset.is_empty() && !text.is_empty() {
        return Some(Zone::default());
    }
    match offset.split_at_checked(1) {
        Some(("+", digits)) => Some(Zone::Fixed(offset_seconds(digits)?)),
        Some(("-", digits)) => Some(Zone::Fixed(-offset_seconds(digits)?)),
        _ => zone_name(typed).map(Zone::Named),
    }
}

/// Reads `2`, `05:30` and `0530`.
fn offset_seconds(digits: &str) -> Option<i32> {
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == "hhmm".len() => digits.split_at_checked("hh".len())?,
        None => (digits, "0"),
    };
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok()?;
    if hours > LARGEST_OFFSET || minutes >= 60 {
        return None;
    }
    let seconds = u32::from(hours) * HOUR + u32::from(minutes) * MINUTE;
    seconds.try_into().ok()
}

/// The zone that has this name, or else the first that has this city.
fn zone_name(typed: &str) -> Option<String> {
    let wanted = fold(typed).replace("warszawa", "warsaw");
    let has_name = |name: &&String| fold(name) == wanted;
    let has_city = |name: &&String| name.rsplit('/').next().map(fold).as_ref() == Some(&wanted);
    let names = zone_names();
    let by_name = names.iter().find(has_name);
    by_name.or_else(|| names.iter().find(has_city)).cloned()
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    #[test]
    fn a_pace_is_read_as_people_write_it() {
        let spellings: [(u32, &[&str]); 4] = [
            (
                3 * 1440,
                &[
                    "3d",
                    "3 Days",
                    "72h",
                    "３ｄ",
                    "3 dni",
                    "P3D",
                    "3 days per move",
                    "2 days and 24 hours",
                ],
            ),
            (
                90,
                &["90m", "1h30m", "1.5 hours", "1,5 godziny", "1 h 30 min"],
            ),
            (7 * 1440, &["1w", "a week", "week", "tydzień"]),
            (10, &["10m", "600s"]),
        ];
        for (minutes, spellings) in spellings {
            for typed in spellings {
                assert_eq!(pace(typed), Some(Pace(Some(minutes * 60))), "{typed}");
            }
        }
        assert_eq!(pace("None"), Some(Pace::UNTIMED));
        for typed in [
            "9m",
            "15d",
            "3",
            "d",
            "-3d",
            "",
            "1 month",
            "1e99d",
            "3d!",
            &"9".repeat(400),
        ] {
            assert_eq!(pace(typed), None, "{typed}");
        }
    }

    #[test]
    fn quiet_hours_and_zones_are_read_as_people_write_them() {
        for typed in ["22-8", "22:00 – 08:00", "10pm to 8am", "od 22 do 8"] {
            assert_eq!(
                quiet_hours(typed),
                Some(QuietHours {
                    from: time(22, 0, 0, 0),
                    to: time(8, 0, 0, 0)
                }),
                "{typed}"
            );
        }
        assert_eq!(["8-8", "25-3", "13pm-2", "22"].map(quiet_hours), [None; 4]);
        let names = [
            "europe/warsaw",
            "Warszawa",
            "new york",
            "GMT+2",
            "-0530",
            "utc",
        ]
        .map(|typed| zone(typed).unwrap().name());
        assert_eq!(
            names,
            [
                "Europe/Warsaw",
                "Europe/Warsaw",
                "America/New_York",
                "UTC+02:00",
                "UTC-05:30",
                "UTC"
            ]
        );
        assert_eq!(["Mars", "+15", "", "+"].map(zone), [None, None, None, None]);
    }
}
