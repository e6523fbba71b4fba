//! Months, years and days, as people write them.

use super::times::normalise;
use crate::model::Period;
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

/// The number, from 1, of the names that the word is one of or begins one of.
fn number_of(word: &str, names: &[[&str; 2]]) -> Option<i8> {
    let word = fold(word);
    let is_meant = |name: &&str| word.len() >= SHORTEST_NAME && name.starts_with(&word);
    let index = names.iter().position(|names| names.iter().any(is_meant))?;
    Some(index as i8 + 1)
}
