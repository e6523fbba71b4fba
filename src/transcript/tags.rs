//! The tags that stand before a game's moves, and what they say about it.

use std::borrow::Cow;
use std::collections::HashMap;

use super::words::LONGEST_WORD;
use crate::model::Refusal;
use crate::rules::{Format, Kind, Side};
use crate::text::spelling::{QUOTATION_MARKS, clip, fold, quoted};

/// The tags that are of use here. `P1` and `P2` are PlayStrategy's players.
const KNOWN: [&str; 14] = [
    "red", "format", "event", "date", "round", "white", "black", "p1", "p2", "result", "variant",
    "game", "gametype", "fen",
];
/// Folded values of `Variant` that do not say which game is played.
const PLAIN_VARIANTS: [&str; 4] = ["standard", "fromposition", "normal", ""];

/// In bytes. PGN allows 255.
const LONGEST_TAG: usize = 16 * 1024;

pub struct Tag<'a> {
    pub line: usize,
    /// With its quotes and escapes.
    pub written: Cow<'a, str>,
}

/// Tags by their names in lower case.
#[derive(Default)]
pub struct Tags<'a>(HashMap<&'static str, Tag<'a>>);

impl<'a> Tags<'a> {
    /// Keeps a tag, if it is a known one.
    pub fn insert(&mut self, name: &str, tag: Tag<'a>) {
        if let Some(name) = known(name) {
            self.0.insert(name, tag);
        }
    }

    pub fn get(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.get(known(name)?)
    }

    pub fn value(&self, name: &str) -> Option<String> {
        let written = self.get(name)?.written.trim();
        let value = match written.strip_prefix(QUOTATION_MARKS) {
            Some(opened) => opened.strip_suffix(QUOTATION_MARKS).unwrap_or(opened),
            None => written,
        };
        let escaped = clip(value, LONGEST_WORD);
        Some(escaped.replace("\\\"", "\"").replace("\\\\", "\\"))
    }

    /// The game that the tags name, if they name one.
    pub fn kind(&self) -> Result<Option<Kind>, Refusal> {
        let unknown = |name: &str| Refusal::unknown_game(quoted(name));
        if let Some(number) = self.game_type() {
            let is_it = |kind: &Kind| number.parse().map(Format::Pdn) == Ok(kind.format());
            let kind = Kind::all().find(is_it);
            return kind
                .map(Some)
                .ok_or_else(|| unknown(&format!("GameType {number}")));
        }
        match self.variant() {
            Some(name) if !PLAIN_VARIANTS.contains(&fold(&name).as_str()) => {
                Kind::find(&name).map(Some).ok_or_else(|| unknown(&name))
            }
            _ => Ok(None),
        }
    }

    pub fn variant(&self) -> Option<String> {
        self.value("variant").or_else(|| self.value("game"))
    }

    /// PDN's `GameType` is a number, which details of the board may follow: `26,W,8,8,A0,0`.
    pub fn game_type(&self) -> Option<String> {
        let game_type = self.value("gametype")?;
        Some(game_type.split(',').next()?.trim().to_owned())
    }

    /// The name of a side's player, in a game where `first` moves first.
    pub fn player(&self, side: Side, first: Side) -> Option<String> {
        let by_turn = if side == first { "p1" } else { "p2" };
        let as_red = (side == first).then_some("red");
        let mut names = [Some(side.name()), Some(by_turn), as_red]
            .into_iter()
            .flatten();
        names.find_map(|name| self.value(name))
    }
}

fn known(name: &str) -> Option<&'static str> {
    KNOWN
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
}

/// The name and the value of the tag that the text starts with, and the text after it. `None` if
/// the bracket holds something else. Among moves a tag needs its quotes, or `[White attacks]` would
/// be one.
pub fn split_tag(text: &str, is_among_moves: bool) -> Option<(&str, &str, &str)> {
    let (name, after_name) = split_name(text)?;
    let value = after_name.trim_start();
    let end = if starts_quoted_tag(text) {
        end_of_quoted(value)
    } else if known(name).is_some() && !is_among_moves {
        value.find([']', '\n']).unwrap_or(value.len())
    } else {
        return None;
    };
    let (value, rest) = value.split_at(end);
    Some((name, value, rest.strip_prefix(']').unwrap_or(rest)))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
    let rest = inside.trim_start_matches(is_in_name);
    let name = &inside[..inside.len() - rest.len()];
    (!name.is_empty()).then_some((name, rest))
}

/// Whether the text starts as `[Event "` does.
fn starts_quoted_tag(text: &str) -> bool {
    split_name(text).is_some_and(|(_, rest)| {
        rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with(QUOTATION_MARKS)
    })
}

/// Where a quoted value ends: after its closing quote, if that comes before a `]` or a line's end.
/// People leave quotes out and put them in, so otherwise it is at the last `]` of its first line.
fn end_of_quoted(text: &str) -> usize {
    let text = before_next_tag(&text[..text.floor_char_boundary(LONGEST_TAG)]);
    let first_line = text.lines().next().unwrap_or_default();
    if let Some(value) = first_line.trim_end().strip_suffix(']')
        && !value.contains(']')
    {
        return value.len();
    }
    let mut ends = text.match_indices([']', '\n']).map(|(offset, _)| offset);
    ends.find(|&offset| ends_in_quote(&text[..offset]))
        .or_else(|| first_line.rfind(']'))
        .unwrap_or(first_line.len())
}

fn before_next_tag(text: &str) -> &str {
    let mut brackets = text.match_indices('[').map(|(offset, _)| offset);
    let next_tag = brackets.find(|&offset| starts_quoted_tag(&text[offset..]));
    &text[..next_tag.unwrap_or(text.len())]
}

/// Whether the text ends in a quote that no backslash shields.
fn ends_in_quote(text: &str) -> bool {
    text.trim_end_matches(' ')
        .strip_suffix(QUOTATION_MARKS)
        .is_some_and(|before| {
            let backslashes = before.len() - before.trim_end_matches('\\').len();
            backslashes.is_multiple_of(2)
        })
}
