use super::Theme;
use crate::rules::{Action, BySide, Diagram, MoveInfo, Played, Side, Square};

/// Everything that one picture of a board shows.
#[derive(Clone, Debug)]
pub struct Scene {
    pub diagram: Diagram,
    pub last: Option<Played>,
    /// The side that sits at the bottom.
    pub viewer: Side,
    pub plates: BySide<Plate>,
    pub choices: Choices,
    pub theme: Theme,
    /// Stands in place of the plates.
    pub caption: Option<String>,
}

/// A player's name plate.
#[derive(Clone, Debug)]
pub struct Plate {
    pub name: String,
    /// The side's tally in words.
    pub note: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Waiting,
    ToMove,
    Won,
}

#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Pieces that are chosen, or could be.
    pub pieces: Vec<Square>,
    pub targets: Vec<Square>,
    /// A move to point out, without playing it.
    pub advice: Option<MoveInfo>,
}

impl Scene {
    /// The squares that the last move changed.
    pub(super) fn touched(&self) -> Vec<Square> {
        let Some(Played { info, .. }) = &self.last else {
            return vec![];
        };
        let passed_over = if info.action == Action::Deploy {
            0
        } else {
            info.route.len().saturating_sub(1)
        };
        info.from
            .iter()
            .chain(&info.route[passed_over..])
            .copied()
            .collect()
    }

    /// Column and row on the screen, from the top left. The same sum turns a screen place back into a square.
    pub(super) fn on_screen(&self, square: Square) -> (u8, u8) {
        let last = self.diagram.size - 1;
        self.viewer.pick(
            (square.file, last - square.rank),
            (last - square.file, square.rank),
        )
    }

    pub(super) fn square_at(&self, column: u8, row: u8) -> Square {
        let (file, rank) = self.on_screen(Square::new(column, row));
        Square::new(file, rank)
    }
}
