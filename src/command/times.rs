//! Lengths of time, times of day and time zones, as people write them.

use jiff::civil::Time;
use jiff::{SignedDuration, SpanRelativeTo};
use unicode_normalization::UnicodeNormalization;

use crate::model::{Pace, QuietHours, Zone};
use crate::text::spelling::fold;

pub const WORDS_FOR_NONE: &[&str] = &[
    "none",
    "off",
    "no",
    "untimed",
    "unlimited",
    "brak",
    "nie",
    "bezlimitu",
];

fn plain(typed: &str) -> String {
    typed.nfkc().collect::<String>().trim().to_lowercase()
}

/// Reads `3d`, `3 days`, `a week`, `1h 30m`, `1,5 godziny` and the like. A day is 24 hours.
pub fn length(typed: &str) -> Option<SignedDuration> {
    let plain = plain(typed).replace(',', ".").replace(". ", " ");
    let mut rest = plain
        .trim_end_matches("/move")
        .trim_end_matches(" per move")
        .trim_end_matches(" a move");
    let mut total = None;
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(
            rest.find(|c: char| !c.is_ascii_digit() && c != '.')
                .unwrap_or(rest.len()),
        );
        let tail = tail.trim_start();
        let tail = ["a ", "an ", "one "]
            .iter()
            .find_map(|one| tail.strip_prefix(one).filter(|_| number.is_empty()))
            .unwrap_or(tail);
        let (unit, tail) = tail.split_at(
            tail.find(|c: char| !c.is_alphabetic())
                .unwrap_or(tail.len()),
        );
        let count = if number.is_empty() && unit.len() > 2 {
            Some(1.0)
        } else {
            number.parse::<f64>().ok()
        };
        let Some((count, seconds)) = count.zip(unit_seconds(&fold(unit))) else {
            return iso_length(&plain);
        };
        total = Some(total.unwrap_or(0.0) + count * f64::from(seconds));
        rest = tail.trim_start().trim_start_matches("and ");
    }
    SignedDuration::try_from_secs_f64(total?.round()).ok()
}

fn unit_seconds(unit: &str) -> Option<u32> {
    const UNITS: [(u32, &str); 5] = [
        (1, "s sec secs second seconds sek sekund sekundy"),
        (60, "m min mins minute minutes minuta minuty minut"),
        (3600, "h hr hrs hour hours g godz godzina godziny godzin"),
        (86_400, "d day days dzien dni doba doby"),
        (604_800, "w wk wks week weeks tydzien tygodnie tygodni"),
    ];
    UNITS
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == unit))
        .map(|(seconds, _)| *seconds)
}

/// Such as `P3D`.
fn iso_length(text: &str) -> Option<SignedDuration> {
    let span: jiff::Span = text.starts_with('p').then(|| text.parse().ok())??;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()
}

/// `None` also for a length that no game may have.
pub fn pace(typed: &str) -> Option<Pace> {
    if WORDS_FOR_NONE.contains(&&*fold(typed)) {
        return Some(Pace::UNTIMED);
    }
    length(typed)
        .filter(|length| Pace::RANGE.contains(length))
        .map(|length| Pace(Some(length.as_secs() as u32 / 60 * 60)))
}

/// Reads `22-8`, `22:30 to 7:00` and `10pm–8am`.
pub fn quiet_hours(typed: &str) -> Option<QuietHours> {
    let plain = plain(typed)
        .replace("to", "-")
        .replace("do", "-")
        .replace(['–', '—'], "-")
        .replace(' ', "");
    let (from, to) = plain
        .trim_start_matches("from")
        .trim_start_matches("od")
        .split_once('-')?;
    Some(QuietHours {
        from: time_of_day(from)?,
        to: time_of_day(to)?,
    })
    .filter(|hours| hours.from != hours.to)
}

fn time_of_day(text: &str) -> Option<Time> {
    let digits = text.trim_end_matches("am").trim_end_matches("pm");
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "0"));
    let hour = match hour.parse::<i8>().ok()? {
        hour @ 0..=24 if digits == text => hour % 24,
        hour @ 1..=12 => hour % 12 + if text.ends_with("pm") { 12 } else { 0 },
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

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
    let plain = plain(typed).replace(' ', "").replace(['−', '–'], "-");
    let offset = plain.trim_start_matches("utc").trim_start_matches("gmt");
    if offset.is_empty() && !plain.is_empty() {
        return Some(Zone::default());
    }
    if let Some(digits) = offset.strip_prefix(['+', '-']) {
        let (hours, minutes) = digits
            .split_once(':')
            .or(digits.split_at_checked(2).filter(|_| digits.len() == 4))
            .unwrap_or((digits, "0"));
        let (hours, minutes) = (
            hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?,
            minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?,
        );
        return Some(Zone::Fixed(
            (i32::from(hours) * 3600 + i32::from(minutes) * 60)
                * if offset.starts_with('-') { -1 } else { 1 },
        ));
    }
    let (wanted, names) = (fold(typed).replace("warszawa", "warsaw"), zone_names());
    let by_city = |name: &&String| {
        name.rsplit('/')
            .next()
            .is_some_and(|city| fold(city) == wanted)
    };
    names
        .iter()
        .find(|name| fold(name) == wanted)
        .or(names.iter().find(by_city))
        .cloned()
        .map(Zone::Named)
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
            spellings.iter().for_each(|typed| {
                assert_eq!(pace(typed), Some(Pace(Some(minutes * 60))), "{typed}")
            });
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
