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
    /// Its look for players who want the game's own characters or shapes.
    pub traditional: Option<Look>,
    /// How it moves, for its usual look to show.
    pub marks: Vec<MoveMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveMark {
    /// So many files to the right and ranks ahead, as its owner sees them.
    pub step: (i8, i8),
    /// Whether it goes any distance that way.
    pub goes_on: bool,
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
    /// A drawing from `assets/figures`, in its side's colour.
    Figure(&'static str),
    Counter(Counter),
    /// A tile that points at the enemy. With no character, it has the piece's letters.
    Wedge {
        character: Option<char>,
        is_promoted: bool,
    },
}

/// A flat piece for a board of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    pub face: Face,
    pub ink: Ink,
    /// Whether a figure is in ink on a light counter, and not the other way round.
    pub is_light: bool,
    /// Otherwise it is round.
    pub is_octagon: bool,
    /// Where the next point is 80 away.
    pub radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// One of those in `assets/fonts`.
    Character(char),
    /// A drawing from `assets/figures`.
    Figure(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Black,
    Red,
    Blue,
}

impl Look {
    /// The Chinese character on it.
    pub fn character(self) -> Option<char> {
        match self {
            Look::Counter(Counter {
                face: Face::Character(character),
                ..
            }) => Some(character),
            Look::Wedge { character, .. } => character,
            _ => None,
        }
    }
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
            traditional: None,
            marks: Vec::new(),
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
