//! The rules: how a game ends.

use super::pieces::{EXAMPLES, RIVER_BANK, Role};
use super::repetition;
use crate::rules::board::{
    BySide, Diagram, EdgeNumbers, Marking, MoveExample, Piece, Side, Square,
};
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{Aside, Board, Move, MoveCounts, RoyalGame, palaces};
use crate::rules::history::{History, HistoryRules, Repetition};
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

/// In plies without a capture.
const FIFTY_MOVES: u16 = 100;
/// A side's checks past this many do not count towards the fifty moves, and nor do their answers.
const CHECKS_THAT_COUNT: u16 = 10;

const MARKINGS: [Marking; 3] = [
    palaces::DIAGONALS[0],
    palaces::DIAGONALS[1],
    Marking::RiverAbove(RIVER_BANK),
];
/// Each side counts the files from its own right.
const EDGE_NUMBERS: EdgeNumbers = EdgeNumbers {
    files: BySide(["987654321", "123456789"]),
    ranks: "",
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Xiangqi {
    pub(super) board: Board<Role>,
    pub(super) counts: Aside<MoveCounts>,
}

impl Xiangqi {
    /// Whether a side has a piece that can cross the river.
    #[inline]
    fn has_attacker(&self, side: Side) -> bool {
        let stays_at_home = |role| matches!(role, Role::General | Role::Advisor | Role::Elephant);
        self.board
            .men_of(side)
            .any(|(_, man)| !stays_at_home(man.role))
    }
}

impl Position for Xiangqi {
    type Move = Move<Role>;

    const SIDE_NAMES: BySide<&'static str> = BySide(["red", "black"]);

    fn turn(&self) -> Side {
        self.board.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move<Role>)) {
        for (_, from, targets) in self.board.safe_steps() {
            targets.for_each(|to| visit(Move::step(from, to)));
        }
    }

    fn count_moves(&self) -> u64 {
        self.board.count_steps()
    }

    fn after(&self, legal: Move<Role>) -> Xiangqi {
        let takes = self.board.victim_of(legal).is_some();
        Xiangqi {
            board: self.board.after(legal),
            counts: Aside(self.counts.0.after_move_by(self.turn(), takes)),
        }
    }

    /// The stalemated side loses.
    fn ending(&self) -> Option<Ending> {
        if !self.board.can_step() {
            return Some(self.board.loss_without_move());
        }
        let is_dead = !self.has_attacker(Side::White) && !self.has_attacker(Side::Black);
        is_dead.then_some(Ending::draw(Reason::DeadPosition))
    }

    fn can_win(&self, side: Side) -> bool {
        self.has_attacker(side)
    }

    fn diagram(&self) -> Diagram {
        Diagram {
            emblems: Board::<Role>::emblems(),
            edge_numbers: Some(EDGE_NUMBERS),
            ..self.board.diagram(&MARKINGS)
        }
    }

    fn removed_by(&self, legal: Move<Role>) -> Vec<(Square, Piece)> {
        self.board.removed_by(legal)
    }

    fn examples() -> Vec<MoveExample> {
        Board::<Role>::examples(EXAMPLES, &MARKINGS)
    }
}

impl HistoryRules for Xiangqi {
    /// Each side's checks since the last capture.
    type Counters = BySide<u16>;

    const REPETITION: Repetition<Xiangqi> = Repetition {
        occurrences: 3,
        verdict: repetition::verdict,
    };
    const ENDINGS_ARE_CLAIMED: bool = true;

    fn is_quiet(&self, _: Move<Role>, next: &Xiangqi) -> bool {
        next.counts.0.clock > 0
    }

    fn count(&self, mut checks: BySide<u16>, legal: Move<Role>, next: &Xiangqi) -> BySide<u16> {
        if !self.is_quiet(legal, next) {
            return BySide::default();
        }
        checks[self.turn()] += u16::from(next.board.is_check());
        checks
    }

    fn judge(history: &History<Xiangqi>) -> Option<Ending> {
        let BySide([red, black]) = history.last().counters;
        let uncounted = 2 * red.max(black).saturating_sub(CHECKS_THAT_COUNT);
        let is_overdue = history.position().counts.0.clock >= FIFTY_MOVES + uncounted;
        is_overdue.then_some(Ending::draw(Reason::NoCapture))
    }
}

impl RoyalGame for Xiangqi {
    type Role = Role;

    fn board(&self) -> &Board<Role> {
        &self.board
    }

    fn with_turn_given_away(&self) -> Option<Xiangqi> {
        Some(self.after(Move::Pass))
    }

    fn objection(&self, _: Move<Role>) -> Option<Fault> {
        None
    }
}
