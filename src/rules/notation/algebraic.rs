//! Typed moves in the manner of chess, such as `Nf3` and `e2e4`, for any board and pieces.

use super::tokens::{MoveToken, tokenize};
use crate::rules::board::{Geometry, Square};

/// Words that say nothing about which move is meant.
const FILLERS: [&str; 11] = [
    "e.p",
    "ep",
    "en passant",
    "from",
    "to ",
    "on ",
    "promotes",
    "promote",
    "checkmate",
    "check",
    "mate",
];
const CAPTURE_WORDS: [&str; 3] = ["takes", "take", "captures"];

const TAKES: char = 'x';

/// How a game names its kinds of piece, which are `R`.
pub struct Alphabet<R: 'static> {
    pub geometry: Geometry,
    /// The kind that needs no letter.
    pub pawn: R,
    /// Names in lower case, each with a character that `role_of` knows and that is no file's
    /// letter.
    pub names: &'static [(&'static str, char)],
    /// The kind that a lower-case letter or a figurine stands for, in a language such as `pl`.
    pub role_of: fn(char, &str) -> Option<R>,
}

/// What was said about a move. Several moves may fit it, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<R> {
    /// `None` is whatever stands on the square that the move comes from.
    pub role: Option<R>,
    pub from_file: Option<u8>,
    pub from_rank: Option<u8>,
    /// It may lie off the board.
    pub to: Square,
    pub promotion: Option<R>,
    /// Only a capture fits. A move that says which piece makes it is not held to its `x`.
    pub is_capture: bool,
}

impl<R: Copy + Eq> Pattern<R> {
    /// A move that is given by whole squares.
    pub fn between(role: Option<R>, from: Option<Square>, to: Square) -> Pattern<R> {
        Pattern {
            role,
            from_file: from.map(|from| from.file),
            from_rank: from.map(|from| from.rank),
            to,
            promotion: None,
            is_capture: false,
        }
    }
    /// The square that the move comes from, if it was given in full.
    pub fn origin(&self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }
}

impl<R: Copy + Eq> Alphabet<R> {
    /// Only the letters, digits and figurines of undecorated text, in lower case.
    pub fn compact(&self, text: &str) -> String {
        self.spell(text).replace(TAKES, "")
    }

    /// The compact text before and after the sign or the word for a capture, if there is one.
    pub fn split_capture(&self, text: &str) -> Option<(String, String)> {
        let spelt = self.spell(text);
        let (capturer, victim) = spelt.split_once(TAKES)?;
        Some((capturer.to_owned(), victim.to_owned()))
    }

    /// The letters, digits and figurines, with an `x` for any way to say a capture.
    fn spell(&self, text: &str) -> String {
        let mut words = [&FILLERS[..], &CAPTURE_WORDS].concat();
        words.extend(self.names.iter().map(|(name, _)| name));
        let mut spelt = String::new();
        for token in tokenize(&text.to_lowercase(), &words) {
            match token {
                MoveToken::Takes => spelt.push(TAKES),
                MoveToken::Word(word) if CAPTURE_WORDS.contains(&word) => spelt.push(TAKES),
                MoveToken::Word(word) => spelt.extend(self.character_named(word)),
                MoveToken::Letter(character) | MoveToken::Other(character) => spelt.push(character),
                MoveToken::Number(digits) => spelt.push_str(digits),
                MoveToken::Separator(_) | MoveToken::Plus | MoveToken::Hash => {}
            }
        }
        spelt
    }

    fn character_named(&self, word: &str) -> Option<char> {
        let (_, character) = self.names.iter().find(|(name, _)| *name == word)?;
        Some(*character)
    }

    /// The ways to read undecorated text, likeliest first.
    ///
    /// The first letter may be a piece or a file, as in `bxc3`. Its case says which to try first.
    pub fn patterns(&self, text: &str, language: &str) -> Vec<Pattern<R>> {
        let compact = self.compact(text);
        let as_piece = self.starting_with_piece(&compact, language);
        let as_file = self.pattern(None, &compact, language);
        let names_origin = as_file.is_some_and(|pattern| pattern.origin().is_some());
        let readings = if text.starts_with(char::is_uppercase) && !names_origin {
            [as_piece, as_file]
        } else {
            [as_file, as_piece]
        };
        let mut patterns: Vec<Pattern<R>> = readings.into_iter().flatten().collect();
        if let Some((capturer, _)) = self.split_capture(text) {
            for pattern in &mut patterns {
                self.open_to_any_capturer(pattern, &capturer);
            }
        }
        patterns
    }

    /// `xd5` is any capture on d5, and `Pxd5` any pawn's.
    fn open_to_any_capturer(&self, pattern: &mut Pattern<R>, capturer: &str) {
        pattern.is_capture = pattern.role == Some(self.pawn) && pattern.from_file.is_none();
        if pattern.is_capture && capturer.is_empty() {
            pattern.role = None;
        }
    }

    /// Whether a pattern could mean the piece of this kind on `from`.
    pub fn could_mean(&self, pattern: &Pattern<R>, role: R, from: Square) -> bool {
        let file = match pattern.from_file {
            // A pawn that names no file goes straight ahead.
            None if pattern.role == Some(self.pawn) && !pattern.is_capture => Some(pattern.to.file),
            file => file,
        };
        pattern.role.is_none_or(|meant| meant == role)
            && file.is_none_or(|file| file == from.file)
            && pattern.from_rank.is_none_or(|rank| rank == from.rank)
    }

    fn starting_with_piece(&self, compact: &str, language: &str) -> Option<Pattern<R>> {
        let mut characters = compact.chars();
        let role = (self.role_of)(characters.next()?, language)?;
        self.pattern(Some(role), characters.as_str(), language)
    }

    /// Reads what follows the piece's letter, if there is one: some of the origin, the target, and
    /// a promotion.
    fn pattern(&self, mut role: Option<R>, compact: &str, language: &str) -> Option<Pattern<R>> {
        let mut characters = compact.chars();
        let promotion = (self.role_of)(characters.next_back()?, language);
        let squares = if promotion.is_some() {
            characters.as_str()
        } else {
            compact
        };
        let target_starts = squares.rfind(|letter: char| letter.is_ascii_lowercase())?;
        let (origin, target) = squares.split_at(target_starts);
        let to = Square::parse(target)?;
        let (from_file, from_rank) = self.file_and_rank(origin)?;
        if role.is_none() {
            match (from_file, from_rank) {
                (Some(_), Some(_)) => {}
                (None, None) => role = Some(self.pawn),
                // A pawn that names only its file is capturing.
                (Some(file), None) if file.abs_diff(to.file) == 1 => role = Some(self.pawn),
                _ => return None,
            }
        }
        Some(Pattern {
            role,
            from_file,
            from_rank,
            to,
            promotion,
            is_capture: false,
        })
    }

    /// Reads a file, a rank, both or neither, which must be on the board.
    fn file_and_rank(&self, origin: &str) -> Option<(Option<u8>, Option<u8>)> {
        let (file, digits) = match origin.bytes().next() {
            Some(letter @ b'a'..=b'z') => (Some(letter - b'a'), &origin[1..]),
            _ => (None, origin),
        };
        let rank = match digits {
            "" => None,
            _ => Some(Square::parse(&format!("a{digits}"))?.rank),
        };
        let furthest = Square::new(file.unwrap_or(0), rank.unwrap_or(0));
        self.geometry.contains(furthest).then_some((file, rank))
    }
}
