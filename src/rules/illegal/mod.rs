//! Why a move is refused: the reasons that all games share, and a file of its own for each game's.
//!
//! The names of the variants and their fields are stored, and are the keys of texts, so they cannot
//! change.

pub mod atoms;
pub mod byte;
pub mod chess;
pub mod draughts;
pub mod gounki;
pub mod royal;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::board::Square;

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
    /// A capture was asked for without saying by which piece, and there is none.
    NoCapture {
        square: String,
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
    #[serde(untagged)]
    Royal(royal::Fault),
}

impl Illegal {
    /// The moves of which one must be chosen instead: those that the rules demand, or those that
    /// the text could mean.
    pub fn alternatives(&self) -> &[String] {
        use draughts::Fault::{MustCapture, MustCaptureMost, MustGoOn};
        match self {
            Illegal::Draughts(
                MustCapture { moves } | MustCaptureMost { moves, .. } | MustGoOn { moves },
            )
            | Illegal::Royal(royal::Fault::OnlyInIccs { moves })
            | Illegal::Ambiguous { moves }
            | Illegal::Unfinished { moves, .. } => moves,
            _ => &[],
        }
    }
}

impl From<atoms::Fault> for Illegal {
    fn from(fault: atoms::Fault) -> Illegal {
        Illegal::Atoms(fault)
    }
}

impl From<byte::Fault> for Illegal {
    fn from(fault: byte::Fault) -> Illegal {
        Illegal::Byte(fault)
    }
}

impl From<gounki::Fault> for Illegal {
    fn from(fault: gounki::Fault) -> Illegal {
        Illegal::Gounki(fault)
    }
}

impl From<chess::Fault> for Illegal {
    fn from(fault: chess::Fault) -> Illegal {
        Illegal::Chess(fault)
    }
}

impl From<draughts::Fault> for Illegal {
    fn from(fault: draughts::Fault) -> Illegal {
        Illegal::Draughts(fault)
    }
}

impl From<royal::Fault> for Illegal {
    fn from(fault: royal::Fault) -> Illegal {
        Illegal::Royal(fault)
    }
}
