//! The rules of chess that a move can break.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::{Role, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    NoSuchPiece { role: Role },
    OwnPiece { square: Square },
    CannotReach { role: Role, to: Square },
    PathBlocked { from: Square, to: Square },
    NothingToTake { square: Square },
    NoSuchCapture,
    StillInCheck,
    IntoCheck { square: Square },
    Pinned { square: Square },
    NoPromotion,
    CastlingLost,
    CastlingBlocked,
    CastlingAttacked,
}
