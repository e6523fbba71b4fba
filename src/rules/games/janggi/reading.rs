//! Reads Korean numbers, such as `79졸78`, plain squares, passes and formations.

use super::formation::Formation;
use super::notation::KOREAN_PASS;
use super::pieces::Role;
use super::position::Janggi;
use crate::rules::board::Square;
use crate::rules::games::royal::algebraic::{self, PYCHESS};
use crate::rules::games::royal::{Move, Roles, choose};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::Reading;
use crate::rules::notation::algebraic::Pattern;
use crate::rules::notation::tokens::undecorated;
use crate::rules::position::Position;

/// Check, and an answer to it.
const REMARKS: [&str; 2] = ["장군", "멍군"];
/// The names of the sides, and "takes".
const FILLERS: [char; 5] = ['초', '한', '楚', '漢', '타'];

impl Reading for Janggi {
    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        let text = undecorated(typed);
        let compact = algebraic::alphabet::<Role>().compact(&text);
        if compact == KOREAN_PASS || algebraic::is_pass::<Role>(&text) {
            return choose(self, &[Move::Pass]);
        }
        if let Some(number) = Formation::number_of(&compact) {
            return choose(self, &[Move::SetUp(number)]);
        }
        let wishes = |pattern: &Pattern<Role>| {
            let steps = algebraic::steps(self, pattern)?.into_iter();
            Ok(steps
                .map(|step| self.pass_if_general_stays(step))
                .collect::<Vec<_>>())
        };
        let meant = match by_numbers(&compact) {
            Some(pattern) => wishes(&pattern).and_then(|wishes| choose(self, &wishes)),
            None => algebraic::read_with(self, &text, language, wishes),
        };
        match meant {
            Ok(_) | Err(Illegal::Unreadable { .. }) => meant,
            Err(_) if self.set_up_plies() > 0 => Err(Fault::SetUpFirst.into()),
            Err(_) => meant,
        }
    }

    fn languages_of(_: &[&str]) -> Vec<&'static str> {
        vec![PYCHESS]
    }
}

/// Reads `7978`, `p7978`, `79졸78`, `졸78` or `74상42병`, which also names what it takes.
fn by_numbers(compact: &str) -> Option<Pattern<Role>> {
    let plain = REMARKS
        .iter()
        .fold(compact.to_owned(), |text, remark| text.replace(remark, ""));
    let signs: Vec<char> = plain
        .chars()
        .filter(|sign| !FILLERS.contains(sign))
        .collect();
    let without_victim = match signs[..] {
        [ref rest @ .., victim] if !victim.is_ascii() && Role::written(victim).is_some() => rest,
        _ => &signs,
    };
    let (piece, from, to) = match *without_victim {
        [a, b, c, d] => (None, Some(square(a, b)?), square(c, d)?),
        [piece, a, b, c, d] if !piece.is_ascii_digit() => {
            (Some(piece), Some(square(a, b)?), square(c, d)?)
        }
        [a, b, piece, c, d] => (Some(piece), Some(square(a, b)?), square(c, d)?),
        [piece, c, d] if !piece.is_ascii() => (Some(piece), None, square(c, d)?),
        _ => return None,
    };
    let role = match piece {
        Some(piece) => Some(Role::written(piece)?),
        None => None,
    };
    Some(Pattern {
        is_capture: without_victim.len() < signs.len(),
        ..Pattern::between(role, from, to)
    })
}

/// Rows run from 1 to 9 and then 0, from Han's edge. Columns run from 1, at Cho's left.
fn square(row: char, column: char) -> Option<Square> {
    let rank = (10 - row.to_digit(10)?) % 10;
    let file = column.to_digit(10)?.checked_sub(1)?;
    Some(Square::new(file as u8, rank as u8))
}
