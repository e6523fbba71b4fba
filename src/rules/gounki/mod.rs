//! Gounki (Christophe Malavasi, 1997).

mod judgement;
mod lines;
mod notation;
mod reading;

use lines::{END, Line, OUT, Shape, lines};
pub use reading::Fault;

use super::bitboard::{indices, square_at};
use super::position::Position;
use super::{
    Action, BadPosition, BySide, Diagram, Ending, Illegal, MoveInfo, Piece, Reason, Side, Square,
    Tally,
};

const TALLEST: u8 = 3;

/// Squares are cells from 0 to 63, or [`OUT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go { from: u8, to: u8 },
    Deploy { from: u8, first: Shape, steps: Line },
}

/// The pieces on one square: rounds in the low half, squares in the high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stack(u8);

impl Stack {
    fn single(shape: Shape) -> Stack {
        Stack(1 << (4 * shape as u8))
    }

    fn count(self, shape: Shape) -> u8 {
        self.0 >> (4 * shape as u8) & 15
    }

    fn height(self) -> u8 {
        self.count(Shape::Round) + self.count(Shape::Square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gounki {
    held: BySide<u64>,
    stacks: [Stack; 64],
    turn: Side,
    /// The side that moved last has left the board.
    out: bool,
}

/// As bytes, which is many times faster than stack by stack.
impl std::hash::Hash for Gounki {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (
            self.stacks.map(|stack| stack.0),
            self.held[Side::White],
            self.turn,
            self.out,
        )
            .hash(state);
    }
}

fn other(shape: Shape) -> Shape {
    if shape == Shape::Round {
        Shape::Square
    } else {
        Shape::Round
    }
}

impl Gounki {
    const EMPTY: Gounki = Gounki {
        held: BySide([0, 0]),
        stacks: [Stack(0); 64],
        turn: Side::White,
        out: false,
    };

    pub fn new() -> Gounki {
        let mut position = Gounki::EMPTY;
        for cell in 0..16 {
            let shape = if square_at(cell).is_dark() {
                Shape::Square
            } else {
                Shape::Round
            };
            position.add(Side::White, cell, Stack::single(shape));
            position.add(Side::Black, 63 - cell, Stack::single(shape));
        }
        position
    }

    fn stack(&self, cell: u8) -> Stack {
        self.stacks[usize::from(cell) % 64]
    }

    fn holds(&self, side: Side, cell: u8) -> bool {
        self.held[side] >> cell & 1 == 1
    }

    fn side_on(&self, cell: u8) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.holds(side, cell))
    }

    fn add(&mut self, side: Side, cell: u8, stack: Stack) {
        self.stacks[usize::from(cell)].0 += stack.0;
        self.held[side] |= 1 << cell;
    }

    fn clear(&mut self, side: Side, cell: u8) {
        self.stacks[usize::from(cell)] = Stack(0);
        self.held[side] &= !(1 << cell);
    }

    /// Where the stack on `from` can move, and whether it can leave the board.
    #[inline]
    fn destinations(&self, from: u8) -> (u64, bool) {
        let stack = self.stack(from);
        let (mut targets, mut exits) = (0, false);
        for shape in Shape::BOTH {
            for line in lines(self.turn, from, shape) {
                for &cell in &line[..usize::from(stack.count(shape))] {
                    if cell >= OUT {
                        exits |= cell == OUT;
                        break;
                    }
                    if cell == from {
                        continue;
                    }
                    let standing = self.stack(cell).height();
                    if self.holds(!self.turn, cell) || standing + stack.height() <= TALLEST {
                        targets |= 1 << cell;
                    }
                    if standing > 0 {
                        break;
                    }
                }
            }
        }
        (targets, exits)
    }

    /// How many pieces stand on `cell` once the stack has left `from` and dropped one on each of `earlier`.
    fn standing(&self, from: u8, earlier: &[u8], cell: u8) -> u8 {
        let before = if cell == from {
            0
        } else {
            self.stack(cell).height()
        };
        before + earlier.iter().filter(|&&step| step == cell).count() as u8
    }

    /// Carries a deployment on along `line` by `count` pieces, if the rules allow every step.
    #[inline]
    fn spread(
        &self,
        from: u8,
        mut steps: Line,
        done: usize,
        line: &Line,
        count: usize,
    ) -> Option<Line> {
        for (index, &cell) in (done..).zip(&line[..count]) {
            steps[index] = cell;
            if cell == OUT {
                break;
            }
            if cell == END
                || self.holds(!self.turn, cell)
                || self.standing(from, &steps[..index], cell) >= TALLEST
            {
                return None;
            }
        }
        Some(steps)
    }

    #[inline]
    fn each_deployment(&self, from: u8, visit: &mut impl FnMut(Move)) {
        let stack = self.stack(from);
        for first in Shape::BOTH {
            let (leading, trailing) = (
                usize::from(stack.count(first)),
                usize::from(stack.count(other(first))),
            );
            if leading == 0 {
                continue;
            }
            for line in lines(self.turn, from, first)
                .iter()
                .filter(|line| line[0] != OUT)
            {
                let Some(steps) = self.spread(from, [END; 3], 0, line, leading) else {
                    continue;
                };
                if trailing == 0 || steps.contains(&OUT) {
                    visit(Move::Deploy { from, first, steps });
                    continue;
                }
                for line in lines(self.turn, steps[leading - 1], other(first)) {
                    if let Some(steps) = self.spread(from, steps, leading, line, trailing) {
                        visit(Move::Deploy { from, first, steps });
                    }
                }
            }
        }
    }

