//! The rules: the set-up, passing, bikjang, and the points that decide where no mate does.

use super::formation::FORMATIONS;
use super::pieces::{EXAMPLES, Role};
use crate::rules::board::{BySide, Diagram, EdgeNumbers, MoveExample, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{
    Aside, Board, Move, MoveCounts, RoyalGame, checks_throughout, lone_offender_loses, palaces,
    way_between,
};
use crate::rules::history::{Frame, History, HistoryRules, Repetition};
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

const CHO: Side = Side::White;
const HAN: Side = Side::Black;
/// What Han gets for moving second, in half points.
const DEOM: u32 = 3;
/// In plies without a capture.
const FIFTY_MOVES: u16 = 100;

const EDGE_NUMBERS: EdgeNumbers = EdgeNumbers {
    files: BySide(["123456789"; 2]),
    ranks: "0987654321",
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Janggi {
    pub(super) board: Board<Role>,
    pub(super) stage: Stage,
    pub(super) counts: Aside<MoveCounts>,
    pub(super) follows_pass: Aside<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    HanSetsUp,
    ChoSetsUp,
    /// Cho sets up last and moves first, so Han must pass between the two.
    HanWaits,
    Play,
    /// A pass has accepted bikjang.
    Bikjang,
    BothPassed,
}

/// Whether the generals face each other on an open file.
#[inline]
fn is_bikjang(board: &Board<Role>) -> bool {
    let [Some(cho), Some(han)] = Side::BOTH.map(|side| board.king(side)) else {
        return false;
    };
    cho.square().file == han.square().file && !way_between(cho, han).meets(board.occupied())
}

impl Janggi {
    fn half_points(&self, side: Side) -> u32 {
        2 * self.board.material(side) + side.pick(0, DEOM)
    }

    /// Han's half point leaves no draw.
    fn decide_by_points(&self, reason: Reason) -> Ending {
        let winner = if self.half_points(CHO) > self.half_points(HAN) {
            CHO
        } else {
            HAN
        };
        Ending::win(winner, reason)
    }

    #[inline]
    fn may_pass(&self) -> bool {
        is_bikjang(&self.board) || !self.board.is_check()
    }

    fn each_move_of_play(&self, mut visit: impl FnMut(Move<Role>)) {
        let must_end_bikjang = is_bikjang(&self.board);
        for (_, from, targets) in self.board.safe_steps() {
            for step in targets.map(|to| Move::step(from, to)) {
                if !must_end_bikjang || !is_bikjang(&self.board.after(step)) {
                    visit(step);
                }
            }
        }
        if self.may_pass() {
            visit(Move::Pass);
        }
    }

    fn stage_after(&self, legal: Move<Role>) -> Stage {
        match (self.stage, legal) {
            (Stage::HanSetsUp, _) => Stage::ChoSetsUp,
            (Stage::ChoSetsUp, _) => Stage::HanWaits,
            (Stage::Play, Move::Pass) if is_bikjang(&self.board) => Stage::Bikjang,
            (Stage::Play, Move::Pass) if self.follows_pass.0 => Stage::BothPassed,
            _ => Stage::Play,
        }
    }
}

impl Position for Janggi {
    type Move = Move<Role>;

    const SIDE_NAMES: BySide<&'static str> = BySide(["cho", "han"]);

    fn turn(&self) -> Side {
        self.board.turn
    }

    fn before_set_up(&self) -> Janggi {
        let mut unarranged = Janggi {
            stage: Stage::HanSetsUp,
            ..self.clone()
        };
        unarranged.board.turn = HAN;
        unarranged
    }

    fn set_up_plies(&self) -> usize {
        match self.stage {
            Stage::HanSetsUp => 3,
            Stage::ChoSetsUp => 2,
            Stage::HanWaits => 1,
            Stage::Play | Stage::Bikjang | Stage::BothPassed => 0,
        }
    }

    fn each_move(&self, mut visit: impl FnMut(Move<Role>)) {
        match self.stage {
            Stage::HanSetsUp | Stage::ChoSetsUp => {
                (0..FORMATIONS.len() as u8).map(Move::SetUp).for_each(visit)
            }
            Stage::HanWaits => visit(Move::Pass),
            Stage::Play => self.each_move_of_play(visit),
            Stage::Bikjang | Stage::BothPassed => {}
        }
    }

    fn after(&self, legal: Move<Role>) -> Janggi {
        let mut next = Janggi {
            board: self.board.after(legal),
            stage: self.stage_after(legal),
            ..*self
        };
        if let Move::SetUp(number) = legal {
            FORMATIONS[usize::from(number)].arrange(&mut next.board, self.turn());
        }
        if self.stage == Stage::Play {
            let takes = self.board.victim_of(legal).is_some();
            next.counts.0 = self.counts.0.after_move_by(self.turn(), takes);
            next.follows_pass.0 = legal == Move::Pass;
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Bikjang => Some(self.decide_by_points(Reason::Bikjang)),
            Stage::BothPassed => Some(self.decide_by_points(Reason::TwoPasses)),
            _ if self.may_pass() || self.board.can_step() => None,
            _ => Some(self.board.loss_without_move()),
        }
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = Diagram {
            tally: BySide::from_fn(|side| Tally::HalfPoints(self.half_points(side))),
            emblems: Board::<Role>::emblems(),
            edge_numbers: Some(EDGE_NUMBERS),
            ..self.board.diagram(&palaces::DIAGONALS)
        };
        if is_bikjang(&self.board) {
            diagram.alert = self.board.king(self.turn()).map(|general| general.square());
        }
        diagram
    }

    fn removed_by(&self, legal: Move<Role>) -> Vec<(Square, Piece)> {
        self.board.removed_by(legal)
    }

    fn warning(&self) -> Option<Reason> {
        match self.stage {
            Stage::Play if is_bikjang(&self.board) => Some(Reason::Bikjang),
            Stage::Play if self.follows_pass.0 => Some(Reason::TwoPasses),
            _ => None,
        }
    }

    fn examples() -> Vec<MoveExample> {
        Board::<Role>::examples(EXAMPLES, &palaces::DIAGONALS)
    }
}

fn judge_repetition(cycle: &[Frame<Janggi>]) -> Option<Ending> {
    let by_points = cycle
        .last()?
        .position
        .decide_by_points(Reason::PointsAtRepetition);
    lone_offender_loses(Reason::PerpetualCheck, |side| {
        checks_throughout(cycle, side)
    })
    .or(Some(by_points))
}

impl HistoryRules for Janggi {
    type Counters = ();

    const REPETITION: Repetition<Janggi> = Repetition {
        occurrences: 3,
        verdict: judge_repetition,
    };
    const ENDINGS_ARE_CLAIMED: bool = true;

    fn is_quiet(&self, _: Move<Role>, next: &Janggi) -> bool {
        next.counts.0.clock > 0
    }

    fn judge(history: &History<Janggi>) -> Option<Ending> {
        let position = history.position();
        let is_overdue = position.counts.0.clock >= FIFTY_MOVES || history.is_too_long();
        is_overdue.then(|| position.decide_by_points(Reason::PointsAtLimit))
    }

    fn history_key(history: &History<Janggi>) -> u64 {
        history.position().follows_pass.0.into()
    }
}

impl RoyalGame for Janggi {
    type Role = Role;

    fn board(&self) -> &Board<Role> {
        &self.board
    }

    fn with_turn_given_away(&self) -> Option<Janggi> {
        let is_calm = self.stage == Stage::Play && !is_bikjang(&self.board);
        let board = self.board.after(Move::Pass);
        is_calm.then_some(Janggi {
            board,
            follows_pass: Aside(false),
            ..*self
        })
    }

    fn objection(&self, wished: Move<Role>) -> Option<Fault> {
        match (self.stage, wished) {
            (Stage::HanSetsUp | Stage::ChoSetsUp, Move::SetUp(_))
            | (Stage::HanWaits, Move::Pass) => None,
            (Stage::HanSetsUp | Stage::ChoSetsUp | Stage::HanWaits, _) => Some(Fault::SetUpFirst),
            (_, Move::SetUp(_)) => Some(Fault::SetUpOver),
            (_, Move::Pass) => (!self.may_pass()).then_some(Fault::PassInCheck),
            _ => {
                let goes_on = is_bikjang(&self.board) && is_bikjang(&self.board.after(wished));
                goes_on.then_some(Fault::BikjangStands)
            }
        }
    }
}
