//! What a game must say about its notation.

use std::fmt::Display;

use super::position_text::BadPosition;
use crate::rules::board::{Geometry, MoveInfo, Square};
use crate::rules::illegal::Illegal;
use crate::rules::position::Position;

/// How many characters of an unreadable move are shown back.
const LONGEST_QUOTE: usize = 40;

/// A game's exact notation; `Display` gives the position text. Stored games use it, so it can never
/// change.
pub trait Notation: Position + Display {
    /// Reads position text for the same variant as `self`.
    fn parse(&self, text: &str) -> Result<Self, BadPosition>;

    /// Reads a move in exact notation. It need not be legal.
    fn parse_move(&self, notation: &str) -> Option<Self::Move>;

    /// A legal move's notation and squares.
    fn describe(&self, legal: Self::Move) -> MoveInfo;

    /// A legal move as the game's usual files have it.
    fn record(&self, legal: Self::Move) -> String {
        self.describe(legal).shown().to_owned()
    }
}

/// How a game reads what people type.
pub trait Reading: Notation {
    /// The signs that are part of a move at its end, where they would otherwise pass for glyphs.
    const CLOSING_SIGNS: &'static [char] = &[];
    /// Finds the legal move that a person means, or the first rule that it breaks.
    ///
    /// `language` is a code such as `pl`, for the games in which a language has a notation of its
    /// own. For a record it is one of `languages_of`, which may also name a notation.
    fn read(&self, typed: &str, language: &str) -> Result<Self::Move, Illegal>;

    /// Reads a player's move, which may be in the notation of a language that is not theirs.
    fn read_in_any_language(&self, typed: &str, likeliest: &str) -> Result<Self::Move, Illegal> {
        self.read(typed, likeliest)
    }

    /// The languages in which a record with these words may be written, the likeliest first.
    fn languages_of(_words: &[&str]) -> Vec<&'static str> {
        vec!["en"]
    }

    /// The move that is meant, of one or more that fit what was typed.
    fn only(&self, fitting: &[Self::Move]) -> Result<Self::Move, Illegal> {
        if let [only] = fitting {
            return Ok(*only);
        }
        let shown = |&legal: &Self::Move| self.describe(legal).shown().to_owned();
        Err(Illegal::Ambiguous {
            moves: fitting.iter().map(shown).collect(),
        })
    }

    /// The answer to text that is no move at all, with a legal move as an example.
    fn unreadable(&self, typed: &str) -> Illegal {
        let moves = self.legal_moves();
        let example = match moves.get(moves.len() / 2) {
            Some(&legal) => self.describe(legal).shown().to_owned(),
            None => String::new(),
        };
        let typed = typed.trim().chars().take(LONGEST_QUOTE).collect();
        Illegal::Unreadable { typed, example }
    }

    /// The answer to a player who named one of their pieces and nothing more.
    fn unfinished(&self, square: Square) -> Illegal {
        let mut moves = Vec::new();
        for legal in self.legal_moves() {
            let info = self.describe(legal);
            if info.from() == Some(square) {
                moves.push(info.shown().to_owned());
            }
        }
        let square = self.diagram().name(square);
        if moves.is_empty() {
            Illegal::Immobile { square }
        } else {
            Illegal::Unfinished { square, moves }
        }
    }
}

/// Refuses a square that the board does not have.
pub fn require_on_board(square: Square, geometry: Geometry) -> Result<(), Illegal> {
    if geometry.contains(square) {
        return Ok(());
    }
    Err(Illegal::OffBoard {
        square,
        last: geometry.last_square(),
    })
}
