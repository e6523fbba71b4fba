//! What the standings of every format have in common.

use crate::draw::Drawing;
use crate::model::TournamentSheet;
use crate::pairing::Seed;
use crate::text::spelling::clip;
use crate::view::Text;

/// In characters, so that a page fits in one message.
const LONGEST_NAME: usize = 24;

pub struct Page {
    /// From 1.
    pub number: u32,
    pub pages: u32,
    pub drawing: Drawing,
    /// All that the drawing shows.
    pub text: Text,
}

/// A page by its number, or else the one that an entrant is on.
#[derive(Clone, Copy)]
pub struct PageWish {
    pub number: Option<u32>,
    pub seed: Option<Seed>,
}

/// What stands above a drawing.
pub struct Captions {
    pub title: String,
    pub subtitle: String,
}

impl PageWish {
    /// From 0, among so many pages. `index_of` finds the page of an entrant.
    pub fn index(self, pages: usize, index_of: impl FnOnce(Seed) -> Option<usize>) -> usize {
        let index = match self.number {
            Some(number) => (number as usize).saturating_sub(1),
            None => self.seed.and_then(index_of).unwrap_or(0),
        };
        index.min(pages.saturating_sub(1))
    }
}

pub fn short_name(sheet: &TournamentSheet, seed: Seed) -> String {
    clip(&sheet.entrant(seed).player.person.name, LONGEST_NAME)
}
