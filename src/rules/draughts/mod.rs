//! Draughts: one set of rules, with each variant's parameters.

mod captures;
mod cells;
mod draws;
mod judgement;
mod notation;
mod reading;

use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;
use cells::{DIRECTIONS, forward, step};
use draws::Federation;
pub use reading::Fault;

use super::bitboard::indices;
use super::position::Position;
use super::{
    Action, BadPosition, BySide, Diagram, Ending, Illegal, MoveInfo, Piece, Reason, Side, Square,
    Tally,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Variant {
    size: u8,
    board: u64,
    first: Side,
    /// Kings fly, men capture backwards too, and the capture of most pieces must be chosen.
    is_continental: bool,
    is_numbered: bool,
    federation: Federation,
}

const fn variant(
    size: u8,
    first: Side,
    is_continental: bool,
    is_numbered: bool,
    federation: Federation,
) -> Variant {
    Variant {
        size,
        board: cells::ranks(size, 0, size),
        first,
        is_continental,
        is_numbered,
        federation,
    }
}

pub const POLISH: &Variant = &variant(10, Side::White, true, true, Federation::Fmjd);
pub const BRAZILIAN: &Variant = &variant(8, Side::White, true, false, Federation::Fmjd64);
pub const ENGLISH: &Variant = &variant(8, Side::Black, false, true, Federation::Wcdf);

/// Two routes with the same ends and the same captured pieces are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: u8,
    to: u8,
    captured: u64,
}

/// The square that a move starts from, and each that it lands on.
type Route = ArrayVec<u8, 21>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draughts {
    held: BySide<u64>,
    kings: u64,
    turn: Side,
    variant: &'static Variant,
}

impl Hash for Draughts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.held.0[0], self.held.0[1], self.kings, self.turn as u8).hash(state);
    }
}

impl Draughts {
    pub fn new(variant: &'static Variant) -> Draughts {
        let (size, rows) = (variant.size, variant.size / 2 - 1);
        let held = BySide([
            cells::ranks(size, 0, rows),
            cells::ranks(size, size - rows, size),
        ]);
        Draughts {
            held,
            kings: 0,
            turn: variant.first,
            variant,
        }
    }

    fn empty(&self) -> u64 {
        self.variant.board & !(self.held.0[0] | self.held.0[1])
    }

    fn is_king(&self, cell: u8) -> bool {
        self.kings >> cell & 1 == 1
    }

    fn flies(&self, cell: u8) -> bool {
        self.is_king(cell) && self.variant.is_continental
    }

    fn crowns(&self, side: Side, cell: u8) -> bool {
        cells::square(cell).rank == side.pick(self.variant.size - 1, 0)
    }

    fn captures_backwards(&self) -> u64 {
        if self.variant.is_continental {
            !0
        } else {
            self.kings
        }
    }

    /// The pieces that can capture.
    #[inline]
    fn capturers(&self) -> u64 {
        let (own, empty, mut found) = (self.held[self.turn], self.empty(), 0);
        let flying = if self.variant.is_continental {
            own & self.kings
        } else {
            0
        };
        for direction in DIRECTIONS {
            let able = if (direction > 0) == (self.turn == Side::White) {
                own
            } else {
                own & self.captures_backwards()
            };
            let mut before = step(step(empty, -direction) & self.held[!self.turn], -direction);
            found |= before & able;
            while flying != 0 && before & empty != 0 {
                before = step(before & empty, -direction);
                found |= before & flying;
            }
        }
        found
    }

    /// Gives the squares that moves without a capture reach, in sets, each with the distance in bits that it lies from
    /// where they start.
    #[inline]
    fn each_slide(&self, mut visit: impl FnMut(u64, i8)) {
        let (own, empty) = (self.held[self.turn], self.empty());
        for &direction in forward(self.turn) {
            visit(step(own & !self.kings, direction) & empty, direction);
        }
        for direction in DIRECTIONS.into_iter().filter(|_| own & self.kings != 0) {
            let (mut front, mut distance) = (step(own & self.kings, direction) & empty, direction);
            while front != 0 {
                visit(front, distance);
                front = if self.variant.is_continental {
                    step(front, direction) & empty
                } else {
                    0
                };
                distance += direction;
            }
        }
    }

