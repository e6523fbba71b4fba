//! The rules of Atoms that a move can break.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    StillPlacing {
        left: u8,
    },
    PlacingOver {
        square: Square,
    },
    Occupied {
        square: Square,
    },
    DropTouches {
        square: Square,
        count: u8,
    },
    NotNeighbour {
        from: Square,
        to: Square,
    },
    NotInLine {
        from: Square,
        to: Square,
    },
    SlideBlocked {
        from: Square,
        to: Square,
    },
    ValenceDiffers {
        from: Square,
        to: Square,
        has: u8,
        would_have: u8,
    },
    NoRemoving,
    RemoveNeedsStep {
        square: Square,
    },
    RemoveNeedsSpace {
        square: Square,
    },
}
