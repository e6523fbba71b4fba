//! What matters in Byte: the make-up of each stack, who can build on whom, and who runs out of
//! harmless moves.

use super::cells;
use super::position::{Byte, Move};
use super::stack::Stack;
use crate::rules::board::bitboard::{has, indices};
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose, yes_no};

/// Whether the stack being built is the last that the game can have, the one before it, or an
/// earlier one.
const STAGE: Axis = Axis::words("stage", &["last", "late", "early"]);
const MOVER: Axis = Axis::whose("mover");
const TOP: Axis = Axis::whose("top");
const HEIGHT: Axis = Axis::numbers("height", 1..=7);

/// The stacks that each side still needs.
const NEEDED: FeatureBlock<2> = FeatureBlock::first(
    "needed",
    [Axis::numbers("own", 0..=3), Axis::numbers("enemy", 0..=3)],
);
/// In binary, `checkers` is a 1 and then the stack from the top down, with 1 for an enemy.
const STACK: FeatureBlock<3> = NEEDED.then(
    "stack",
    [
        STAGE,
        Axis::yes_no("touches"),
        Axis::numbers("checkers", 0..=255),
    ],
);
/// A merge that a side could make, by the heights of the two stacks.
const MERGE: FeatureBlock<5> = STACK.then(
    "merge",
    [
        STAGE,
        MOVER,
        TOP,
        Axis::numbers("from", 1..=7),
        Axis::numbers("onto", 1..=7),
    ],
);
/// A merge that would make a stack of eight.
const COMPLETION: FeatureBlock<3> = MERGE.then("completion", [STAGE, MOVER, TOP]);
/// A stack that touches none, by how far its nearest is.
const SLIDE: FeatureBlock<3> =
    COMPLETION.then("slide", [STAGE, MOVER, Axis::numbers("distance", 2..=8)]);
const MOVES: FeatureBlock<3> = SLIDE.then("moves", [STAGE, MOVER, Axis::numbers("count", 0..=19)]);

/// A stack that touches none, by the stack that it must slide towards.
const APPROACH: FeatureBlock<5> = MOVES.then(
    "approach",
    [
        MOVER,
        TOP,
        Axis::numbers("distance", 2..=4),
        HEIGHT,
        Axis::numbers("towards", 1..=7),
    ],
);
/// Two stacks that touch, the lower first.
const PAIR: FeatureBlock<6> = APPROACH.then(
    "pair",
    [
        HEIGHT,
        TOP,
        Axis::whose("bottom"),
        Axis::numbers("other-height", 1..=7),
        Axis::whose("other-top"),
        Axis::whose("other-bottom"),
    ],
);
/// A stack by those that it touches.
const COMPANY: FeatureBlock<4> = PAIR.then(
    "company",
    [
        Axis::numbers("height", 1..=4),
        TOP,
        Axis::numbers("own-tops", 0..=3),
        Axis::numbers("enemy-tops", 0..=3),
    ],
);

/// Stacks that touch one another, by their checkers and by the tallest of them.
const CLUSTER: FeatureBlock<4> = COMPANY.then(
    "cluster",
    [
        Axis::numbers("checkers", 2..=17),
        Axis::numbers("stacks", 2..=5),
        Axis::whose("tallest-top"),
        Axis::numbers("own-tops", 0..=3),
    ],
);
/// The moves that a side has, with each level that can be lifted counted.
const LIFTS: FeatureBlock<2> = CLUSTER.then(
    "lifts",
    [Axis::numbers("own", 0..=11), Axis::numbers("enemy", 0..=11)],
);

/// How many slides and merges each side has, by `Whose`.
type MoveCounts = [u32; 2];

/// Whether lifting from one of these levels makes a stack of eight; if so, from which.
#[inline(always)]
fn completing_level(stack: Stack, levels: u16, below: u8) -> Option<u8> {
    let left_behind = (stack.height() + below).checked_sub(Stack::FULL)?;
    has(levels.into(), left_behind).then_some(left_behind + 1)
}

