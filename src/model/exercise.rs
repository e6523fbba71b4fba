//! Lessons and puzzles, and where a player is in them.

use std::fmt;

use jiff::Timestamp;

use super::GameId;
use crate::rules::{Kind, Square};

/// A lesson or a puzzle, at the move that is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub kind: Kind,
    pub source: Source,
    pub reached: LinePlace,
}

/// Where an exercise comes from. Numbers count from 1. Buttons hold them, so an exercise keeps its
/// number for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Lesson {
        number: u32,
    },
    /// A puzzle that is compiled in.
    Mined {
        number: u32,
    },
    Lichess {
        id: LichessId,
    },
    /// A move of a finished game, to be played again. Both sides' moves count.
    Retry {
        game: GameId,
        number: u32,
    },
}

/// How far a puzzle has been played: so many plies of one of its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinePlace {
    pub line: usize,
    pub plies: usize,
}

impl Exercise {
    pub fn new(kind: Kind, source: Source) -> Exercise {
        Exercise {
            kind,
            source,
            reached: LinePlace::default(),
        }
    }

    pub fn lesson(kind: Kind, number: u32) -> Exercise {
        Exercise::new(kind, Source::Lesson { number })
    }

    pub fn mined(kind: Kind, number: u32) -> Exercise {
        Exercise::new(kind, Source::Mined { number })
    }

    pub fn lichess(id: LichessId) -> Exercise {
        Exercise::new(Kind::chess(), Source::Lichess { id })
    }

    pub fn is_at_start(self) -> bool {
        self.reached.plies == 0
    }

    /// What a player's result is kept under. Only puzzles that have a rating have one.
    pub fn result_key(self) -> Option<String> {
        match self.source {
            Source::Mined { number } => Some(format!("{} {number}", self.kind.id())),
            Source::Lichess { id } => Some(format!("lichess {id}")),
            Source::Lesson { .. } | Source::Retry { .. } => None,
        }
    }
}

/// Such as `00sHx`, whose case matters. As a number, ids of one length keep their alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LichessId(pub i64);

impl LichessId {
    const SIGNS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    /// The digits are counted from 1, so that leading zeros are kept.
    const BASE: i64 = LichessId::SIGNS.len() as i64 + 1;
    const LONGEST: usize = 10;

    pub fn read(text: &str) -> Option<LichessId> {
        if !(1..=LichessId::LONGEST).contains(&text.len()) {
            return None;
        }
        let mut number = 0;
        for sign in text.chars() {
            let digit = LichessId::SIGNS.find(sign)? as i64 + 1;
            number = number * LichessId::BASE + digit;
        }
        Some(LichessId(number))
    }
}

impl fmt::Display for LichessId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut signs = String::new();
        let mut rest = self.0;
        while rest > 0 {
            let digit = (rest % LichessId::BASE) as usize;
            signs.insert_str(0, &LichessId::SIGNS[digit.saturating_sub(1)..digit]);
            rest /= LichessId::BASE;
        }
        f.write_str(&signs)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// With a square, that piece has been chosen.
    Asking(Option<Square>),
    /// The piece in hand with this letter has been chosen.
    Holding(char),
    /// A legal move that is not the answer.
    Missed(String),
    Solved(String),
    Revealed,
    /// Posted for a whole channel.
    Daily,
}

impl Stage {
    /// Whether nothing is left to find.
    pub fn is_done(&self) -> bool {
        matches!(self, Stage::Solved(_) | Stage::Revealed)
    }
}

/// The exercise that a player is at.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub exercise: Exercise,
    pub is_done: bool,
    pub channel: String,
    pub at: Timestamp,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lichess_id_keeps_its_zeros_its_case_and_its_order() {
        let ids = ["00000", "00sHx", "00shx", "zzzzz", "zzzzzzzzzz"];
        let read = ids.map(|text| LichessId::read(text).unwrap());
        assert_eq!(read.map(|id| id.to_string()), ids);
        assert!(read.is_sorted_by(|one, next| one.0 < next.0));
        for text in ["", "a/b", "żółw", "zzzzzzzzzzz"] {
            assert_eq!(LichessId::read(text), None, "{text}");
        }
    }
}
