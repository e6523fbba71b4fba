//! The rules: promotion, and how a game ends.

use super::pieces::{EXAMPLES, Role};
use crate::rules::board::{Diagram, MoveExample, Piece, Side, Square};
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{Aside, Board, Cell, Man, Move, MoveCounts, Roles, RoyalGame};
use crate::rules::history::{History, HistoryRules, Repetition};
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

/// Counted from 0 at a pawn's own end.
const PROMOTION_RANK: u8 = 7;
/// In plies without a capture or a pawn's move.
const SEVENTY_MOVES: u16 = 140;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Chaturanga {
    pub(super) board: Board<Role>,
    pub(super) counts: Aside<MoveCounts>,
}

#[inline]
fn must_promote(man: Man<Role>, to: Cell) -> bool {
    man.role == Role::Pawn && man.view_of(to).rank == PROMOTION_RANK
}

impl Position for Chaturanga {
    type Move = Move<Role>;

    fn turn(&self) -> Side {
        self.board.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move<Role>)) {
        for (man, from, targets) in self.board.safe_steps() {
            for to in targets {
                let promotes = must_promote(man, to);
                visit(Move::Step { from, to, promotes });
            }
        }
    }

    fn count_moves(&self) -> u64 {
        self.board.count_steps()
    }

    fn after(&self, legal: Move<Role>) -> Chaturanga {
        let makes_progress = self.board.is_irreversible(legal);
        Chaturanga {
            board: self.board.after(legal),
            counts: Aside(self.counts.0.after_move_by(self.turn(), makes_progress)),
        }
    }

    /// The stalemated side loses, and a bare king plays on.
    fn ending(&self) -> Option<Ending> {
        if !self.board.can_step() {
            return Some(self.board.loss_without_move());
        }
        let is_dead = self.board.is_bare(Side::White) && self.board.is_bare(Side::Black);
        is_dead.then_some(Ending::draw(Reason::DeadPosition))
    }

    fn can_win(&self, side: Side) -> bool {
        !self.board.is_bare(side)
    }

    fn diagram(&self) -> Diagram {
        self.board.diagram(&[])
    }

    fn removed_by(&self, legal: Move<Role>) -> Vec<(Square, Piece)> {
        self.board.removed_by(legal)
    }

    fn examples() -> Vec<MoveExample> {
        Board::<Role>::examples(EXAMPLES, &[])
    }
}

impl HistoryRules for Chaturanga {
    type Counters = ();

    const REPETITION: Repetition<Chaturanga> = Repetition::THREEFOLD_DRAW;
    const ENDINGS_ARE_CLAIMED: bool = true;

    fn is_quiet(&self, _: Move<Role>, next: &Chaturanga) -> bool {
        next.counts.0.clock > 0
    }

    fn judge(history: &History<Chaturanga>) -> Option<Ending> {
        let is_overdue = history.position().counts.0.clock >= SEVENTY_MOVES;
        is_overdue.then_some(Ending::draw(Reason::SeventyMoves))
    }
}

impl RoyalGame for Chaturanga {
    type Role = Role;

    fn board(&self) -> &Board<Role> {
        &self.board
    }

    fn with_turn_given_away(&self) -> Option<Chaturanga> {
        Some(self.after(Move::Pass))
    }

    fn objection(&self, wished: Move<Role>) -> Option<Fault> {
        let Move::Step { from, to, promotes } = wished else {
            return None;
        };
        (promotes != must_promote(self.board.man_on(from)?, to))
            .then(|| Fault::cannot_promote(Role::GAME))
    }
}
