use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Square, atoms, byte, chess, draughts, gounki};

/// Why a typed move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    Unreadable {
        typed: String,
        example: String,
    },
    Ambiguous {
        moves: Vec<String>,
    },
    /// Only the piece was named.
    Unfinished {
        square: String,
        moves: Vec<String>,
    },
    Immobile {
        square: String,
    },
    OffBoard {
        square: Square,
        last: Square,
    },
    Empty {
        square: Square,
    },
    NotYours {
        square: Square,
    },
    SameSquare {
        square: Square,
    },
    CannotPass,
    GameOver,
    #[serde(untagged)]
    Atoms(atoms::Fault),
    #[serde(untagged)]
    Byte(byte::Fault),
    #[serde(untagged)]
    Gounki(gounki::Fault),
    #[serde(untagged)]
    Chess(chess::Fault),
    #[serde(untagged)]
    Draughts(draughts::Fault),
}

impl Illegal {
    /// The moves, in notation, of which the rules demand one instead.
    pub fn demanded(&self) -> &[String] {
        use draughts::Fault::{MustCapture, MustCaptureMost, MustGoOn};
        match self {
            Illegal::Draughts(
                MustCapture { moves } | MustCaptureMost { moves, .. } | MustGoOn { moves },
            ) => moves,
            _ => &[],
        }
    }
}