impl Byte {
    #[inline(always)]
    fn stack_features(
        &self,
        from: u8,
        stage: u32,
        moves: &mut MoveCounts,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let stack = self.stack(from);
        let height = stack.height();
        let levels = Whose::BOTH.map(|whose| stack.levels_of(whose.side(self.turn)));
        let neighbours = self.neighbours(from);
        let checkers = (1 << height) | u32::from(levels[Whose::Enemy as usize]);
        feature(STACK.at([stage, yes_no(neighbours != 0), checkers]), 1);

        let [own_height, top, bottom] = self.outline(from);
        if neighbours == 0 {
            moves[bottom as usize] += 1;
            if let Some(nearest) = self.nearest(from) {
                let distance = nearest.steps as u32 - 2;
                let [towards, ..] = self.outline(nearest.cells.trailing_zeros() as u8);
                feature(SLIDE.at([stage, bottom, distance]), 1);
                feature(APPROACH.at([bottom, top, distance, own_height, towards]), 1);
            }
            return;
        }
        let mut tops = [0; 2];
        for to in indices(neighbours) {
            let [other_height, other_top, other_bottom] = self.outline(to);
            tops[other_top as usize] += 1;
            if ([own_height, top, bottom], from) < ([other_height, other_top, other_bottom], to) {
                feature(
                    PAIR.at([
                        own_height,
                        top,
                        bottom,
                        other_height,
                        other_top,
                        other_bottom,
                    ]),
                    1,
                );
            }
            let below = self.stack(to).height();
            let liftable = stack.liftable_onto(below);
            for mover in Whose::BOTH {
                let lifts = levels[mover as usize] & liftable;
                if lifts == 0 {
                    continue;
                }
                moves[mover as usize] += 1;
                let from = u32::from(height) - 1;
                let onto = u32::from(below) - 1;
                feature(MERGE.at([stage, mover.place(), top, from, onto]), 1);
                if completing_level(stack, lifts, below).is_some() {
                    feature(COMPLETION.at([stage, mover.place(), top]), 1);
                }
            }
        }
        feature(COMPANY.at([own_height, top, tops[0], tops[1]]), 1);
    }

    #[inline(always)]
    fn cluster_features(&self, feature: &mut impl FnMut(usize, i32)) {
        let mut unseen = self.occupied;
        while unseen != 0 {
            let mut waiting = 1 << unseen.trailing_zeros();
            let mut checkers = 0;
            let mut stacks = 0;
            let mut own_tops = 0;
            let mut tallest = [0; 2];
            while let Some(cell) = indices(waiting).next() {
                unseen &= !(1 << cell);
                waiting = (waiting | cells::adjacent(cell)) & unseen;
                let [height, top, _] = self.outline(cell);
                checkers += height + 1;
                stacks += 1;
                own_tops += 1 - top;
                tallest = tallest.max([height, top]);
            }
            if stacks > 1 {
                feature(
                    CLUSTER.at([checkers - 2, stacks - 2, tallest[1], own_tops]),
                    1,
                );
            }
        }
    }

    /// A stack's places along the axes of its height, its top and its bottom.
    #[inline(always)]
    fn outline(&self, cell: u8) -> [u32; 3] {
        let stack = self.stack(cell);
        let whose = |side| Whose::of(side, self.turn).place();
        [
            u32::from(stack.height()) - 1,
            whose(stack.top()),
            whose(stack.side_at(1)),
        ]
    }
}

impl Evaluation for Byte {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        NEEDED.add_names(&mut names);
        STACK.add_names(&mut names);
        MERGE.add_names(&mut names);
        COMPLETION.add_names(&mut names);
        SLIDE.add_names(&mut names);
        MOVES.add_names(&mut names);
        APPROACH.add_names(&mut names);
        PAIR.add_names(&mut names);
        COMPANY.add_names(&mut names);
        CLUSTER.add_names(&mut names);
        LIFTS.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let own_needed = u32::from(self.stacks_to_win() - self.score[self.turn]);
        let enemy_needed = u32::from(self.stacks_to_win() - self.score[!self.turn]);
        feature(NEEDED.at([own_needed, enemy_needed]), 1);
        let stage = (own_needed + enemy_needed).saturating_sub(2);
        let mut moves = MoveCounts::default();
        for from in indices(self.occupied) {
            self.stack_features(from, stage, &mut moves, &mut feature);
        }
        self.cluster_features(&mut feature);
        feature(LIFTS.at(moves), 1);
        for mover in Whose::BOTH {
            feature(MOVES.at([stage, mover.place(), moves[mover as usize]]), 1);
        }
    }

    /// The merges that score for the side to move.
    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        for from in indices(self.occupied) {
            let stack = self.stack(from);
            if stack.top() != self.turn {
                continue;
            }
            for to in indices(self.neighbours(from)) {
                let below = self.stack(to).height();
                let lifts = stack.levels_of(self.turn) & stack.liftable_onto(below);
                if let Some(level) = completing_level(stack, lifts, below) {
                    visit(Move::Lift { from, level, to });
                }
            }
        }
    }

    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let Move::Lift { from, level, to } = legal else {
            return OrderingHint::default();
        };
        let built = self.built_by(from, level, to);
        let scores = built.height() == Stack::FULL && built.top() == self.turn;
        let gain = if scores { 1 } else { 0 };
        // A cell has only four neighbours, so the level fits in the tag beside the direction.
        let goes_up = to > from;
        let goes_right = cells::square(to).file > cells::square(from).file;
        let direction = match (goes_up, goes_right) {
            (false, false) => 0,
            (false, true) => 1,
            (true, false) => 2,
            (true, true) => 3,
        };
        OrderingHint::new(from, level * 4 + direction, gain)
    }
}
