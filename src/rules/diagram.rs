//! What stands on the board and what a move does, in terms that every game shares.

use arrayvec::ArrayVec;
use serde::Serialize;
use strum::VariantNames;

use super::{BySide, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Atom {
        side: Side,
        valence: u8,
    },
    /// A Byte stack, bottom first.
    Checkers(ArrayVec<Side, 8>),
    /// A Gounki piece or stack.
    Shapes {
        side: Side,
        rounds: u8,
        squares: u8,
    },
    Chessman {
        side: Side,
        role: Role,
    },
    Draughtsman {
        side: Side,
        is_king: bool,
    },
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    pub fn figurine(self, side: Side) -> char {
        side.pick(
            ['♙', '♘', '♗', '♖', '♕', '♔'],
            ['♟', '♞', '♝', '♜', '♛', '♚'],
        )[self as usize]
    }
}

impl Piece {
    /// Whose it is; for a mixed stack, whose checker is on top.
    pub fn side(&self) -> Side {
        match self {
            Piece::Atom { side, .. } | Piece::Shapes { side, .. } => *side,
            Piece::Chessman { side, .. } | Piece::Draughtsman { side, .. } => *side,
            Piece::Checkers(stack) => stack.last().copied().unwrap_or(Side::White),
        }
    }
}

/// The figure that tells how a side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    InHand(u8),
    OnBoard(u8),
    Score {
        won: u8,
        needed: u8,
    },
    /// In pawns, and 0 for the side that is behind.
    Lead(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub size: u8,
    pub pieces: Vec<(Square, Piece)>,
    pub tally: BySide<Tally>,
    /// The dark squares go by numbers.
    pub is_numbered: bool,
    /// A piece that is in danger, by the rules.
    pub alert: Option<Square>,
}

impl Diagram {
    pub fn new(size: u8, pieces: Vec<(Square, Piece)>, tally: BySide<Tally>) -> Diagram {
        Diagram {
            size,
            pieces,
            tally,
            is_numbered: false,
            alert: None,
        }
    }

    /// What players call a square.
    pub fn name(&self, square: Square) -> String {
        square
            .number(self.size)
            .filter(|_| self.is_numbered)
            .map_or(square.to_string(), |number| number.to_string())
    }

    /// The square that a player means.
    pub fn square_named(&self, typed: &str) -> Option<Square> {
        let by_number =
            || Square::numbered(crate::text::spelling::fold(typed).parse().ok()?, self.size);
        super::typed_square(typed).or_else(|| by_number().filter(|_| self.is_numbered))
    }

    pub fn piece_on(&self, square: Square) -> Option<&Piece> {
        self.pieces
            .iter()
            .find(|(at, _)| *at == square)
            .map(|(_, piece)| piece)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Drop,
    Step,
    Remove,
    Merge { count: u8, height: u8 },
    Stack,
    Capture,
    Castle,
    Promote { role: Role },
    Deploy,
    Exit,
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveInfo {
    pub notation: String,
    /// The move as people read it, where that is not its notation.
    pub pretty: Option<String>,
    pub action: Action,
    /// The square of the piece that acts; `None` for a drop or a pass.
    pub from: Option<Square>,
    /// The squares that the move travels over, ending with its last.
    pub route: Vec<Square>,
}

impl MoveInfo {
    pub fn shown(&self) -> &str {
        self.pretty.as_ref().unwrap_or(&self.notation)
    }

    /// The square that stands for the move when the choices are marked on the board.
    pub fn target(&self) -> Option<Square> {
        self.route.last().copied().or(self.from)
    }
}

/// A move that was made, and what it took off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub side: Side,
    pub info: MoveInfo,
    pub removed: Vec<(Square, Piece)>,
}
