//! What matters in Atoms: who has moves to spare, and whose atoms hang on a single contact.

use super::{Atoms, Move, Valences};
use crate::rules::Square;
use crate::rules::bitboard::{bit, squares, touching};
use crate::rules::tree::{Hunch, Judgement, Table};

/// The atoms of the side to move, and of the other.
const COUNTS: Table<2> = Table::first([12, 12]);
/// Whose, and how many moves; then how many atoms that can move.
const MOVES: Table<2> = COUNTS.then([2, 20]);
const MOVABLE: Table<2> = MOVES.then([2, 10]);
/// Whose, its enemy and friendly neighbours, the enemies that touch it alone, and its moves.
const ATOM: Table<5> = MOVABLE.then([2, 4, 3, 3, 3]);
/// Whose, its distance from the edge, and whether it can move.
const EDGE: Table<3> = ATOM.then([2, 3, 2]);
/// While placing: how many are placed, and on how many squares the next may go.
const DROPS: Table<2> = EDGE.then([22, 6]);
/// While placing: how late it is, whose, its enemy and friendly neighbours, and the drops beside it.
const PLACED: Table<5> = DROPS.then([4, 2, 4, 4, 3]);

/// Cheaper than a full count on processors that are not known to have an instruction for it.
fn up_to_three(set: u64) -> u32 {
    let rest = set & set.wrapping_sub(1);
    u32::from(set != 0) + u32::from(rest != 0) + u32::from(rest & rest.wrapping_sub(1) != 0)
}

impl Judgement for Atoms {
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let valences = Valences::of(self.occupied());
        let drops = valences.exactly(1) & !self.occupied();
        if self.is_placing() {
            feature(DROPS.at([self.placed.into(), drops.count_ones()]), 1);
        } else {
            feature(
                COUNTS.at([self.turn, !self.turn].map(|side| self.atoms[side].count_ones())),
                1,
            );
        }
        for (whose, side) in [(0, self.turn), (1, !self.turn)] {
            let (friends, enemies) = (self.atoms[side], self.atoms[!side]);
            let dependent = enemies & Valences::of(friends).exactly(1);
            let (mut all_moves, mut movable) = (0, 0);
            for square in squares(friends) {
                let around = touching(bit(square));
                let near = |set: u64| up_to_three(around & set);
                if self.is_placing() {
                    let lateness = u32::from(self.placed.saturating_sub(6)) / 4;
                    feature(
                        PLACED.at([lateness, whose, near(enemies), near(friends), near(drops)]),
                        1,
                    );
                    continue;
                }
                let (targets, removable) = self.options(square, &valences);
                let moves = targets.count_ones() + u32::from(removable);
                (all_moves, movable) = (all_moves + moves, movable + moves.min(1));
                feature(
                    ATOM.at([
                        whose,
                        near(enemies).saturating_sub(1),
                        near(friends),
                        near(dependent),
                        moves,
                    ]),
                    1,
                );
                let Square { file, rank } = square;
                feature(
                    EDGE.at([
                        whose,
                        file.min(7 - file).min(rank).min(7 - rank).into(),
                        moves,
                    ]),
                    1,
                );
            }
            if !self.is_placing() {
                feature(MOVES.at([whose, all_moves]), 1);
                feature(MOVABLE.at([whose, movable]), 1);
            }
        }
    }

    fn hunch(&self, legal: Move) -> Hunch {
        let cell = |square: Square| square.rank * 8 + square.file;
        let (from, to, lands) = match legal {
            Move::Drop(to) => return Hunch::new(cell(to), cell(to), 0),
            Move::Step(from, to) => (from, to, bit(to)),
            Move::Remove(from) => (from, from, 0),
        };
        let (friends, enemies) = (
            self.atoms[self.turn] ^ bit(from) | lands,
            self.atoms[!self.turn],
        );
        let stranded = up_to_three(enemies & !touching(friends));
        let lost = u32::from(lands & touching(enemies) == 0);
        Hunch::new(cell(from), cell(to), stranded as i16 - lost as i16)
    }
}
