//! What matters in Gounki: material, how far each stack has come, and what still stands in its way.

use super::{Gounki, Move, OUT, Shape, TALLEST};
use crate::rules::Side;
use crate::rules::bitboard::{indices, shift, touching};
use crate::rules::tree::{Hunch, Judgement, Table};

const TEMPO: Table<1> = Table::first([1]);
/// Its rounds and squares.
const MATERIAL: Table<2> = TEMPO.then([4, 4]);
/// Its rounds and squares, its rank, and its file from the nearer edge.
const PLACE: Table<4> = MATERIAL.then([4, 4, 8, 4]);
/// Whose, its height, its rank, and the enemies on the files around it further up.
const PATH: Table<4> = PLACE.then([2, 3, 8, 4]);
/// Whose, its height, its rank, and whether an enemy and a friend are one step from it.
const CONTACT: Table<5> = PATH.then([2, 3, 8, 2, 2]);
/// How many squares of a rank, counted from its own side, are guarded.
const GUARD: Table<2> = CONTACT.then([3, 9]);

const EXIT_GAIN: i16 = 100;

/// The five files around each file.
const LANES: [u64; 8] = {
    let (mut lanes, mut file) = ([0; 8], 0);
    while file < 8 {
        lanes[file] = (0b11111 << file >> 2 & 0xff) * 0x0101_0101_0101_0101;
        file += 1;
    }
    lanes
};

impl Gounki {
    /// The squares that a side reaches in one step.
    fn guarded_by(&self, side: Side) -> u64 {
        let (mut rounds, mut squares) = (0, 0);
        for cell in indices(self.held[side]) {
            rounds |= u64::from(self.stack(cell).count(Shape::Round) > 0) << cell;
            squares |= u64::from(self.stack(cell).count(Shape::Square) > 0) << cell;
        }
        let beside = |set| shift(set, (1, 0)) | shift(set, (-1, 0));
        shift(beside(rounds) | squares, (0, side.pick(1, -1))) | beside(squares)
    }
}

impl Judgement for Gounki {
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        feature(TEMPO.at([0]), 1);
        let guarded = [self.turn, !self.turn].map(|side| self.guarded_by(side));
        for (whose, side, sign) in [(0, self.turn, 1), (1, !self.turn, -1)] {
            // Every board is seen from this side's end.
            let upright = |set: u64| side.pick(set, set.swap_bytes());
            let (friends, foes) = (
                upright(guarded[whose as usize]),
                upright(guarded[1 - whose as usize]),
            );
            let enemies = upright(self.held[!side]);
            for cell in indices(self.held[side]) {
                let (stack, seen) = (self.stack(cell), side.pick(cell, cell ^ 56));
                let [rounds, squares] = Shape::BOTH.map(|shape| u32::from(stack.count(shape)));
                let (rank, file, extra) = (
                    u32::from(seen / 8),
                    u32::from(seen % 8),
                    rounds + squares - 1,
                );
                feature(MATERIAL.at([rounds, squares]), sign);
                feature(PLACE.at([rounds, squares, rank, file.min(7 - file)]), sign);
                if rank >= 2 {
                    let ahead = (enemies & LANES[file as usize]) >> (rank * 8);
                    feature(PATH.at([whose, extra, rank, ahead.count_ones()]), 1);
                    feature(
                        CONTACT.at([
                            whose,
                            extra,
                            rank,
                            (foes >> seen & 1) as u32,
                            (friends >> seen & 1) as u32,
                        ]),
                        1,
                    );
                }
            }
            for rank in 0..3 {
                feature(
                    GUARD.at([rank, ((friends >> (8 * (rank + 1))) as u8).count_ones()]),
                    sign,
                );
            }
        }
    }

    fn hunch(&self, legal: Move) -> Hunch {
        match legal {
            Move::Go { from, to: OUT } => Hunch::new(from, from, EXIT_GAIN),
            Move::Go { from, to } if self.holds(!self.turn, to) => Hunch::new(
                from,
                to,
                i16::from(4 * self.stack(to).height() - self.stack(from).height()),
            ),
            Move::Go { from, to } => Hunch::new(from, to, 0),
            Move::Deploy { from, steps, .. } if steps.contains(&OUT) => {
                Hunch::new(from, from, EXIT_GAIN)
            }
            Move::Deploy {
                from,
                steps: [first, second, third],
                ..
            } => Hunch::new(from, first ^ second << 2 ^ third << 1 ^ 32, 0),
        }
    }

    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let (mut near_enemies, mut last_ranks) =
            (self.held[!self.turn], self.turn.pick(0xff << 56, 0xff));
        // A stack goes as many steps as it is high.
        for height in 1..=TALLEST {
            near_enemies |= touching(near_enemies);
            for from in indices(self.held[self.turn] & (near_enemies | last_ranks))
                .filter(|&from| self.stack(from).height() == height)
            {
                let (targets, exits) = self.destinations(from);
                indices(targets & self.held[!self.turn])
                    .chain(exits.then_some(OUT))
                    .for_each(|to| visit(Move::Go { from, to }));
                if height > 1 && last_ranks >> from & 1 == 1 {
                    self.each_deployment(from, &mut visit);
                }
            }
            last_ranks |= touching(last_ranks);
        }
    }

    /// The enemy threatens to leave the board.
    fn must_answer(&self) -> bool {
        let near_edge = self.held[!self.turn] & self.turn.pick(0xff_ffff, 0xff_ffff << 40);
        let is_in_reach =
            |cell: &u8| self.turn.pick(cell / 8, 7 - cell / 8) < self.stack(*cell).height();
        indices(near_edge).filter(is_in_reach).any(|cell| {
            let theirs = Gounki {
                turn: !self.turn,
                ..*self
            };
            let (_, mut exits) = theirs.destinations(cell);
            theirs.each_deployment(cell, &mut |legal| {
                exits |= theirs.hunch(legal).gain == EXIT_GAIN
            });
            exits
        })
    }

    fn with_turn_skipped(&self) -> Option<Gounki> {
        (self.held[self.turn].count_ones() > 3).then_some(Gounki {
            turn: !self.turn,
            ..*self
        })
    }
}
