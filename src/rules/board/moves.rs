//! A move as it is shown and chosen.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Piece, Role, Side, Square};

/// What a move does. The names are the keys of texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Drop,
    Step,
    Remove,
    Merge {
        count: u8,
        height: u8,
    },
    Stack,
    Capture,
    Castle,
    Promote {
        role: Role,
    },
    Deploy,
    Exit,
    Pass,
    /// Into the one piece that the mover can become.
    Promotion,
    /// Arranges the mover's pieces before play. The formation is a keyword for its text.
    SetUp {
        formation: &'static str,
    },
}

/// Where a move starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveOrigin {
    /// The mover's hand, with the capital letter of the kind of piece.
    Hand(char),
    Square(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveInfo {
    pub notation: String,
    /// The move as people read it, where that is not its notation.
    pub pretty: Option<String>,
    /// Typed by a person, its notation could also be another move.
    pub is_notation_ambiguous: bool,
    pub action: Action,
    /// `None` for a pass or a set-up.
    pub origin: Option<MoveOrigin>,
    /// The squares that the move travels over, ending with its last.
    pub route: Vec<Square>,
}

impl MoveInfo {
    /// A move of the piece on `from`.
    pub fn on_board(
        notation: String,
        action: Action,
        from: Square,
        route: Vec<Square>,
    ) -> MoveInfo {
        MoveInfo {
            notation,
            pretty: None,
            is_notation_ambiguous: false,
            action,
            origin: Some(MoveOrigin::Square(from)),
            route,
        }
    }

    /// A move that puts a piece with this letter from the hand on the board.
    pub fn drop(notation: String, letter: char, to: Square) -> MoveInfo {
        MoveInfo {
            notation,
            pretty: None,
            is_notation_ambiguous: false,
            action: Action::Drop,
            origin: Some(MoveOrigin::Hand(letter)),
            route: vec![to],
        }
    }

    pub fn pass(notation: String) -> MoveInfo {
        MoveInfo {
            notation,
            pretty: None,
            is_notation_ambiguous: false,
            action: Action::Pass,
            origin: None,
            route: Vec::new(),
        }
    }

    /// The square that the move starts on; `None` for a drop or a pass.
    pub fn from(&self) -> Option<Square> {
        match self.origin? {
            MoveOrigin::Square(square) => Some(square),
            MoveOrigin::Hand(_) => None,
        }
    }

    /// The move as people read it.
    pub fn shown(&self) -> &str {
        self.pretty.as_ref().unwrap_or(&self.notation)
    }

    /// Text that is read as this move and no other, for buttons and suggestions to carry.
    pub fn to_type(&self) -> &str {
        if self.is_notation_ambiguous {
            self.shown()
        } else {
            &self.notation
        }
    }

    /// The square that stands for the move when the choices are marked on the board.
    pub fn target(&self) -> Option<Square> {
        self.route.last().copied().or(self.from())
    }
}

/// Drops that are offered together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum DropGroup {
    OnFile(u8),
    /// By the piece's letter.
    OfPiece(char),
}

impl DropGroup {
    pub fn holds(self, info: &MoveInfo) -> bool {
        match (self, info.origin) {
            (DropGroup::OnFile(file), Some(MoveOrigin::Hand(_))) => {
                info.target().is_some_and(|to| to.file == file)
            }
            (DropGroup::OfPiece(letter), Some(MoveOrigin::Hand(held))) => letter == held,
            _ => false,
        }
    }
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub side: Side,
    pub info: MoveInfo,
    /// What it took off the board.
    pub removed: Vec<(Square, Piece)>,
    /// False only for a pass that was the one legal move, which the bot plays without asking.
    pub was_chosen: bool,
}
