//! Reads a move by square numbers or coordinates, and names the rule that it breaks.

use std::collections::HashSet;

use super::captures::Route;
use super::cells;
use super::setup::{Draughts, Move};
use crate::rules::board::bitboard::has;
use crate::rules::illegal::Illegal;
use crate::rules::illegal::draughts::Fault;
use crate::rules::notation::tokens::{MoveToken, plain_spelling, tokenize};
use crate::rules::notation::{Notation, Reading, Shorthand, require_on_board};
use crate::rules::position::Position;

const FILLERS: [&str; 4] = ["from", "to", "takes", "captures"];
/// How many moves a refusal lists.
const MOST_LISTED: usize = 12;
/// The most digits that a square's number has.
const LONGEST_NUMBER: usize = 2;

impl Reading for Draughts {
    fn read(&self, typed: &str, _language: &str) -> Result<Move, Illegal> {
        let plain = plain_spelling(typed);
        if plain == "pass" {
            return Err(Illegal::CannotPass);
        }
        if let Some(shorthand) = Shorthand::parse(typed) {
            return shorthand.find(self, typed);
        }
        let names = square_names(&plain).ok_or_else(|| self.unreadable(typed))?;
        if let [digits] = &names[..] {
            let names_a_piece =
                digits.len() <= LONGEST_NUMBER && own_cell(self, digits, typed).is_ok();
            let found = run_together(self, digits);
            if !names_a_piece && !found.is_empty() {
                return only(self, &found);
            }
        }
        let mut given = vec![own_cell(self, &names[0], typed)?];
        for name in &names[1..] {
            given.push(cell(self, name, typed)?);
        }
        match given[..] {
            [from] => Err(self.unfinished(cells::square(from))),
            _ => find(self, &given),
        }
    }
}

/// The names of the squares in plain text, if it holds some and nothing else.
fn square_names(plain: &str) -> Option<Vec<String>> {
    let awaits_rank = |name: &str| name.ends_with(char::is_alphabetic);
    let mut names: Vec<String> = Vec::new();
    for token in tokenize(plain, &FILLERS) {
        match token {
            MoveToken::Number(digits) => match names.last_mut() {
                Some(name) if awaits_rank(name) => name.push_str(digits),
                _ => names.push(digits.to_owned()),
            },
            MoveToken::Letter(file @ 'a'..='w') => names.push(file.into()),
            MoveToken::Letter(_) | MoveToken::Other(_) => return None,
            _ => {}
        }
    }
    if names.is_empty() { None } else { Some(names) }
}

/// The legal moves whose numbers, with nothing between them, are these digits.
fn run_together(position: &Draughts, digits: &str) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&legal| position.describe(legal).notation.replace(['-', 'x'], "") == digits);
    moves
}

/// The one legal move over two or more cells.
fn find(position: &Draughts, given: &[u8]) -> Result<Move, Illegal> {
    let from = given[0];
    let to = given[given.len() - 1];
    let legal = position.legal_moves();
    if given.len() == 2 && legal.contains(&Move::slide(from, to)) {
        return Ok(Move::slide(from, to));
    }
    let Some(best) = legal.iter().find(|legal| legal.is_capture()) else {
        return Err(explain_slide(position, from, to).into());
    };

    let routes = position.routes(from);
    let is_whole = |route: &Route| route[..] == *given;
    let is_abridged = |route: &Route| abridges(given, route);
    let is_begun = |route: &Route| route.starts_with(given);
    let mut found = legal_along(&legal, &routes, is_whole);
    if found.is_empty() {
        found = legal_along(&legal, &routes, is_abridged);
    }
    if !found.is_empty() {
        return only(position, &found);
    }

    let begun = legal_along(&legal, &routes, is_begun);
    if !begun.is_empty() {
        let moves = listed(position, &begun);
        return Err(Fault::MustGoOn { moves }.into());
    }
    let moves = listed(position, &legal);
    if routes
        .iter()
        .any(|(_, route)| is_abridged(route) || is_begun(route))
    {
        let count = best.captured.count_ones();
        return Err(Fault::MustCaptureMost { count, moves }.into());
    }
    Err(Fault::MustCapture { moves }.into())
}

/// Whether the cells are a route's ends and any of those between, in order.
fn abridges(given: &[u8], route: &Route) -> bool {
    let mut rest = route.iter();
    route.last() == given.last() && given.iter().all(|cell| rest.any(|found| found == cell))
}

/// The legal captures that have a route which fits.
fn legal_along(
    legal: &[Move],
    routes: &[(Move, Route)],
    fits: impl Fn(&Route) -> bool,
) -> Vec<Move> {
    let mut fitting = HashSet::new();
    for (capture, route) in routes {
        if fits(route) {
            fitting.insert(capture);
        }
    }
    let mut found = legal.to_vec();
    found.retain(|capture| fitting.contains(capture));
    found
}

fn listed(position: &Draughts, moves: &[Move]) -> Vec<String> {
    let notation = |&legal: &Move| position.describe(legal).notation;
    moves.iter().take(MOST_LISTED).map(notation).collect()
}

fn only(position: &Draughts, found: &[Move]) -> Result<Move, Illegal> {
    match found {
        [only] => Ok(*only),
        _ => Err(Illegal::Ambiguous {
            moves: listed(position, found),
        }),
    }
}

/// The cell that has this name, which is a part of `typed`.
fn cell(position: &Draughts, name: &str, typed: &str) -> Result<u8, Illegal> {
    let variant = position.variant;
    let Some(square) = variant.square_named(name) else {
        if name.len() > LONGEST_NUMBER || name.parse::<u8>().is_err() {
            return Err(position.unreadable(typed));
        }
        let number = name.to_owned();
        let last = variant.size * variant.size / 2;
        return Err(Fault::NoSuchNumber { number, last }.into());
    };
    require_on_board(square, variant.geometry())?;
    Ok(variant.cell(square).ok_or(Fault::NotDark { square })?)
}

/// The cell that has this name, if a piece of the side to move stands on it.
fn own_cell(position: &Draughts, name: &str, typed: &str) -> Result<u8, Illegal> {
    let cell = cell(position, name, typed)?;
    if has(position.held[position.turn], cell) {
        return Ok(cell);
    }
    let square = position.variant.name(cell);
    if has(position.occupied(), cell) {
        return Err(Fault::TheirMan { square }.into());
    }
    Err(Fault::NoMan { square }.into())
}

/// Why a move is not legal, where no capture is possible.
fn explain_slide(position: &Draughts, source: u8, target: u8) -> Fault {
    let from = position.variant.name(source);
    let to = position.variant.name(target);
    if has(position.occupied(), target) {
        return Fault::Taken { square: to };
    }
    if has(position.flying(), source) {
        return Fault::KingLine { from, to };
    }
    let start = cells::square(source);
    let end = cells::square(target);
    let is_jump = start.file.abs_diff(end.file) == 2 && start.rank.abs_diff(end.rank) == 2;
    if is_jump {
        Fault::NoJump { from, to }
    } else if position.is_king(source) {
        Fault::KingStep { from }
    } else if start.distance(end) == 1 && end.is_behind(start, position.turn) {
        Fault::ManBackwards { from }
    } else {
        Fault::ManStep { from }
    }
}
