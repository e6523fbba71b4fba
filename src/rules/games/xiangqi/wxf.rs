//! WXF's notation, `C2=5`, and the Chinese one that it spells, `炮二平五`.
//!
//! Two signs name the piece, one its direction, and a number says where or how far. Files count
//! from the mover's right.

use super::pieces::Role;
use crate::rules::board::Square;
use crate::rules::games::royal::{Board, Cell, Cells, Man, Move, Roles};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::text::spelling::western_digit;

const FILES: u8 = 9;

#[derive(Clone, Copy)]
enum Sign {
    Piece(Role),
    Number(u8),
    /// Forward, or the front one.
    Plus,
    /// Backward, or the rear one.
    Minus,
    /// Sideways, or the middle one.
    Equals,
}

impl Sign {
    fn of(character: char) -> Option<Sign> {
        Some(match western_digit(character) {
            '+' | '进' | '進' | '前' => Sign::Plus,
            '-' | '−' | '–' | '退' | '后' | '後' => Sign::Minus,
            '=' | '.' | '平' | '中' => Sign::Equals,
            digit @ '1'..='9' => Sign::Number(digit as u8 - b'0'),
            letter => Sign::Piece(Role::written(letter)?),
        })
    }
}

/// The steps that undecorated text could mean, or `None` if it is in another notation.
pub fn steps(board: &Board<Role>, text: &str) -> Option<Result<Vec<Move<Role>>, Illegal>> {
    use Sign::*;
    let signs = text
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(Sign::of);
    let [
        first,
        second,
        direction @ (Plus | Minus | Equals),
        Number(number),
    ] = signs.collect::<Option<Vec<Sign>>>()?[..]
    else {
        return None;
    };
    let (role, file, place) = match (first, second) {
        (Piece(_), Piece(_)) => return None,
        (Piece(role), Number(file)) => (role, Some(file), None),
        (Piece(role), place) | (place, Piece(role)) => (role, None, Some(place)),
        // Soldiers may stand in rows on two files, and then need no letter.
        (place, Number(file)) => (Role::Soldier, Some(file), Some(place)),
        _ => return None,
    };
    let man = Man {
        side: board.turn,
        role,
    };
    let movers = movers(board, man, file, place);
    if movers.is_empty() {
        return Some(Err(Fault::NoSuchMan { piece: role.key() }.into()));
    }
    let step = |from| Some(Move::step(from, target(man, from, direction, number)?));
    let steps: Vec<Move<Role>> = movers.filter_map(step).collect();
    Some(if steps.is_empty() {
        Err(Fault::PastTheEdge { piece: role.key() }.into())
    } else {
        Ok(steps)
    })
}

/// The men on a file, or in a place among their like on one file.
fn movers(board: &Board<Role>, man: Man<Role>, file: Option<u8>, place: Option<Sign>) -> Cells {
    let alike = board.find(man.side, man.role);
    let fits = |cell: Cell| {
        let own = man.view_of(cell);
        let on_file = alike.such_that(|other| man.view_of(other).file == own.file);
        let ahead = on_file
            .such_that(|other| man.view_of(other).rank > own.rank)
            .len();
        let behind = on_file.len() - ahead - 1;
        let is_in_place = match place {
            None => true,
            Some(_) if on_file.len() == 1 => false,
            Some(Sign::Plus) => ahead == 0,
            Some(Sign::Minus) => behind == 0,
            Some(Sign::Number(ordinal)) => ahead + 1 == u32::from(ordinal),
            Some(_) => ahead > 0 && behind > 0,
        };
        is_in_place && file.is_none_or(|file| own.file == FILES - file)
    };
    alike.such_that(fits)
}

/// The number is a distance for a piece that goes straight along its file, and otherwise a file.
fn target(man: Man<Role>, from: Cell, direction: Sign, number: u8) -> Option<Cell> {
    let own = man.view_of(from);
    let named_file = FILES - number;
    let (file, ranks) = match (direction, man.role) {
        (Sign::Equals, _) => (named_file, 0),
        (_, Role::Advisor) => (named_file, 1),
        (_, Role::Elephant) => (named_file, 2),
        (_, Role::Horse) if own.file.abs_diff(named_file) == 1 => (named_file, 2),
        (_, Role::Horse) => (named_file, 1),
        _ => (own.file, number),
    };
    let rank = match direction {
        Sign::Minus => own.rank.checked_sub(ranks)?,
        _ => own.rank + ranks,
    };
    let square = Square::new(file, rank);
    let geometry = Role::GEOMETRY;
    geometry
        .contains(square)
        .then(|| Cell::of(geometry.seen_by(man.side, square)))
}
