//! The rules: promotion, and how a game ends.

use super::counting::Count;
use super::pieces::{EXAMPLES, Role};
use crate::rules::board::{Diagram, MoveExample, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{Aside, Board, Cell, Man, Move, MoveCounts, Roles, RoyalGame};
use crate::rules::history::{History, HistoryRules, Repetition};
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

/// The sixth, counted from 0 at a pawn's own end.
const PROMOTION_RANK: u8 = 5;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Makruk {
    pub(super) board: Board<Role>,
    pub(super) counts: Aside<MoveCounts>,
    pub(super) countdown: Aside<Option<Count>>,
}

#[inline]
fn must_promote(man: Man<Role>, to: Cell) -> bool {
    man.role == Role::Pawn && man.view_of(to).rank >= PROMOTION_RANK
}

impl Makruk {
    /// Whether there is, besides the kings, only a knight, only a pawn, or only mets of one colour.
    fn is_dead(&self) -> bool {
        let men = || {
            self.board
                .men_in(self.board.occupied())
                .filter(|(_, man)| man.role != Role::King)
        };
        let are_mets_on = |is_dark: bool| {
            men().all(|(cell, man)| man.role == Role::Met && cell.square().is_dark() == is_dark)
        };
        let is_lone = self.board.occupied().len() == 3;
        let is_too_weak =
            is_lone && men().all(|(_, man)| matches!(man.role, Role::Knight | Role::Pawn));
        is_too_weak || are_mets_on(true) || are_mets_on(false)
    }
}

impl Position for Makruk {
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

    fn after(&self, legal: Move<Role>) -> Makruk {
        let makes_progress = self.board.is_irreversible(legal);
        let board = self.board.after(legal);
        Makruk {
            counts: Aside(self.counts.0.after_move_by(self.turn(), makes_progress)),
            countdown: Aside(Count::after(self.countdown.0, &self.board, &board)),
            board,
        }
    }

    fn ending(&self) -> Option<Ending> {
        if self.board.can_step() {
            return self.is_dead().then_some(Ending::draw(Reason::DeadPosition));
        }
        Some(if self.board.is_check() {
            Ending::win(!self.turn(), Reason::Checkmate)
        } else {
            Ending::draw(Reason::Stalemate)
        })
    }

    fn can_win(&self, side: Side) -> bool {
        !self.board.is_bare(side)
    }

    /// The side that is behind counts.
    fn diagram(&self) -> Diagram {
        let mut diagram = self.board.diagram(&[]);
        if let Some(count) = self.countdown.0 {
            let is_white_ahead =
                self.board.material(Side::White) > self.board.material(Side::Black);
            let counter = if is_white_ahead {
                Side::Black
            } else {
                Side::White
            };
            diagram.tally[counter] = Tally::Count {
                count: count.plies.div_ceil(2),
                limit: count.limit / 2,
            };
        }
        diagram
    }

    fn removed_by(&self, legal: Move<Role>) -> Vec<(Square, Piece)> {
        self.board.removed_by(legal)
    }

    fn examples() -> Vec<MoveExample> {
        Board::<Role>::examples(EXAMPLES, &[])
    }
}

impl HistoryRules for Makruk {
    type Counters = ();

    const REPETITION: Repetition<Makruk> = Repetition::THREEFOLD_DRAW;
    const ENDINGS_ARE_CLAIMED: bool = true;

    fn is_quiet(&self, _: Move<Role>, next: &Makruk) -> bool {
        next.counts.0.clock > 0
    }

    fn judge(history: &History<Makruk>) -> Option<Ending> {
        let count = history.position().countdown.0?;
        count
            .has_run_out()
            .then_some(Ending::draw(Reason::CountedOut))
    }

    /// A mate is worth nothing if it comes too late.
    fn history_key(history: &History<Makruk>) -> u64 {
        let count = history.position().countdown.0;
        count.map_or(0, |count| count.limit.saturating_sub(count.plies).into())
    }
}

impl RoyalGame for Makruk {
    type Role = Role;

    fn board(&self) -> &Board<Role> {
        &self.board
    }

    fn with_turn_given_away(&self) -> Option<Makruk> {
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
