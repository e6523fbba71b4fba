//! A position as it is shown.

use super::{BySide, Geometry, Piece, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub geometry: Geometry,
    pub pieces: Vec<(Square, Piece)>,
    /// `None` in a game that shows no hands. Empty hands keep their room, so that all of a game's
    /// pictures are one size.
    pub hands: Option<BySide<Vec<HeldPieces>>>,
    pub tally: BySide<Tally>,
    /// Whether the dark squares go by numbers.
    pub is_numbered: bool,
    /// A piece that is in danger, by the rules.
    pub alert: Option<Square>,
    pub markings: Vec<Marking>,
    /// What stands for each side, if not a white or a black disc.
    pub emblems: Option<BySide<Piece>>,
    pub edge_numbers: Option<EdgeNumbers>,
}

/// What is painted on a board besides its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Two diagonals through this point.
    Palace(Square),
    /// A gap in the files, between this rank and the next.
    RiverAbove(u8),
    /// A dot at the corner of this square that is nearest to a1.
    Star(Square),
}

/// The numbers of the game's own notation, one digit for each file from a and each rank from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeNumbers {
    /// As each side counts them.
    pub files: BySide<&'static str>,
    pub ranks: &'static str,
}

/// The pieces of one kind in a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldPieces {
    /// The letter that a move from the hand has in its `MoveOrigin`.
    pub letter: char,
    pub piece: Piece,
    /// At least one.
    pub count: u8,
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
    HalfPoints(u32),
    /// The game is drawn when the count passes its limit.
    Count {
        count: u16,
        limit: u16,
    },
}

impl Diagram {
    pub fn new(geometry: Geometry, pieces: Vec<(Square, Piece)>, tally: BySide<Tally>) -> Diagram {
        Diagram {
            geometry,
            pieces,
            hands: None,
            tally,
            is_numbered: false,
            alert: None,
            markings: Vec::new(),
            emblems: None,
            edge_numbers: None,
        }
    }

    /// A square's number, if players call it by one.
    pub fn number_of(&self, square: Square) -> Option<u8> {
        if self.is_numbered {
            self.geometry.number_of(square)
        } else {
            None
        }
    }

    /// What players call a square.
    pub fn name(&self, square: Square) -> String {
        match self.number_of(square) {
            Some(number) => number.to_string(),
            None => square.to_string(),
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<&Piece> {
        let (_, piece) = self.pieces.iter().find(|(at, _)| *at == square)?;
        Some(piece)
    }
}
