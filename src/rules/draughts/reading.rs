//! Reads a move by square numbers or coordinates, and names the rule that it breaks.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Draughts, Move, Route, cells};
use crate::rules::position::Position;
use crate::rules::typed::{is_separator, plain_spelling, unfinished, unreadable};
use crate::rules::{Illegal, Square};

/// Squares go by the variant's own names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    NoSuchNumber { number: String, last: u8 },
    NotDark { square: Square },
    NoMan { square: String },
    TheirMan { square: String },
    Taken { square: String },
    MustCapture { moves: Vec<String> },
    MustCaptureMost { count: u32, moves: Vec<String> },
    MustGoOn { moves: Vec<String> },
    ManStep { from: String },
    ManBackwards { from: String },
    KingStep { from: String },
    KingLine { from: String, to: String },
    NoJump { from: String, to: String },
}

impl From<Fault> for Illegal {
    fn from(fault: Fault) -> Illegal {
        Illegal::Draughts(fault)
    }
}

/// The names of the squares in what was typed, if it holds nothing else.
fn names(typed: &str) -> Option<Vec<String>> {
    let plain = plain_spelling(typed)
        .replace("from", " ")
        .replace("to", " ");
    let mut names: Vec<String> = Vec::new();
    let mut is_open = false;
    for letter in plain.chars() {
        match (letter, names.last_mut()) {
            ('0'..='9', Some(name))
                if is_open || !name.ends_with(|last: char| last.is_ascii_digit()) =>
            {
                name.push(letter)
            }
            ('0'..='9' | 'a'..='w', _) => names.push(letter.into()),
            _ if is_separator(letter) || "x+#".contains(letter) => {}
            _ => return None,
        }
        is_open = letter.is_ascii_digit();
    }
    Some(names)
}

pub fn read(position: &Draughts, typed: &str) -> Result<Move, Illegal> {
    if plain_spelling(typed) == "pass" {
        return Err(Illegal::CannotPass);
    }
    let names = names(typed)
        .filter(|names| !names.is_empty())
        .ok_or_else(|| unreadable(position, typed))?;
    // With nothing between them, numbers part wherever that makes a legal move.
    if let [digits] = &names[..] {
        let spells =
            |legal: &Move| position.describe(*legal).notation.replace(['-', 'x'], "") == *digits;
        let found: Vec<Move> = position.legal_moves().into_iter().filter(spells).collect();
        if !found.is_empty() && (digits.len() > 2 || own_cell(position, digits, typed).is_err()) {
            return only(position, &found);
        }
    }
    let from = own_cell(position, &names[0], typed)?;
    let given: Vec<u8> = names
        .iter()
        .map(|name| cell(position, name, typed))
        .collect::<Result<_, _>>()?;
    let [_, .., to] = given[..] else {
        return Err(unfinished(position, cells::square(from)));
    };

    let (legal, routes) = (position.legal_moves(), position.routes(from));
    let along = |fits: &dyn Fn(&Route) -> bool| {
        let taken: HashSet<Move> = routes
            .iter()
            .filter(|(_, route)| fits(route))
            .map(|(found, _)| *found)
            .collect();
        legal
            .iter()
            .copied()
            .filter(|capture| taken.contains(capture))
            .collect::<Vec<_>>()
    };
    // The whole route, or else its ends and any of the squares between.
    let passes = |route: &Route| {
        let mut rest = route.iter();
        route.last() == Some(&to) && given.iter().all(|cell| rest.any(|found| found == cell))
    };
    let slide = Vec::from_iter(
        Some(Move {
            from,
            to,
            captured: 0,
        })
        .filter(|slide| given.len() == 2 && legal.contains(slide)),
    );
    if let Some(found) = [slide, along(&|route| route[..] == given), along(&passes)]
        .into_iter()
        .find(|found| !found.is_empty())
    {
        return only(position, &found);
    }
    let begun = along(&|route| route.starts_with(&given));
    let fault = match legal.first().filter(|first| first.captured != 0) {
        None => return Err(explain_slide(position, from, to)),
        Some(_) if !begun.is_empty() => Fault::MustGoOn {
            moves: spelt(position, &begun),
        },
        Some(most)
            if routes
                .iter()
                .any(|(_, route)| passes(route) || route.starts_with(&given)) =>
        {
            Fault::MustCaptureMost {
                count: most.captured.count_ones(),
                moves: spelt(position, &legal),
            }
        }
        Some(_) => Fault::MustCapture {
            moves: spelt(position, &legal),
        },
    };
    Err(fault.into())
}

fn spelt(position: &Draughts, moves: &[Move]) -> Vec<String> {
    moves
        .iter()
        .take(12)
        .map(|&legal| position.describe(legal).notation)
        .collect()
}

fn only(position: &Draughts, found: &[Move]) -> Result<Move, Illegal> {
    if let [only] = found {
        Ok(*only)
    } else {
        Err(Illegal::Ambiguous {
            moves: spelt(position, found),
        })
    }
}

fn cell(position: &Draughts, name: &str, typed: &str) -> Result<u8, Illegal> {
    let size = position.variant.size;
    match position.variant.square(name) {
        None if name.len() <= 2 && name.parse::<u8>().is_ok() => Err(Fault::NoSuchNumber {
            number: name.into(),
            last: size * size / 2,
        }
        .into()),
        None => Err(unreadable(position, typed)),
        Some(square) if !square.is_on_board(size) => Err(Illegal::OffBoard {
            square,
            last: Square::new(size - 1, size - 1),
        }),
        Some(square) => Ok(position
            .variant
            .cell(square)
            .ok_or(Fault::NotDark { square })?),
    }
}

fn own_cell(position: &Draughts, name: &str, typed: &str) -> Result<u8, Illegal> {
    let cell = cell(position, name, typed)?;
    let square = position.variant.name(cell);
    match [position.turn, !position.turn].map(|side| position.held[side] >> cell & 1 == 1) {
        [true, _] => Ok(cell),
        [_, true] => Err(Fault::TheirMan { square }.into()),
        _ => Err(Fault::NoMan { square }.into()),
    }
}

/// Where no capture is possible.
fn explain_slide(position: &Draughts, from: u8, to: u8) -> Illegal {
    let ([start, end], is_king) = ([from, to].map(cells::square), position.is_king(from));
    let is_diagonal = start.file.abs_diff(end.file) == start.rank.abs_diff(end.rank);
    let (is_taken, flies) = (position.empty() >> to & 1 == 0, position.flies(from));
    let [from, to] = [from, to].map(|cell| position.variant.name(cell));
    let fault = match start.distance(end) {
        _ if is_taken => Fault::Taken { square: to },
        _ if flies => Fault::KingLine { from, to },
        2 if is_diagonal => Fault::NoJump { from, to },
        _ if is_king => Fault::KingStep { from },
        1 if position
            .turn
            .pick(end.rank < start.rank, end.rank > start.rank) =>
        {
            Fault::ManBackwards { from }
        }
        _ => Fault::ManStep { from },
    };
    fault.into()
}
