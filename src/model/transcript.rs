//! Games that were played elsewhere, and the files that hold them.

use super::{Level, Opening, Person, Refusal, UploadId, Verdict};
use crate::rules::{BySide, Kind, Side};

/// A game read from text.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub kind: Kind,
    pub opening: Opening,
    pub names: BySide<Option<String>>,
    /// `None` if it was not finished.
    pub verdict: Option<Verdict>,
}

/// What a file or a pasted text holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Upload {
    /// The game that was asked for and those around it, in order.
    pub games: Vec<UploadedGame>,
    /// How many games there are in all.
    pub count: u32,
    /// A line for each of them, with its number and its title.
    pub contents: String,
    /// Some of its bytes did not fit the encoding.
    pub is_garbled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UploadedGame {
    /// Counted from 1.
    pub number: u32,
    pub title: String,
    /// The game as each kind that it may be, or why it is none.
    pub readings: Result<Vec<Transcript>, Refusal>,
}

/// Where a game is imported from.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportSource {
    New(Upload),
    /// The player's latest upload, as long as it is this one.
    Kept(Option<UploadId>),
}

/// Which game of an upload is wanted, and for what.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportTerms {
    pub number: Option<u32>,
    pub kind: Option<Kind>,
    /// With an opponent the game goes on; without, it is only shown.
    pub opponent: Option<Person>,
    pub side: Option<Side>,
    pub level: Option<Level>,
}

impl Upload {
    /// `None` for a game that was only listed.
    pub fn game(&self, number: u32) -> Option<&UploadedGame> {
        self.games.iter().find(|game| game.number == number)
    }
}

impl ImportTerms {
    /// The number of the game, which is the first unless another is named.
    pub fn wanted(&self) -> u32 {
        self.number.unwrap_or(1)
    }
}
