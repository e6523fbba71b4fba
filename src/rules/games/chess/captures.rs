//! Captures that name what is taken, or only files: `knight takes bishop`, `NxBe5`, `exd`, `ed`.

use cozy_chess::Move;

use super::cozy::{self, Cell};
use super::letters::{ALPHABET, role_of};
use super::position::Chess;
use crate::rules::board::Role;
use crate::text::spelling::fold;

/// The legal captures that fit undecorated text.
pub fn fitting(position: &Chess, legal: &[Move], text: &str, language: &str) -> Vec<Move> {
    let mut captures = legal.to_vec();
    if fold(text) == "enpassant" {
        captures.retain(|&legal| position.victim(legal).is_some_and(|cell| cell != legal.to));
        return captures;
    }
    let Some((capturer, victim)) = ALPHABET.split_capture(text).or_else(|| two_files(text)) else {
        return Vec::new();
    };
    if capturer.is_empty() && victim.is_empty() {
        return Vec::new();
    }
    captures.retain(|&capture| {
        let Some(taken) = position.victim(capture) else {
            return false;
        };
        let mover = Chessman::on(position, capture.from, capture.from);
        let target = Chessman::on(position, taken, capture.to);
        // A capturer's file stands for a pawn. A capital B is always a bishop.
        let is_pawn = mover.role == Some(Role::Pawn);
        let is_from_file = is_pawn && mover.is_on_file(&capturer) && !text.starts_with('B');
        let is_to_file = target.is_on_file(&victim) && !text.ends_with('B');
        (is_from_file || mover.is_called(&capturer, language))
            && (is_to_file || target.is_called(&victim, language))
    });
    captures
}

/// Whether the text has the form of `BxN`, whatever stands on the board.
pub fn names_two_pieces(text: &str, language: &str) -> bool {
    let is_piece = |compact: &str| {
        compact
            .parse()
            .is_ok_and(|letter| role_of(letter, language).is_some())
    };
    let sides = ALPHABET.split_capture(text);
    sides.is_some_and(|(capturer, victim)| is_piece(&capturer) && is_piece(&victim))
}

fn two_files(text: &str) -> Option<(String, String)> {
    match text.to_ascii_lowercase().as_bytes() {
        &[from @ b'a'..=b'h', to @ b'a'..=b'h'] if from.abs_diff(to) == 1 => {
            Some((char::from(from).into(), char::from(to).into()))
        }
        _ => None,
    }
}

struct Chessman {
    role: Option<Role>,
    /// For a pawn that is taken en passant, the square that it passed over.
    square: Cell,
}

impl Chessman {
    fn on(position: &Chess, cell: Cell, square: Cell) -> Chessman {
        let role = position.board.piece_on(cell).map(cozy::role);
        Chessman { role, square }
    }

    fn is_on_file(&self, compact: &str) -> bool {
        compact == self.square.file().to_string()
    }

    /// Whether the text is its letter, its square, both or nothing.
    fn is_called(&self, compact: &str, language: &str) -> bool {
        let letter = compact
            .strip_suffix(&self.square.to_string())
            .unwrap_or(compact);
        match letter.parse::<char>() {
            Ok(letter) => role_of(letter, language) == self.role,
            Err(_) => letter.is_empty(),
        }
    }
}
