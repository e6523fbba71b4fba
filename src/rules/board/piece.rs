//! A piece as its game describes it. Nothing outside the game knows which pieces it has.

use super::Side;

/// All that stands on one square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is; for a stack of both colours, whose checker is on top.
    pub side: Side,
    /// The checkers under the top one, bottom first, in a stack of both colours.
    pub beneath: Vec<Side>,
    /// Tells it from the game's other pieces, alike for both sides. Canonical keys hold it, so it
    /// can never change.
    pub code: String,
    /// What stands for it on a board drawn as text. Letters must tell the sides apart without
    /// colour.
    pub letters: String,
    /// What follows its square on a button. Empty where the square says enough.
    pub symbol: String,
    pub look: Look,
}

/// How a piece is drawn in a picture. Any game may use any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The game's own drawing, as SVG that fills a square.
    Svg(&'static str),
    /// A disc with a character on it.
    Lettered(char),
    Checker,
    CrownedChecker,
    /// Checkers on top of each other, seen from the side.
    Stack,
    /// Up to three round and square tokens, side by side.
    Tokens {
        rounds: u8,
        squares: u8,
    },
}

impl Piece {
    /// A piece that is no stack and has no symbol.
    pub fn new(
        side: Side,
        code: impl Into<String>,
        letters: impl Into<String>,
        look: Look,
    ) -> Piece {
        Piece {
            side,
            beneath: Vec::new(),
            code: code.into(),
            letters: letters.into(),
            symbol: String::new(),
            look,
        }
    }

    pub fn with_symbol(self, symbol: impl Into<String>) -> Piece {
        Piece {
            symbol: symbol.into(),
            ..self
        }
    }

    /// The owner of each checker from the bottom up; for any other piece, its one owner.
    pub fn owners(&self) -> impl Iterator<Item = Side> {
        self.beneath.iter().copied().chain([self.side])
    }
}
