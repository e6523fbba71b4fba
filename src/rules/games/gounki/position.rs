//! The rules: stacks move whole or deploy, and the first to leave by the far edge wins.

use std::hash::{Hash, Hasher};

use super::rays::{END, NO_STEPS, OUT, Steps, rays};
use super::stack::{Shape, Stack};
use crate::rules::board::bitboard::{has, indices, square_at};
use crate::rules::board::{BySide, Diagram, Geometry, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{HistoryRules, Repetition};
use crate::rules::position::Position;

pub const GEOMETRY: Geometry = Geometry::CHESSBOARD;
pub const PIECES_A_SIDE: u8 = 16;
const LAST_CELL: u8 = 63;

/// Squares are cells from 0 to 63, or [`OUT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go {
        from: u8,
        to: u8,
    },
    /// Leaves one piece on each step: all of the `first` shape, then all of the other.
    Deploy {
        from: u8,
        first: Shape,
        steps: Steps,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gounki {
    pub(super) held: BySide<u64>,
    stacks: [Stack; 64],
    pub(super) turn: Side,
    /// Whether the side that moved last has left the board.
    pub(super) has_exited: bool,
}

/// Hashes the stacks as bytes, which is many times faster than one by one.
impl Hash for Gounki {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stacks.map(Stack::packed).hash(state);
        self.held[Side::White].hash(state);
        self.turn.hash(state);
        self.has_exited.hash(state);
    }
}

/// Where a stack can go as a whole.
pub struct Destinations {
    pub cells: u64,
    pub can_exit: bool,
}

impl Gounki {
    pub(super) const EMPTY: Gounki = Gounki {
        held: BySide([0, 0]),
        stacks: [Stack::EMPTY; 64],
        turn: Side::White,
        has_exited: false,
    };

    pub fn new() -> Gounki {
        let mut position = Gounki::EMPTY;
        for cell in 0..PIECES_A_SIDE {
            let shape = if square_at(cell).is_dark() {
                Shape::Square
            } else {
                Shape::Round
            };
            position.add(Side::White, cell, Stack::single(shape));
            position.add(Side::Black, LAST_CELL - cell, Stack::single(shape));
        }
        position
    }

    #[inline]
    pub(super) fn stack(&self, cell: u8) -> Stack {
        // The remainder spares a bounds check.
        self.stacks[usize::from(cell) % self.stacks.len()]
    }

    #[inline]
    pub(super) fn holds(&self, side: Side, cell: u8) -> bool {
        has(self.held[side], cell)
    }

    pub(super) fn side_on(&self, cell: u8) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.holds(side, cell))
    }

    #[inline]
    pub(super) fn add(&mut self, side: Side, cell: u8, stack: Stack) {
        self.stacks[usize::from(cell)] = self.stack(cell).joined(stack);
        self.held[side] |= 1 << cell;
    }

    #[inline]
    fn clear(&mut self, side: Side, cell: u8) {
        self.stacks[usize::from(cell)] = Stack::EMPTY;
        self.held[side] &= !(1 << cell);
    }

    #[inline]
    pub(super) fn with_turn_passed(&self) -> Gounki {
        Gounki {
            turn: !self.turn,
            ..*self
        }
    }

    /// A stack goes along a shape's ray as many steps as it has pieces of that shape, and stops at
    /// any other piece.
    #[inline]
    pub(super) fn destinations(&self, from: u8) -> Destinations {
        let stack = self.stack(from);
        let mut cells = 0;
        let mut can_exit = false;
        for shape in Shape::BOTH {
            for ray in rays(self.turn, from, shape) {
                for &cell in &ray[..usize::from(stack.count(shape))] {
                    if cell >= OUT {
                        can_exit |= cell == OUT;
                        break;
                    }
                    // A bounce can lead back over the square that the stack has left.
                    if cell == from {
                        continue;
                    }
                    let height = self.stack(cell).height();
                    if self.holds(!self.turn, cell) || height + stack.height() <= Stack::TALLEST {
                        cells |= 1 << cell;
                    }
                    if height > 0 {
                        break;
                    }
                }
            }
        }
        Destinations { cells, can_exit }
    }

    /// How many pieces stand on `cell` once the stack has left `from` and dropped one on each of
    /// `earlier`.
    #[inline]
    pub(super) fn height_while_deploying(&self, from: u8, earlier: &[u8], cell: u8) -> u8 {
        let before = if cell == from {
            0
        } else {
            self.stack(cell).height()
        };
        let dropped = earlier.iter().filter(|&&step| step == cell).count();
        before + dropped as u8
    }

    /// Carries a deployment on from step `done` over these cells, if the rules allow every one.
    #[inline]
    fn deploy_along(&self, from: u8, mut steps: Steps, done: usize, cells: &[u8]) -> Option<Steps> {
        for (index, &cell) in (done..).zip(cells) {
            steps[index] = cell;
            if cell == OUT {
                break;
            }
            if cell == END || self.holds(!self.turn, cell) {
                return None;
            }
            if self.height_while_deploying(from, &steps[..index], cell) >= Stack::TALLEST {
                return None;
            }
        }
        Some(steps)
    }

    #[inline]
    pub(super) fn each_deployment(&self, from: u8, visit: &mut impl FnMut(Move)) {
        let stack = self.stack(from);
        for first in Shape::BOTH {
            let leading = usize::from(stack.count(first));
            let trailing = usize::from(stack.count(first.other()));
            if leading == 0 {
                continue;
            }
            for ray in rays(self.turn, from, first) {
                // Leaving at the first step is a move of the whole stack.
                if ray[0] == OUT {
                    continue;
                }
                let Some(steps) = self.deploy_along(from, NO_STEPS, 0, &ray[..leading]) else {
                    continue;
                };
                if trailing == 0 || steps.contains(&OUT) {
                    visit(Move::Deploy { from, first, steps });
                    continue;
                }
                for ray in rays(self.turn, steps[leading - 1], first.other()) {
                    if let Some(steps) = self.deploy_along(from, steps, leading, &ray[..trailing]) {
                        visit(Move::Deploy { from, first, steps });
                    }
                }
            }
        }
    }

    /// Each way along the stack's rays from `from` to `to`, blocked or not, shortest first.
    pub(super) fn ways(&self, from: u8, to: u8) -> Vec<&'static [u8]> {
        let mut ways = Vec::new();
        for shape in Shape::BOTH {
            for ray in rays(self.turn, from, shape) {
                let reach = &ray[..usize::from(self.stack(from).count(shape))];
                if let Some(last) = reach.iter().position(|&cell| cell == to) {
                    ways.push(&reach[..=last]);
                }
            }
        }
        ways.sort_by_key(|way| way.len());
        ways
    }

    /// The first piece that a way would have to pass over.
    pub(super) fn obstacle(&self, from: u8, way: &[u8]) -> Option<u8> {
        let (_, passed) = way.split_last()?;
        let is_obstacle = |cell: &u8| *cell != from && self.side_on(*cell).is_some();
        passed.iter().copied().find(is_obstacle)
    }

    pub(super) fn piece_count(&self, side: Side) -> u8 {
        indices(self.held[side])
            .map(|cell| self.stack(cell).height())
            .sum()
    }

    fn piece(&self, cell: u8) -> Option<(Square, Piece)> {
        let side = self.side_on(cell)?;
        Some((square_at(cell), self.stack(cell).piece(side)))
    }
}

