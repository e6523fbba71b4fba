//! What matters in Byte: the make-up of each stack, who can build on whom, and who runs out of harmless moves.

use super::{Byte, Move, Stack, cells};
use crate::rules::bitboard::indices;
use crate::rules::tree::{Hunch, Judgement, Table};

/// The stacks still needed by the side to move, and by the other.
const NEEDED: Table<2> = Table::first([4, 4]);
/// The stage, whether it touches another, and its checkers as the side to move sees them.
const STACK: Table<3> = NEEDED.then([3, 2, 256]);
/// The stage, who can merge, whose checker would be on top, and the heights of the two stacks.
const MERGE: Table<5> = STACK.then([3, 2, 2, 7, 7]);
/// The stage, who can make a stack of eight, and whose it would be.
const COMPLETION: Table<3> = MERGE.then([3, 2, 2]);
/// The stage, who may slide it, and how far its nearest stack is.
const SLIDE: Table<3> = COMPLETION.then([3, 2, 7]);
/// The stage, whose, and how many moves.
const MOVES: Table<3> = SLIDE.then([3, 2, 20]);

impl Judgement for Byte {
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let sides = [self.turn, !self.turn];
        let needed = sides.map(|side| u32::from(self.stacks_to_win() - self.score[side]));
        feature(NEEDED.at(needed), 1);
        // The last stack, the one before it, or an earlier one.
        let stage = (needed[0] + needed[1]).saturating_sub(2);
        let mut moves = [0, 0];
        for from in indices(self.occupied) {
            let stack = self.stack(from);
            let (height, levels) = (stack.height(), sides.map(|side| stack.levels_of(side)));
            let neighbours = cells::adjacent(from) & self.occupied;
            feature(
                STACK.at([
                    stage,
                    u32::from(neighbours != 0),
                    u32::from(levels[1]) | 1 << height,
                ]),
                1,
            );
            if neighbours == 0 {
                let whose = u32::from(levels[1] & 1);
                moves[whose as usize] += 1;
                feature(
                    SLIDE.at([
                        stage,
                        whose,
                        self.nearest(from).map_or(0, |(_, steps)| steps as u32 - 2),
                    ]),
                    1,
                );
            }
            let on_top = u32::from(levels[1] >> (height - 1));
            for to in indices(neighbours) {
                let below = self.stack(to).height();
                let (liftable, excess) = (
                    stack.liftable_onto(below),
                    (height + below).checked_sub(Stack::FULL),
                );
                for whose in [0, 1] {
                    let lifts = levels[whose as usize] & liftable;
                    if lifts != 0 {
                        moves[whose as usize] += 1;
                        feature(
                            MERGE.at([
                                stage,
                                whose,
                                on_top,
                                u32::from(height) - 1,
                                u32::from(below) - 1,
                            ]),
                            1,
                        );
                        if excess.is_some_and(|excess| lifts >> excess & 1 == 1) {
                            feature(COMPLETION.at([stage, whose, on_top]), 1);
                        }
                    }
                }
            }
        }
        for whose in [0, 1] {
            feature(MOVES.at([stage, whose, moves[whose as usize]]), 1);
        }
    }

    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let has_own_top = |stack: Stack| stack.side_at(stack.height()) == self.turn;
        for from in indices(self.occupied).filter(|&from| has_own_top(self.stack(from))) {
            let stack = self.stack(from);
            for to in indices(cells::adjacent(from) & self.occupied) {
                let below = self.stack(to).height();
                let Some(left) = (stack.height() + below).checked_sub(Stack::FULL) else {
                    continue;
                };
                if (stack.levels_of(self.turn) & stack.liftable_onto(below)) >> left & 1 == 1 {
                    visit(Move::Lift {
                        from,
                        level: left + 1,
                        to,
                    });
                }
            }
        }
    }

    fn hunch(&self, legal: Move) -> Hunch {
        let Move::Lift { from, level, to } = legal else {
            return Hunch::default();
        };
        let (_, built) = self.lifted(from, level, to);
        let scores = built.height() == Stack::FULL && built.side_at(Stack::FULL) == self.turn;
        // A cell has four neighbours, so the level fits beside the direction.
        let direction =
            u8::from(to > from) * 2 + u8::from(cells::square(to).file > cells::square(from).file);
        Hunch::new(from, level * 4 + direction, scores.into())
    }
}
