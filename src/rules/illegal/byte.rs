//! The rules of Byte that a move can break.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    LightSquare {
        square: Square,
    },
    NotDiagonal {
        from: Square,
        to: Square,
    },
    NoChecker {
        square: Square,
    },
    NoSuchLevel {
        square: Square,
        height: u8,
    },
    LevelNotYours {
        square: Square,
        level: u8,
    },
    MustMerge {
        square: Square,
        neighbours: Vec<Square>,
    },
    SlideWhole {
        square: Square,
    },
    BottomNotYours {
        square: Square,
    },
    NotCloser {
        from: Square,
        to: Square,
        nearest: Vec<Square>,
    },
    NotHigher {
        from: Square,
        to: Square,
        level: u8,
        lands: u8,
    },
    TooTall {
        to: Square,
        height: u8,
    },
}