impl Position for Gounki {
    type Move = Move;

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.ending().is_some() {
            return;
        }
        for from in indices(self.held[self.turn]) {
            let destinations = self.destinations(from);
            if destinations.can_exit {
                visit(Move::Go { from, to: OUT });
            }
            for to in indices(destinations.cells) {
                visit(Move::Go { from, to });
            }
            if self.stack(from).height() > 1 {
                self.each_deployment(from, &mut visit);
            }
        }
    }

    #[inline]
    fn after(&self, legal: Move) -> Gounki {
        let mut next = self.with_turn_passed();
        match legal {
            Move::Go { from, to: OUT } => {
                next.clear(self.turn, from);
                next.has_exited = true;
            }
            Move::Go { from, to } => {
                next.clear(self.turn, from);
                if self.holds(!self.turn, to) {
                    next.clear(!self.turn, to);
                }
                next.add(self.turn, to, self.stack(from));
            }
            Move::Deploy { from, first, steps } => {
                next.clear(self.turn, from);
                next.has_exited = steps.contains(&OUT);
                let leading = self.stack(from).count(first);
                for (index, cell) in (0..).zip(steps) {
                    if cell >= OUT {
                        break;
                    }
                    let shape = if index < leading {
                        first
                    } else {
                        first.other()
                    };
                    next.add(self.turn, cell, Stack::single(shape));
                }
            }
        }
        next
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        if self.has_exited {
            return Some(Ending::win(!self.turn, Reason::Exit));
        }
        let sides = [self.turn, !self.turn];
        let wiped_out = sides.into_iter().find(|&side| self.held[side] == 0)?;
        Some(Ending::win(!wiped_out, Reason::NoPieces))
    }

    fn diagram(&self) -> Diagram {
        let pieces = (0..=LAST_CELL)
            .filter_map(|cell| self.piece(cell))
            .collect();
        let tally = BySide::from_fn(|side| Tally::OnBoard(self.piece_count(side)));
        Diagram::new(GEOMETRY, pieces, tally)
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        match legal {
            Move::Go { to, .. } if to != OUT && self.holds(!self.turn, to) => {
                Vec::from_iter(self.piece(to))
            }
            _ => vec![],
        }
    }
}

impl HistoryRules for Gounki {
    type Counters = ();

    const REPETITION: Repetition<Gounki> = Repetition::THREEFOLD_DRAW;

    /// Nothing moves backwards, so only a sideways move that takes nothing can be undone.
    #[inline]
    fn is_quiet(&self, legal: Move, next: &Gounki) -> bool {
        let (from, steps) = match legal {
            Move::Go { from, to } => (from, [to, END, END]),
            Move::Deploy { from, steps, .. } => (from, steps),
        };
        let stays_on_rank = |cell: u8| cell == END || square_at(cell).rank == square_at(from).rank;
        let takes_nothing = self.held[!self.turn] == next.held[!self.turn];
        steps.into_iter().all(stays_on_rank) && takes_nothing
    }
}
