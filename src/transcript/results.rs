//! How a record says that its game ended.

use std::cmp::Ordering;

use crate::model::Verdict;
use crate::rules::Side;
use crate::text::spelling::fold;

/// The ways to write a side's points. The longer come first.
const POINTS: [(&str, Points); 7] = [
    ("1/2", Points::Half),
    ("0.5", Points::Half),
    ("0,5", Points::Half),
    ("½", Points::Half),
    ("0", Points::Zero),
    ("1", Points::One),
    ("2", Points::Two),
];
/// A dash from a file in another encoding is one too.
const DASHES: [char; 8] = [
    '-',
    '‐',
    '‑',
    '–',
    '—',
    '−',
    ':',
    char::REPLACEMENT_CHARACTER,
];
/// Folded.
const DRAW_WORDS: [&str; 6] = [
    "draw",
    "drawn",
    "drawagreed",
    "agreeddrawn",
    "gamedrawn",
    "remis",
];
const WIN_WORDS: [&str; 2] = ["wins", "won"];
const LOSS_WORDS: [&str; 6] = [
    "resigns",
    "resigned",
    "lost",
    "loses",
    "forfeits",
    "forfeited",
];
/// English draughts often calls Black red.
const SIDES: [(&str, Side); 3] = [
    ("white", Side::White),
    ("black", Side::Black),
    ("red", Side::Black),
];

/// A win is worth one point, or in some draughts two.
#[derive(Clone, Copy)]
enum Points {
    Zero,
    Half,
    One,
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordedResult {
    /// A score starts with the side that moves first, which in some games is Black.
    FirstWins,
    SecondWins,
    Wins(Side),
    /// The side to move gave up.
    Resigns,
    /// The side to move won without moving, as by the other's foul.
    MoverWins,
    Draw,
}

impl RecordedResult {
    /// The score that the text starts with, and the text after it. `0-0` is left to the reader of
    /// moves, since it may be castling.
    pub fn split_score(text: &str) -> Option<(RecordedResult, &str)> {
        use Points::*;
        let (first, rest) = split_points(text)?;
        let after_dash = rest.trim_start_matches(is_space).strip_prefix(DASHES);
        let second = after_dash.and_then(|rest| split_points(rest.trim_start_matches(is_space)));
        let (result, rest) = match (first, second) {
            (One | Two, Some((Zero, rest))) => (RecordedResult::FirstWins, rest),
            (Zero, Some((One | Two, rest))) => (RecordedResult::SecondWins, rest),
            (Half, Some((Half, rest))) | (One, Some((One, rest))) => (RecordedResult::Draw, rest),
            // Alone, `0.5` is more likely an evaluation.
            (Half, None) if !text.starts_with('0') => (RecordedResult::Draw, rest),
            _ => return None,
        };
        let rest = rest.strip_prefix(['.', ',']).unwrap_or(rest);
        let goes_on = rest.starts_with(|next: char| next.is_alphanumeric() || next == '/');
        (!goes_on).then_some((result, rest))
    }

    /// The value of a `Result` tag, which may also be a forfeit, words or any two numbers.
    pub fn of_tag(value: &str) -> Option<RecordedResult> {
        let value = value.trim();
        if let Some((result, _)) = RecordedResult::split_score(value) {
            return Some(result);
        }
        match value {
            "+-" | "+/-" | "+:-" | "+--" => Some(RecordedResult::FirstWins),
            "-+" | "-/+" | "-:+" | "--+" => Some(RecordedResult::SecondWins),
            "=" | "=-=" => Some(RecordedResult::Draw),
            _ => RecordedResult::of_numbers(value).or_else(|| RecordedResult::of_words(value)),
        }
    }

    fn of_numbers(value: &str) -> Option<RecordedResult> {
        let (first, second) = value.split_once(DASHES)?;
        let first: u8 = first.trim().parse().ok()?;
        match first.cmp(&second.trim().parse().ok()?) {
            Ordering::Greater => Some(RecordedResult::FirstWins),
            Ordering::Less => Some(RecordedResult::SecondWins),
            // With no points for either, both have forfeited.
            Ordering::Equal => (first > 0).then_some(RecordedResult::Draw),
        }
    }

    /// A remark such as "Black resigns" or "and White won on time".
    pub fn of_words(remark: &str) -> Option<RecordedResult> {
        let folded = fold(remark);
        let remark = folded.strip_prefix("and").unwrap_or(&folded);
        // It may say how, but "White wins a pawn" is no result.
        let says = |text: &str, words: &[&str]| {
            let mut endings = words.iter().filter_map(|word| text.strip_prefix(word));
            endings.any(|how| ["", "ontime", "thegame"].contains(&how) || how.starts_with("by"))
        };
        for (name, side) in SIDES {
            match remark.strip_prefix(name) {
                Some(rest) if says(rest, &WIN_WORDS) => return Some(RecordedResult::Wins(side)),
                Some(rest) if says(rest, &LOSS_WORDS) => return Some(RecordedResult::Wins(!side)),
                _ => {}
            }
        }
        if remark == "resigns" {
            return Some(RecordedResult::Resigns);
        }
        says(remark, &DRAW_WORDS).then_some(RecordedResult::Draw)
    }

    /// `first` moves first in a game from the usual start, and `to_move` was to move at the end.
    pub fn verdict(self, first: Side, to_move: Side) -> Verdict {
        Verdict::won_by(match self {
            RecordedResult::FirstWins => Some(first),
            RecordedResult::SecondWins => Some(!first),
            RecordedResult::Wins(side) => Some(side),
            RecordedResult::Resigns => Some(!to_move),
            RecordedResult::MoverWins => Some(to_move),
            RecordedResult::Draw => None,
        })
    }
}

fn split_points(text: &str) -> Option<(Points, &str)> {
    POINTS
        .into_iter()
        .find_map(|(written, points)| Some((points, text.strip_prefix(written)?)))
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}
