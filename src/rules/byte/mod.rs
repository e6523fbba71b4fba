//! Byte (Mark Steere, 2005), on 8×8 and 10×10.

mod cells;
mod judgement;
mod notation;
mod reading;
mod stack;

pub use reading::Fault;
use stack::Stack;

use super::bitboard::indices;
use super::position::Position;
use super::{
    Action, BadPosition, BySide, Diagram, Ending, Illegal, MoveInfo, Piece, Reason, Side, Square,
    Tally,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lifts the checker at `level` with all above it. A slide lifts from level 1.
    Lift {
        from: u8,
        level: u8,
        to: u8,
    },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Byte {
    occupied: u64,
    stacks: [u8; cells::COUNT],
    score: BySide<u8>,
    turn: Side,
    size: u8,
}

impl Byte {
    pub fn new(size: u8) -> Byte {
        let mut position = Byte::empty(size);
        for cell in indices(cells::board(size)) {
            let rank = cells::square(cell).rank;
            if (1..size - 1).contains(&rank) {
                position.put(
                    cell,
                    Stack::single(if rank % 2 == 1 {
                        Side::White
                    } else {
                        Side::Black
                    }),
                );
            }
        }
        position
    }

    fn empty(size: u8) -> Byte {
        let stacks = [Stack::EMPTY.packed(); cells::COUNT];
        Byte {
            occupied: 0,
            stacks,
            score: BySide([0, 0]),
            turn: Side::White,
            size,
        }
    }

    fn stack(&self, cell: u8) -> Stack {
        Stack::unpack(self.stacks[usize::from(cell)])
    }

    fn put(&mut self, cell: u8, stack: Stack) {
        self.stacks[usize::from(cell)] = stack.packed();
        self.occupied = self.occupied & !(1 << cell) | u64::from(stack != Stack::EMPTY) << cell;
    }

    fn stacks_to_win(&self) -> u8 {
        if self.size == 8 { 2 } else { 3 }
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.score[side] >= self.stacks_to_win())
    }

    /// The stacks nearest to the one on `from`, and how many steps away they are.
    fn nearest(&self, from: u8) -> Option<(u64, usize)> {
        let others = self.occupied & !(1 << from);
        let within = &cells::WITHIN[usize::from(from)];
        (1..within.len())
            .map(|steps| (within[steps] & others, steps))
            .find(|(stacks, _)| *stacks != 0)
    }

    fn slide_targets(&self, from: u8) -> u64 {
        let Some((nearest, steps)) = self.nearest(from) else {
            return 0;
        };
        indices(cells::adjacent(from) & cells::board(self.size))
            .filter(|&to| cells::WITHIN[usize::from(to)][steps - 1] & nearest != 0)
            .fold(0, |targets, to| targets | 1 << to)
    }

    /// Gives every pair of squares with the levels that may be lifted: bit 0 is level 1.
    #[inline]
    fn each_lift(&self, mut visit: impl FnMut(u8, u8, u16)) {
        for from in indices(self.occupied) {
            let stack = self.stack(from);
            let mine = stack.levels_of(self.turn);
            if mine == 0 {
                continue;
            }
            let neighbours = cells::adjacent(from) & self.occupied;
            if neighbours == 0 && mine & 1 == 1 {
                indices(self.slide_targets(from)).for_each(|to| visit(from, to, 1));
            }
            for to in indices(neighbours) {
                visit(
                    from,
                    to,
                    mine & stack.liftable_onto(self.stack(to).height()),
                );
            }
        }
    }

    /// What a lift leaves behind, and what it builds.
    fn lifted(&self, from: u8, level: u8, to: u8) -> (Stack, Stack) {
        let (left, lifted) = self.stack(from).split(level);
        (left, self.stack(to).under(lifted))
    }
}

impl Position for Byte {
    type Move = Move;

    fn parse(&self, text: &str) -> Result<Byte, BadPosition> {
        notation::parse_position(self.size, text)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        notation::parse_move(text)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.winner().is_some() {
            return;
        }
        let mut any = 0;
        self.each_lift(|from, to, levels| {
            any |= levels;
            indices(levels.into()).for_each(|index| {
                visit(Move::Lift {
                    from,
                    level: index + 1,
                    to,
                })
            });
        });
        if any == 0 {
            visit(Move::Pass);
        }
    }

    fn after(&self, legal: Move) -> Byte {
        let mut next = *self;
        next.turn = !self.turn;
        if let Move::Lift { from, level, to } = legal {
            let (left, built) = self.lifted(from, level, to);
            next.put(from, left);
            if built.height() == Stack::FULL {
                next.score[built.side_at(Stack::FULL)] += 1;
                next.put(to, Stack::EMPTY);
            } else {
                next.put(to, built);
            }
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        self.winner().map(|side| Ending::win(side, Reason::Stacks))
    }

    fn is_quiet(&self, legal: Move, _: &Byte) -> bool {
        !matches!(legal, Move::Lift { to, .. } if self.stack(to) != Stack::EMPTY)
    }

    fn read(&self, typed: &str) -> Result<Move, Illegal> {
        reading::read(self, typed)
    }

    fn diagram(&self) -> Diagram {
        let pieces = indices(self.occupied)
            .map(|cell| (cells::square(cell), self.stack(cell).piece()))
            .collect();
        Diagram::new(
            self.size,
            pieces,
            BySide::from_fn(|side| Tally::Score {
                won: self.score[side],
                needed: self.stacks_to_win(),
            }),
        )
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let notation = legal.to_string();
        let Move::Lift { from, level, to } = legal else {
            return MoveInfo {
                notation,
                pretty: None,
                action: Action::Pass,
                from: None,
                route: vec![],
            };
        };
        let (below, height) = (
            self.stack(to).height(),
            self.lifted(from, level, to).1.height(),
        );
        let action = if below == 0 {
            Action::Step
        } else {
            Action::Merge {
                count: height - below,
                height,
            }
        };
        MoveInfo {
            notation,
            pretty: None,
            action,
            from: Some(cells::square(from)),
            route: vec![cells::square(to)],
        }
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        let Move::Lift { from, level, to } = legal else {
            return vec![];
        };
        let (_, built) = self.lifted(from, level, to);
        if built.height() == Stack::FULL {
            vec![(cells::square(to), built.piece())]
        } else {
            vec![]
        }
    }
}
