//! Squares, and their names.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// A square or point of any board, counted from a1. Squares sort by file, then rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

impl Square {
    pub const fn new(file: u8, rank: u8) -> Square {
        Square { file, rank }
    }

    /// Reads exactly `c3` or `j10`. The square may lie off any real board.
    pub fn parse(text: &str) -> Option<Square> {
        let (&letter, digits) = text.as_bytes().split_first()?;
        let rank = match *digits {
            [units @ b'1'..=b'9'] => units - b'0',
            [tens @ b'1'..=b'9', units @ b'0'..=b'9'] => (tens - b'0') * 10 + (units - b'0'),
            _ => return None,
        };
        letter
            .is_ascii_lowercase()
            .then(|| Square::new(letter - b'a', rank - 1))
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file)
    }

    /// Its colour on a chequered board, where a1 is dark.
    pub const fn is_dark(self) -> bool {
        (self.file + self.rank).is_multiple_of(2)
    }

    /// The number of king's steps to `other`.
    pub const fn distance(self, other: Square) -> u8 {
        let files = self.file.abs_diff(other.file);
        let ranks = self.rank.abs_diff(other.rank);
        if files > ranks { files } else { ranks }
    }

    /// The square so many files and ranks away, unless that is short of the first file or rank.
    pub fn shifted(self, (files, ranks): (i8, i8)) -> Option<Square> {
        Some(Square::new(
            self.file.checked_add_signed(files)?,
            self.rank.checked_add_signed(ranks)?,
        ))
    }

    /// As much of its name as tells it from the others: nothing, its file, its rank, or both.
    pub fn told_from(self, others: &[Square]) -> String {
        if others.is_empty() {
            String::new()
        } else if others.iter().all(|other| other.file != self.file) {
            self.file_letter().to_string()
        } else if others.iter().all(|other| other.rank != self.rank) {
            (self.rank + 1).to_string()
        } else {
            self.to_string()
        }
    }

    /// Whether this square is nearer than `other` to the edge where a side sits.
    pub fn is_behind(self, other: Square, side: Side) -> bool {
        side.pick(self.rank < other.rank, self.rank > other.rank)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank + 1)
    }
}

impl From<Square> for String {
    fn from(square: Square) -> String {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Square, Self::Error> {
        Square::parse(&text).ok_or("not a square")
    }
}
