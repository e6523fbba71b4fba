//! What matters in draughts: material, where each man stands, and what stands around it.

use super::cells::{self, forward, step};
use super::{Draughts, Move};
use crate::rules::bitboard::indices;
use crate::rules::tree::{Hunch, Judgement, Table};

/// Men, then kings.
const MATERIAL: Table<1> = Table::first([2]);
/// Grows as pieces come off, for the side that has more.
const LEAD: Table<1> = MATERIAL.then([1]);
/// How near the stronger side's kings are to the enemy.
const PURSUIT: Table<1> = LEAD.then([1]);
/// Whose, and how many kings.
const KINGS: Table<2> = PURSUIT.then([2, 3]);
/// Whether it is a king, the stage, and its cell as its own side sees it.
const PLACE: Table<3> = KINGS.then([2, 3, 55]);
/// Whose man, its rank in pairs, the friends behind it, and the friends and enemies before it.
const COMPANY: Table<5> = PLACE.then([2, 5, 3, 3, 3]);
/// Whose, and how many moves its men have.
const FREEDOM: Table<2> = COMPANY.then([2, 12]);

impl Judgement for Draughts {
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let counts = [self.turn, !self.turn].map(|side| self.held[side].count_ones() as i32);
        let (size, all) = (self.variant.size, counts[0] + counts[1]);
        let (stage, last_cell) = (
            (3 * all / i32::from(size * (size / 2 - 1))) as u32,
            6 * (size - 1),
        );
        feature(LEAD.at([0]), (counts[0] - counts[1]) * 16 / all.max(1));
        for (whose, side, sign) in [(0, self.turn, 1), (1, !self.turn, -1)] {
            let (own, enemies, ahead) = (self.held[side], self.held[!side], forward(side));
            feature(KINGS.at([whose, (own & self.kings).count_ones()]), 1);
            let moves = ahead
                .iter()
                .map(|&direction| (step(own & !self.kings, direction) & self.empty()).count_ones());
            feature(FREEDOM.at([whose, moves.sum()]), 1);
            for cell in indices(own) {
                let (is_king, seen) = (
                    u32::from(self.is_king(cell)),
                    side.pick(cell, last_cell - cell),
                );
                feature(MATERIAL.at([is_king]), sign);
                feature(PLACE.at([is_king, stage, seen.into()]), sign);
                if is_king == 0 {
                    let near = |set: u64, sense: i8| {
                        ahead
                            .iter()
                            .map(|&direction| {
                                u32::from(step(1 << cell, sense * direction) & set != 0)
                            })
                            .sum()
                    };
                    feature(
                        COMPANY.at([
                            whose,
                            u32::from(seen / 11),
                            near(own, -1),
                            near(own, 1),
                            near(enemies, 1),
                        ]),
                        1,
                    );
                } else if !self.variant.is_continental && sign * (counts[0] - counts[1]) > 0 {
                    let distances = indices(enemies)
                        .map(|enemy| cells::square(enemy).distance(cells::square(cell)));
                    feature(
                        PURSUIT.at([0]),
                        sign * (7 - i32::from(distances.min().unwrap_or(0))),
                    );
                }
            }
        }
    }

    fn hunch(&self, Move { from, to, captured }: Move) -> Hunch {
        let crowns = !self.is_king(from) && self.crowns(self.turn, to);
        Hunch::new(
            from,
            to,
            if captured == 0 {
                crowns.into()
            } else {
                2 * captured.count_ones() as i16
            },
        )
    }

    fn must_answer(&self) -> bool {
        self.capturers() != 0
    }
}
