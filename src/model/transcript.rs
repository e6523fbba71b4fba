//! Games that were played elsewhere.

use super::{Opening, Verdict};
use crate::rules::{BySide, Kind};

/// A game read from text.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub kind: Kind,
    pub opening: Opening,
    pub names: BySide<Option<String>>,
    /// `None` if it was not finished.
    pub verdict: Option<Verdict>,
    /// The text held further games, which were not read.
    pub has_more: bool,
}
