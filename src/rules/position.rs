//! The rules of a game, as far as one position decides them.

use std::hash::Hash;

use super::board::{BySide, Diagram, MoveExample, Piece, Side, Square};
use super::ending::{Ending, Reason};

/// A position that knows its moves. Two are equal if the game's rule of repetition counts them as
/// one.
pub trait Position: Clone + Eq + Hash + Send + Sync + 'static {
    type Move: Copy + Eq + Send + Sync;

    /// What the game calls its sides, as keys of texts.
    const SIDE_NAMES: BySide<&'static str> = BySide(["white", "black"]);

    fn turn(&self) -> Side;

    /// The position before the players have arranged their pieces, in a game where they may. Those
    /// choices are moves like any other.
    fn before_set_up(&self) -> Self {
        self.clone()
    }

    /// How many plies of that arranging are still to come.
    fn set_up_plies(&self) -> usize {
        0
    }

    /// Gives each legal move once, and none if the game is won. A pass is a move like any other.
    fn each_move(&self, visit: impl FnMut(Self::Move));

    /// The position after a legal move.
    fn after(&self, legal: Self::Move) -> Self;

    /// How the game has ended, where the position alone decides that.
    fn ending(&self) -> Option<Ending>;

    /// Whether this side has anything left to win with. If not, the other's running out of time is
    /// a draw.
    fn can_win(&self, _side: Side) -> bool {
        true
    }

    fn diagram(&self) -> Diagram;

    /// What a legal move takes off the board.
    fn removed_by(&self, legal: Self::Move) -> Vec<(Square, Piece)>;

    /// The ending that a pass would bring, of which the side to move is to be warned.
    fn warning(&self) -> Option<Reason> {
        None
    }

    /// How each piece moves, for the game's rules page.
    fn examples() -> Vec<MoveExample> {
        Vec::new()
    }

    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.each_move(|legal| moves.push(legal));
        moves
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.each_move(|_| count += 1);
        count
    }

    fn is_legal(&self, candidate: Self::Move) -> bool {
        let mut found = false;
        self.each_move(|legal| found |= legal == candidate);
        found
    }
}

/// Counts the move sequences of length `depth`, without regard to history.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves(),
        _ => {
            let mut leaves = 0;
            position.each_move(|legal| leaves += perft(&position.after(legal), depth - 1));
            leaves
        }
    }
}
