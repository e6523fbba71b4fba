//! Typed moves that are a list of squares with a few marks, such as `c3:2-d4`. Each game decides
//! what the marks mean.

use super::tokens::{MoveToken, plain_spelling, tokenize};
use super::traits::{Reading, require_on_board};
use crate::rules::board::{Diagram, Geometry, Square};
use crate::rules::illegal::Illegal;
use crate::text::spelling;

const WORDS: [&str; 8] = [
    "to", "from", "drop", "place", "remove", "deploy", "out", "pass",
];
/// The highest rank that a square's name can have.
const HIGHEST_RANK: u8 = 99;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CoordinateMove {
    /// Empty for a pass, and only then.
    pub squares: Vec<Square>,
    /// The `:2` after the first square.
    pub level: Option<u8>,
    /// `x` before the first square, or "remove".
    pub is_removal: bool,
    /// `*` between squares, or "deploy".
    pub has_star: bool,
    /// `+` before a square or with "out". At the very end it would be a check.
    pub has_plus: bool,
    /// `#` anywhere.
    pub has_hash: bool,
    /// "out" after the last square.
    pub goes_out: bool,
}

impl CoordinateMove {
    /// Splits what was typed, and refuses what is not a move on this board in any game.
    pub fn read(
        position: &impl Reading,
        typed: &str,
        geometry: Geometry,
    ) -> Result<CoordinateMove, Illegal> {
        let parts = CoordinateMove::parse(typed).ok_or_else(|| position.unreadable(typed))?;
        for &square in &parts.squares {
            require_on_board(square, geometry)?;
        }
        Ok(parts)
    }

    fn parse(typed: &str) -> Option<CoordinateMove> {
        use MoveToken::*;
        let plain = plain_spelling(typed);
        let mut tokens = tokenize(&plain, &WORDS).into_iter().peekable();
        let mut parts = CoordinateMove::default();
        let mut is_after_plus = false;
        let mut is_pass = false;
        while let Some(token) = tokens.next() {
            let number = tokens.next_if(|next| matches!(next, Number(_)));
            match (token, number) {
                (Letter(file), Some(Number(rank))) if !parts.goes_out => {
                    parts.squares.push(square(file, rank)?);
                    parts.has_plus |= is_after_plus;
                }
                (Separator(':'), Some(Number(level))) if parts.awaits_level() => {
                    parts.level = Some(level.parse().ok()?);
                }
                (_, Some(_)) => return None,
                (Word("remove"), _) => parts.is_removal = true,
                (Word("deploy") | Other('*'), _) => parts.has_star = true,
                (Word("out"), _) => parts.goes_out = true,
                (Word("pass"), _) => is_pass = true,
                (Takes, _) if parts.squares.is_empty() => parts.is_removal = true,
                (Plus, _) => is_after_plus = true,
                (Hash, _) => parts.has_hash = true,
                (Word(_) | Separator(_) | Takes, _) => {}
                (Letter(_) | Number(_) | Other(_), _) => return None,
            }
        }
        parts.has_plus |= is_after_plus && parts.goes_out;
        (is_pass == parts.squares.is_empty()).then_some(parts)
    }

    fn awaits_level(&self) -> bool {
        self.squares.len() == 1 && self.level.is_none()
    }
}

fn square(file: char, rank: &str) -> Option<Square> {
    match rank.parse().ok()? {
        rank @ 1..=HIGHEST_RANK => Some(Square::new(file as u8 - b'a', rank - 1)),
        _ => None,
    }
}

/// Reads the coordinates of a single square, however they were typed.
pub fn typed_square(typed: &str) -> Option<Square> {
    match CoordinateMove::parse(typed)?.squares[..] {
        [square] => Some(square),
        _ => None,
    }
}

impl Diagram {
    /// The square that a player means, by its coordinates or its number.
    pub fn square_named(&self, typed: &str) -> Option<Square> {
        let by_coordinates = typed_square(typed);
        if by_coordinates.is_some() || !self.is_numbered {
            return by_coordinates;
        }
        let number = spelling::fold(typed).parse().ok()?;
        self.geometry.square_numbered(number)
    }
}
