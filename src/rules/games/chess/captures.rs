//! Captures that name what is taken, or only files: `knight takes bishop`, `NxBe5`, `exd`, `ed`.

use cozy_chess::Move;

use super::cozy::{self, Cell};
use super::letters::{ALPHABET, role_of};
use super::position::Chess;
use crate::rules::board::Role;

/// The legal captures that fit undecorated text.
pub fn fitting(position: &Chess, legal: &[Move], text: &str, language: &str) -> Vec<Move> {
    let Some((capturer, victim)) = ALPHABET.split_capture(text).or_else(|| two_files(text)) else {
        return Vec::new();
    };
    if capturer.is_empty() && victim.is_empty() {
        return Vec::new();
    }
    let fits = |capture: &&Move| {
        let Some(taken) = position.victim(**capture) else {
            return false;
        };
        let mover = Chessman::on(position, capture.from, capture.from);
        let target = Chessman::on(position, taken, capture.to);
        // A file alone stands for a pawn.
        let is_by_file = mover.role == Some(Role::Pawn) && mover.is_on_file(&capturer);
        (is_by_file || mover.is_called(&capturer, language))
            && (target.is_on_file(&victim) || target.is_called(&victim, language))
    };
    legal.iter().filter(fits).copied().collect()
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
