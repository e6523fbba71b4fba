//! The legal moves as choices: marks on a picture, and buttons. Games and exercises share these.

use crate::command::Tap;
use crate::draw::{Choices, Scene};
use crate::rules::{Action, Diagram, Game, MoveInfo, Square};
use crate::view::{Button, Picture, Words};

/// The legal moves of one square or of all.
pub struct MoveChoices {
    square: Option<Square>,
    pub moves: Vec<MoveInfo>,
    /// The pieces to choose from, if that comes first.
    pub pieces: Vec<Square>,
}

impl MoveChoices {
    pub fn new(board: &dyn Game, square: Option<Square>) -> MoveChoices {
        let mut moves = board.moves();
        let mut pieces = Vec::new();
        match square {
            Some(_) => moves.retain(|info| info.from().or(info.target()) == square),
            None => pieces = movers(&moves),
        }
        MoveChoices {
            square,
            moves,
            pieces,
        }
    }

    /// Marks the pieces that can move and, unless one has yet to be chosen, where the moves end.
    pub fn mark(&self, picture: &mut Picture<Scene>) {
        let mut targets = Vec::new();
        if self.pieces.is_empty() {
            targets.extend(self.moves.iter().filter_map(MoveInfo::target));
            targets.dedup();
        }
        picture.name = match self.square {
            Some(square) => format!("{}-{square}", picture.name),
            None => format!("{}-moves", picture.name),
        };
        // The last move's marks would be taken for choices.
        picture.drawing.last = None;
        picture.drawing.choices = Choices {
            pieces: movers(&self.moves),
            targets,
            ..Choices::default()
        };
    }

    /// A button for each piece that is still to be chosen, and for each move that needs none: a
    /// drop or a pass.
    pub fn buttons(
        &self,
        words: Words,
        diagram: &Diagram,
        tap_piece: impl Fn(Square) -> Tap,
        tap_move: impl Fn(String) -> Tap,
    ) -> Vec<Button> {
        let piece_button =
            |&square: &Square| Button::plain(piece_label(diagram, square), tap_piece(square));
        let move_button = |info: &MoveInfo| {
            Button::plain(move_label(words, info), tap_move(info.notation.clone()))
        };
        let needs_no_piece = |info: &&MoveInfo| self.pieces.is_empty() || info.from().is_none();
        let pieces = self.pieces.iter().map(piece_button);
        let moves = self.moves.iter().filter(needs_no_piece).map(move_button);
        pieces.chain(moves).collect()
    }
}

/// The squares of the pieces that make these moves, which come sorted by piece.
pub fn movers(moves: &[MoveInfo]) -> Vec<Square> {
    let mut squares: Vec<Square> = moves.iter().filter_map(|info| info.from()).collect();
    squares.dedup();
    squares
}

/// Such as `c3-d4 · capture`.
pub fn move_label(words: Words, info: &MoveInfo) -> String {
    format!("{}{}", info.shown(), action_suffix(words, info))
}

/// What follows a move in its label: nothing for the plainest moves, and otherwise such as
/// ` · capture`.
pub fn action_suffix(words: Words, info: &MoveInfo) -> String {
    match info.action {
        Action::Drop | Action::Step => String::new(),
        action => format!(" · {}", words.label(action)),
    }
}

/// Such as `g1 ♘`.
fn piece_label(diagram: &Diagram, square: Square) -> String {
    let name = diagram.name(square);
    match diagram.piece_at(square) {
        Some(piece) if !piece.symbol.is_empty() => format!("{name} {}", piece.symbol),
        _ => name,
    }
}
