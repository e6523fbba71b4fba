//! The rules: stacks slide together and merge, and a stack of eight scores for the colour on top.

use super::cells;
use super::stack::Stack;
use crate::rules::board::bitboard::indices;
use crate::rules::board::{BySide, Diagram, Geometry, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{HistoryRules, Repetition};
use crate::rules::position::Position;

/// The lowest level of a stack, in a set of levels.
const BOTTOM: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lifts the checker at `level` with all above it. A slide lifts from level 1.
    Lift { from: u8, level: u8, to: u8 },
    /// Legal only when nothing else is.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Byte {
    pub(super) occupied: u64,
    stacks: [u8; cells::COUNT],
    pub(super) score: BySide<u8>,
    pub(super) turn: Side,
    pub(super) size: u8,
}

/// The stacks that are nearest to one stack.
pub struct Nearest {
    pub cells: u64,
    pub steps: usize,
}

impl Byte {
    /// Single checkers fill all but the outer ranks, whose colours alternate.
    pub fn new(size: u8) -> Byte {
        let mut position = Byte::empty(size);
        for cell in indices(cells::board(size)) {
            let rank = cells::square(cell).rank;
            if (1..size - 1).contains(&rank) {
                let side = if rank % 2 == 1 {
                    Side::White
                } else {
                    Side::Black
                };
                position.put(cell, Stack::single(side));
            }
        }
        position
    }

    pub(super) fn empty(size: u8) -> Byte {
        Byte {
            occupied: 0,
            stacks: [Stack::EMPTY.packed(); cells::COUNT],
            score: BySide([0, 0]),
            turn: Side::White,
            size,
        }
    }

    pub(super) fn geometry(&self) -> Geometry {
        Geometry::chequered(self.size)
    }

    #[inline]
    pub(super) fn stack(&self, cell: u8) -> Stack {
        Stack::unpack(self.stacks[usize::from(cell)])
    }

    #[inline]
    pub(super) fn put(&mut self, cell: u8, stack: Stack) {
        self.stacks[usize::from(cell)] = stack.packed();
        if stack == Stack::EMPTY {
            self.occupied &= !(1 << cell);
        } else {
            self.occupied |= 1 << cell;
        }
    }

    #[inline]
    pub(super) fn stacks_to_win(&self) -> u8 {
        if self.size == 8 { 2 } else { 3 }
    }

    #[inline]
    fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.score[side] >= self.stacks_to_win())
    }

    /// The stacks that touch a cell.
    #[inline]
    pub(super) fn neighbours(&self, cell: u8) -> u64 {
        cells::adjacent(cell) & self.occupied
    }

    /// `None` if the stack on `from` is the only one.
    #[inline]
    pub(super) fn nearest(&self, from: u8) -> Option<Nearest> {
        let others = self.occupied & !(1 << from);
        let within = &cells::WITHIN[usize::from(from)];
        let steps = (1..within.len()).find(|&steps| within[steps] & others != 0)?;
        Some(Nearest {
            cells: within[steps] & others,
            steps,
        })
    }

    /// A slide must bring a stack closer to one of those nearest to it.
    pub(super) fn slide_targets(&self, from: u8) -> u64 {
        let Some(nearest) = self.nearest(from) else {
            return 0;
        };
        let mut targets = 0;
        for to in indices(cells::adjacent(from) & cells::board(self.size)) {
            if cells::WITHIN[usize::from(to)][nearest.steps - 1] & nearest.cells != 0 {
                targets |= 1 << to;
            }
        }
        targets
    }

    /// Gives each source and target with the levels that may be lifted: bit 0 is level 1.
    #[inline]
    fn each_lift(&self, mut visit: impl FnMut(u8, u8, u16)) {
        for from in indices(self.occupied) {
            let stack = self.stack(from);
            let own_levels = stack.levels_of(self.turn);
            if own_levels == 0 {
                continue;
            }
            let neighbours = self.neighbours(from);
            if neighbours == 0 && own_levels & BOTTOM != 0 {
                for to in indices(self.slide_targets(from)) {
                    visit(from, to, BOTTOM);
                }
            }
            for to in indices(neighbours) {
                let liftable = stack.liftable_onto(self.stack(to).height());
                visit(from, to, own_levels & liftable);
            }
        }
    }

    /// The stack that a lift builds.
    #[inline]
    pub(super) fn built_by(&self, from: u8, level: u8, to: u8) -> Stack {
        let (_, lifted) = self.stack(from).split(level);
        self.stack(to).under(lifted)
    }
}

impl Position for Byte {
    type Move = Move;

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.winner().is_some() {
            return;
        }
        let mut all_levels = 0;
        self.each_lift(|from, to, levels| {
            all_levels |= levels;
            for index in indices(levels.into()) {
                let level = index + 1;
                visit(Move::Lift { from, level, to });
            }
        });
        if all_levels == 0 {
            visit(Move::Pass);
        }
    }

    #[inline]
    fn after(&self, legal: Move) -> Byte {
        let mut next = *self;
        next.turn = !self.turn;
        let Move::Lift { from, level, to } = legal else {
            return next;
        };
        let (left, lifted) = self.stack(from).split(level);
        let built = self.stack(to).under(lifted);
        next.put(from, left);
        if built.height() == Stack::FULL {
            next.score[built.top()] += 1;
            next.put(to, Stack::EMPTY);
        } else {
            next.put(to, built);
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        self.winner().map(|side| Ending::win(side, Reason::Stacks))
    }

    fn diagram(&self) -> Diagram {
        let piece_on = |cell| (cells::square(cell), self.stack(cell).piece());
        let pieces = indices(self.occupied).map(piece_on).collect();
        let tally = BySide::from_fn(|side| Tally::Score {
            won: self.score[side],
            needed: self.stacks_to_win(),
        });
        Diagram::new(self.geometry(), pieces, tally)
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        let Move::Lift { from, level, to } = legal else {
            return vec![];
        };
        let built = self.built_by(from, level, to);
        if built.height() < Stack::FULL {
            return vec![];
        }
        vec![(cells::square(to), built.piece())]
    }
}

impl HistoryRules for Byte {
    type Counters = ();

    const REPETITION: Repetition<Byte> = Repetition::THREEFOLD_DRAW;

    /// Only a merge makes progress.
    #[inline]
    fn is_quiet(&self, legal: Move, _: &Byte) -> bool {
        match legal {
            Move::Lift { to, .. } => self.stack(to) == Stack::EMPTY,
            Move::Pass => true,
        }
    }
}