    /// Each way along the stack's lines from `from` to `to`, blocked or not, shortest first.
    fn ways(&self, from: u8, to: u8) -> Vec<&'static [u8]> {
        let mut ways = Vec::new();
        for shape in Shape::BOTH {
            for line in lines(self.turn, from, shape) {
                let reach = &line[..usize::from(self.stack(from).count(shape))];
                ways.extend(
                    reach
                        .iter()
                        .position(|&cell| cell == to)
                        .map(|last| &reach[..=last]),
                );
            }
        }
        ways.sort_by_key(|way| way.len());
        ways
    }

    /// The first piece that a way would have to pass over.
    fn obstacle(&self, from: u8, way: &[u8]) -> Option<u8> {
        way[..way.len() - 1]
            .iter()
            .copied()
            .find(|&cell| cell != from && self.side_on(cell).is_some())
    }

    fn piece(&self, cell: u8) -> Option<(Square, Piece)> {
        let (side, stack) = (self.side_on(cell)?, self.stack(cell));
        let (rounds, squares) = (stack.count(Shape::Round), stack.count(Shape::Square));
        Some((
            square_at(cell),
            Piece::Shapes {
                side,
                rounds,
                squares,
            },
        ))
    }

    fn piece_count(&self, side: Side) -> u8 {
        indices(self.held[side])
            .map(|cell| self.stack(cell).height())
            .sum()
    }
}

impl Position for Gounki {
    type Move = Move;

    fn parse(&self, text: &str) -> Result<Gounki, BadPosition> {
        notation::parse_position(text)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        notation::parse_move(text)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.ending().is_some() {
            return;
        }
        for from in indices(self.held[self.turn]) {
            let (targets, exits) = self.destinations(from);
            if exits {
                visit(Move::Go { from, to: OUT });
            }
            indices(targets).for_each(|to| visit(Move::Go { from, to }));
            if self.stack(from).height() > 1 {
                self.each_deployment(from, &mut visit);
            }
        }
    }

    fn after(&self, legal: Move) -> Gounki {
        let mut next = *self;
        next.turn = !self.turn;
        match legal {
            Move::Go { from, to } => {
                next.clear(self.turn, from);
                next.out = to == OUT;
                if !next.out {
                    if self.holds(!self.turn, to) {
                        next.clear(!self.turn, to);
                    }
                    next.add(self.turn, to, self.stack(from));
                }
            }
            Move::Deploy { from, first, steps } => {
                next.clear(self.turn, from);
                next.out = steps.contains(&OUT);
                for (index, cell) in (0..).zip(steps).take_while(|(_, cell)| *cell < OUT) {
                    let shape = if index < self.stack(from).count(first) {
                        first
                    } else {
                        other(first)
                    };
                    next.add(self.turn, cell, Stack::single(shape));
                }
            }
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        if self.out {
            return Some(Ending::win(!self.turn, Reason::Exit));
        }
        let wiped_out = [self.turn, !self.turn]
            .into_iter()
            .find(|&side| self.held[side] == 0)?;
        Some(Ending::win(!wiped_out, Reason::NoPieces))
    }

    fn is_quiet(&self, legal: Move, next: &Gounki) -> bool {
        let (from, steps) = match legal {
            Move::Go { from, to } => (from, [to, END, END]),
            Move::Deploy { from, steps, .. } => (from, steps),
        };
        let is_sideways = steps
            .iter()
            .all(|&cell| cell == END || cell / 8 == from / 8);
        is_sideways && self.held[!self.turn] == next.held[!self.turn]
    }

    fn read(&self, typed: &str) -> Result<Move, Illegal> {
        reading::read(self, typed)
    }

    fn diagram(&self) -> Diagram {
        let pieces = (0..64).filter_map(|cell| self.piece(cell)).collect();
        Diagram::new(
            8,
            pieces,
            BySide::from_fn(|side| Tally::OnBoard(self.piece_count(side))),
        )
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let (from, cells, action) = match &legal {
            Move::Deploy { from, steps, .. } => (*from, &steps[..], Action::Deploy),
            &Move::Go { from, to } => {
                let way = self
                    .ways(from, to)
                    .into_iter()
                    .find(|way| self.obstacle(from, way).is_none());
                let action = match self.side_on(to % OUT) {
                    None => Action::Step,
                    Some(side) if side == self.turn => Action::Stack,
                    Some(_) => Action::Capture,
                };
                (from, way.unwrap_or_default(), action)
            }
        };
        MoveInfo {
            notation: legal.to_string(),
            pretty: None,
            action: if cells.contains(&OUT) {
                Action::Exit
            } else {
                action
            },
            from: Some(square_at(from)),
            route: cells
                .iter()
                .copied()
                .filter(|&cell| cell < OUT)
                .map(square_at)
                .collect(),
        }
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        match legal {
            Move::Go { to, .. } if to != OUT && self.holds(!self.turn, to) => {
                self.piece(to).into_iter().collect()
            }
            _ => vec![],
        }
    }
}