    fn piece(&self, cell: u8) -> (Square, Piece) {
        let side = Side::BOTH[(self.held[Side::Black] >> cell & 1) as usize];
        (
            cells::square(cell),
            Piece::Draughtsman {
                side,
                is_king: self.is_king(cell),
            },
        )
    }
}

impl Position for Draughts {
    type Move = Move;

    const DRAWS_ARE_CLAIMED: bool = true;

    fn parse(&self, text: &str) -> Result<Draughts, BadPosition> {
        notation::parse_position(self.variant, text)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        notation::parse_move(self, text)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        match self.capturers() {
            0 => self.each_slide(|targets, distance| {
                indices(targets).for_each(|to| {
                    visit(Move {
                        from: to.wrapping_add_signed(-distance),
                        to,
                        captured: 0,
                    })
                });
            }),
            capturers => self.captures(capturers).into_iter().for_each(visit),
        }
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        match self.capturers() {
            0 => self.each_slide(|targets, _| count += u64::from(targets.count_ones())),
            capturers => count = self.captures(capturers).len() as u64,
        }
        count
    }

    fn after(&self, Move { from, to, captured }: Move) -> Draughts {
        let mut next = Draughts {
            turn: !self.turn,
            ..*self
        };
        next.held[self.turn] = self.held[self.turn] & !(1 << from) | 1 << to;
        next.held[!self.turn] &= !captured;
        // Only where the move ends: a man that passes over the far rank stays a man.
        next.kings = self.kings & !captured & !(1 << from)
            | u64::from(self.is_king(from) || self.crowns(self.turn, to)) << to;
        next
    }

    fn ending(&self) -> Option<Ending> {
        let mut targets = 0;
        self.each_slide(|found, _| targets |= found);
        let reason = if self.held[self.turn] == 0 {
            Reason::NoPieces
        } else {
            Reason::NoMove
        };
        (targets == 0 && self.capturers() == 0).then(|| Ending::win(!self.turn, reason))
    }

    fn is_quiet(&self, legal: Move, _: &Draughts) -> bool {
        legal.captured == 0 && self.is_king(legal.from)
    }

    fn prolongs_endgame(&self, next: &Draughts) -> [bool; 2] {
        draws::prolongs_endgame(self, next)
    }

    fn overdue(&self, quiet: u16, in_endgame: [u16; 2]) -> Option<Reason> {
        draws::overdue(self, quiet, in_endgame)
    }

    fn read(&self, typed: &str) -> Result<Move, Illegal> {
        reading::read(self, typed)
    }

    fn diagram(&self) -> Diagram {
        let pieces = indices(self.held.0[0] | self.held.0[1])
            .map(|cell| self.piece(cell))
            .collect();
        let tally = BySide::from_fn(|side| Tally::OnBoard(self.held[side].count_ones() as u8));
        Diagram {
            is_numbered: self.variant.is_numbered,
            ..Diagram::new(self.variant.size, pieces, tally)
        }
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let route = self.first_route(legal);
        let names: Vec<String> = route.iter().map(|&cell| self.variant.name(cell)).collect();
        MoveInfo {
            notation: names.join(if legal.captured == 0 { "-" } else { "x" }),
            pretty: None,
            action: if legal.captured == 0 {
                Action::Step
            } else {
                Action::Capture
            },
            from: Some(cells::square(legal.from)),
            route: route[1..].iter().map(|&cell| cells::square(cell)).collect(),
        }
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        indices(legal.captured)
            .map(|cell| self.piece(cell))
            .collect()
    }
}
