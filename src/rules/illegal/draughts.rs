//! The rules of draughts that a move can break.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::Square;

/// Squares go by the names that the variant gives them: numbers or coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    NoSuchNumber { number: String, last: u8 },
    NotDark { square: Square },
    NoMan { square: String },
    TheirMan { square: String },
    Taken { square: String },
    MustCapture { moves: Vec<String> },
    MustCaptureMost { count: u32, moves: Vec<String> },
    MustGoOn { moves: Vec<String> },
    ManStep { from: String },
    ManBackwards { from: String },
    KingStep { from: String },
    KingLine { from: String, to: String },
    NoJump { from: String, to: String },
}
