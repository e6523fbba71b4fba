//! What a picture of a board shows.

use super::pieces::Dress;
use super::theme::{Colour, Shade};
use crate::model::{PieceSet, Theme};
use crate::rules::board::EdgeNumbers;
use crate::rules::{Action, BySide, Diagram, MoveInfo, Played, Side, Square};

#[derive(Clone, Debug)]
pub struct Scene {
    pub diagram: Diagram,
    pub last: Option<Played>,
    /// The side that sits at the bottom.
    pub viewer: Side,
    pub plates: BySide<Plate>,
    pub choices: Choices,
    pub theme: Theme,
    pub piece_set: PieceSet,
    pub banner: Banner,
    /// Stands in place of the banner and the plates.
    pub caption: Option<String>,
}

/// What lets a picture stand alone, where its message's text is not shown.
#[derive(Clone, Debug, Default)]
pub struct Banner {
    /// Such as "Byte #7".
    pub title: String,
    /// Such as "Last: c3-d4". Empty before the first move.
    pub last_move: String,
    /// Whose move it is, or how the game ended.
    pub status: String,
}

/// A player's name plate.
#[derive(Clone, Debug, Default)]
pub struct Plate {
    pub name: String,
    /// The side's tally in words.
    pub note: String,
    pub standing: PlayerStatus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlayerStatus {
    #[default]
    Waiting,
    ToMove,
    Won,
}

#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Pieces that are chosen, or could be.
    pub pieces: Vec<Square>,
    /// The letters of such pieces in the viewer's hand.
    pub held: Vec<char>,
    pub targets: Vec<Square>,
    /// A move of the viewer's to point out, without playing it.
    pub advice: Option<MoveInfo>,
    /// Moves to warn of, and whose each is: a mistake, and what punishes it.
    pub warnings: Vec<(Side, MoveInfo)>,
    /// Moves, each with the number or letter that chooses it.
    pub numbered: Vec<(String, MoveInfo)>,
    /// Up to five moves, each with the votes for it. The first is the leader.
    pub votes: Vec<(u32, MoveInfo)>,
}

/// Where a square is shown, counted from the top left.
#[derive(Clone, Copy)]
pub(super) struct GridPlace {
    pub column: u8,
    pub row: u8,
}

impl Scene {
    /// A position with no words and no marks, seen from rank 1.
    pub fn bare(diagram: Diagram) -> Scene {
        Scene {
            diagram,
            last: None,
            viewer: Side::White,
            plates: BySide::default(),
            choices: Choices::default(),
            theme: Theme::default(),
            piece_set: PieceSet::default(),
            banner: Banner::default(),
            caption: None,
        }
    }

    pub(super) fn dress(&self) -> Dress {
        Dress {
            set: self.piece_set,
            viewer: self.viewer,
        }
    }

    /// The numbers of the game's own notation go with its own pieces.
    pub(super) fn edge_numbers(&self) -> Option<EdgeNumbers> {
        match self.piece_set {
            PieceSet::Readable => None,
            PieceSet::Traditional => self.diagram.edge_numbers,
        }
    }
    pub(super) fn colour_of(&self, square: Square) -> Colour {
        let shade = if self.diagram.geometry.is_dark(square) {
            Shade::Dark
        } else {
            Shade::Light
        };
        if self.is_touched(square) {
            self.theme.touched_square(shade)
        } else {
            self.theme.square(shade)
        }
    }

    /// Whether the last move changed this square.
    fn is_touched(&self, square: Square) -> bool {
        let Some(Played { info, .. }) = &self.last else {
            return false;
        };
        let is_landing = match info.action {
            // A deployment leaves a piece on every square of its route.
            Action::Deploy => info.route.contains(&square),
            _ => info.route.last() == Some(&square),
        };
        is_landing || info.from() == Some(square)
    }

    pub(super) fn place_of(&self, square: Square) -> GridPlace {
        let last = self.diagram.geometry.last_square();
        GridPlace {
            column: self.viewer.pick(square.file, last.file - square.file),
            row: self.viewer.pick(last.rank - square.rank, square.rank),
        }
    }

    pub(super) fn square_at(&self, column: u8, row: u8) -> Square {
        // Turning the board twice gives it back, so the same sum serves both ways.
        let place = self.place_of(Square::new(column, row));
        Square::new(place.column, place.row)
    }

    pub(super) fn is_occupied(&self, square: Square) -> bool {
        self.diagram.piece_at(square).is_some()
    }
}
