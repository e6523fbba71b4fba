//! The rules of chess's relatives that a move can break. A `piece` is the key of its texts.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    NoSuchMan {
        piece: String,
    },
    NotItsMove {
        piece: String,
        to: Square,
    },
    PastTheEdge {
        piece: String,
    },
    LegBlocked {
        piece: String,
        square: Square,
    },
    NeedsOneScreen {
        from: Square,
        to: Square,
        count: u32,
    },
    HopsOnlyToTake,
    CannonOnCannon,
    LeavesCheck {
        piece: String,
        square: Square,
    },
    GeneralsFace,
    CannotPromote {
        game: String,
    },
    /// Two squares that are no legal move on the bot's board, but are this one in xiangqi's ICCS.
    OnlyInIccs {
        moves: Vec<String>,
    },
    // Janggi.
    SetUpFirst,
    SetUpOver,
    PassInCheck,
    BikjangStands,
    // Shogi.
    MustPromote {
        piece: String,
        square: Square,
    },
    NotInHand {
        piece: String,
    },
    DropOnPiece {
        square: Square,
    },
    DeadDrop {
        piece: String,
        square: Square,
    },
    PromotedDrop,
    TwoPawns {
        file: String,
    },
    PawnDropMate,
    NoLastMove,
    OtherSidesMove,
}

impl Fault {
    pub fn cannot_promote(game: &str) -> Fault {
        Fault::CannotPromote {
            game: game.to_owned(),
        }
    }
}
