//! The rules: a capture if there is one, else a slide; and the side that cannot move loses.

use super::cells::{self, DIRECTIONS, forward, step};
use super::setup::{Draughts, Move};
use crate::rules::board::bitboard::{has, indices};
use crate::rules::board::{BySide, Diagram, Look, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::position::Position;

impl Draughts {
    /// Gives the cells that slides reach, in sets, each with the distance in bits that it lies from
    /// where they start.
    #[inline]
    fn each_slide(&self, mut visit: impl FnMut(u64, i8)) {
        let empty = self.empty();
        let men = self.held[self.turn] & !self.kings;
        let kings = self.held[self.turn] & self.kings;
        for &direction in forward(self.turn) {
            visit(step(men, direction) & empty, direction);
        }
        if kings == 0 {
            return;
        }
        for direction in DIRECTIONS {
            let mut front = step(kings, direction) & empty;
            let mut distance = direction;
            while front != 0 {
                visit(front, distance);
                if !self.variant.is_continental {
                    break;
                }
                front = step(front, direction) & empty;
                distance += direction;
            }
        }
    }

    fn piece(&self, cell: u8) -> (Square, Piece) {
        let side = if has(self.held[Side::White], cell) {
            Side::White
        } else {
            Side::Black
        };
        let piece = if self.is_king(cell) {
            let letter = side.letter().to_ascii_uppercase();
            Piece::new(side, "1", letter, Look::CrownedChecker).with_symbol('♔')
        } else {
            Piece::new(side, "0", side.letter(), Look::Checker)
        };
        (cells::square(cell), piece)
    }

    fn pieces(&self, among: u64) -> Vec<(Square, Piece)> {
        indices(among).map(|cell| self.piece(cell)).collect()
    }
}

impl Position for Draughts {
    type Move = Move;

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        let capturers = self.capturers();
        if capturers != 0 {
            self.captures(capturers).into_iter().for_each(visit);
            return;
        }
        self.each_slide(|targets, distance| {
            for to in indices(targets) {
                visit(Move::slide(to.wrapping_add_signed(-distance), to));
            }
        });
    }

    fn count_moves(&self) -> u64 {
        let capturers = self.capturers();
        if capturers != 0 {
            return self.captures(capturers).len() as u64;
        }
        let mut count = 0;
        self.each_slide(|targets, _| count += u64::from(targets.count_ones()));
        count
    }

    #[inline]
    fn after(&self, Move { from, to, captured }: Move) -> Draughts {
        let mut next = *self;
        next.turn = !self.turn;
        next.held[self.turn] = (self.held[self.turn] & !(1 << from)) | (1 << to);
        next.held[!self.turn] &= !captured;
        next.kings &= !(captured | (1 << from));
        // Only where the move ends: a man that passes over the far rank stays a man.
        if self.is_king(from) || self.crowns(self.turn, to) {
            next.kings |= 1 << to;
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        let mut all_targets = 0;
        self.each_slide(|targets, _| all_targets |= targets);
        if all_targets != 0 || self.capturers() != 0 {
            return None;
        }
        let reason = match self.held[self.turn] {
            0 => Reason::NoPieces,
            _ => Reason::NoMove,
        };
        Some(Ending::win(!self.turn, reason))
    }

    fn diagram(&self) -> Diagram {
        let pieces = self.pieces(self.occupied());
        let tally = BySide::from_fn(|side| Tally::OnBoard(self.held[side].count_ones() as u8));
        let mut diagram = Diagram::new(self.variant.geometry(), pieces, tally);
        diagram.is_numbered = self.variant.is_numbered;
        diagram
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        self.pieces(legal.captured)
    }
}
