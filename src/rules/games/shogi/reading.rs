//! Reads USI, Hodges, Hosking, CSA and plain squares, and hands Japanese on.

use super::japanese::Written;
use super::pieces::{Role, numbered_square};
use super::position::Shogi;
use super::signs::{RECORD, Signs};
use crate::rules::board::Square;
use crate::rules::games::royal::algebraic::{self, PYCHESS, alphabet};
use crate::rules::games::royal::{Cell, Move, Roles, choose};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::Reading;
use crate::rules::notation::algebraic::Pattern;
use crate::rules::notation::tokens::undecorated;

impl Reading for Shogi {
    const CLOSING_SIGNS: &'static [char] = &['+', '=', '＋', '＝'];

    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        // Hosking's sign for a drop would be taken for a quotation mark.
        let quotes = ['\'', '’', '‘'];
        let text = undecorated(&typed.trim_matches(quotes).replace(quotes, "@"));
        if let Some(written) = Written::parse(&text) {
            return choose(self, &written.moves(self, language == RECORD)?);
        }
        if let Some(wished) = csa_move(self, &text) {
            return choose(self, &[wished?]);
        }
        let (signs, body) = Signs::split(&text, language);
        let wishes = |pattern: &Pattern<Role>| signs.moves(self, pattern, language);
        match by_numbers(&alphabet::<Role>().compact(&body)) {
            Some(pattern) => choose(self, &wishes(&pattern)?),
            None => algebraic::read_with(self, &body, language, wishes),
        }
    }

    fn languages_of(words: &[&str]) -> Vec<&'static str> {
        let is_pychess = words.iter().any(|word| algebraic::is_short_algebraic(word));
        vec![if is_pychess { PYCHESS } else { RECORD }]
    }
}

/// Reads `+7776FU`, which names the piece as it is after the move, and has `00` for the hand.
fn csa_move(position: &Shogi, text: &str) -> Option<Result<Move<Role>, Illegal>> {
    let board = &position.board;
    let (digits, name) = text.trim_start_matches(['+', '-']).split_at_checked(4)?;
    let role = Role::from_csa(name)?;
    let (origin, target) = digits.split_at_checked(2)?;
    let to = Cell::of(numeric_square(target)?);
    if text.starts_with(board.turn.pick('-', '+')) {
        return Some(Err(Fault::OtherSidesMove.into()));
    }
    if origin == "00" {
        return Some(Ok(Move::Drop { role, to }));
    }
    let from = Cell::of(numeric_square(origin)?);
    Some(board.own_man_on(from).and_then(|man| {
        let promotes = man.role.promoted() == Some(role);
        if !promotes && man.role != role {
            return Err(Fault::NoSuchMan { piece: role.key() }.into());
        }
        Ok(Move::Step { from, to, promotes })
    }))
}

/// Reads `76` or `7f`.
fn numeric_square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [file @ b'1'..=b'9', rank @ b'1'..=b'9'] => {
            numbered_square((file - b'0').into(), (rank - b'0').into())
        }
        [file @ b'1'..=b'9', rank @ b'a'..=b'i'] => {
            numbered_square((file - b'0').into(), (rank - b'a' + 1).into())
        }
        _ => None,
    }
}

/// Reads compact text such as `7g7f`, `p7f`, `p76` or `g4958`.
fn by_numbers(compact: &str) -> Option<Pattern<Role>> {
    let mut after_letter = compact.chars();
    let role = after_letter.next().and_then(Role::written);
    let squares = if role.is_some() {
        after_letter.as_str()
    } else {
        compact
    };
    let (origin, target) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
    let from = match origin {
        "" => None,
        _ => Some(numeric_square(origin)?),
    };
    // A square alone is a pawn's move, but a number alone is more likely chat.
    if role.is_none() && from.is_none() && target.parse::<u8>().is_ok() {
        return None;
    }
    let role = role.or(from.is_none().then_some(Role::Pawn));
    Some(Pattern::between(role, from, numeric_square(target)?))
}
