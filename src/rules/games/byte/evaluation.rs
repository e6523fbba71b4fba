//! What matters in Byte: the make-up and place of each stack, who can build on whom, and who runs
//! out of harmless moves.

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
const SIDES: &[&str] = &["neither", "own", "enemy", "both"];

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
/// Two stacks that touch, by who can lift from each onto the other. The 28 pairs of heights are
/// numbered by the taller and then by the lower.
const PAIR: FeatureBlock<5> = STACK.then(
    "pair",
    [
        Axis::numbers("heights", 1..=28),
        Axis::whose("lower-top"),
        Axis::whose("taller-top"),
        Axis::words("from-lower", SIDES),
        Axis::words("from-taller", SIDES),
    ],
);
/// A merge that would make a stack of eight.
const COMPLETION: FeatureBlock<3> = PAIR.then("completion", [STAGE, MOVER, TOP]);
/// A stack by those that it touches.
const COMPANY: FeatureBlock<4> = COMPLETION.then(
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
        TOP,
        Axis::numbers("own-tops", 0..=3),
    ],
);
/// A stack that touches none, by how far its nearest is.
const SLIDE: FeatureBlock<3> =
    CLUSTER.then("slide", [STAGE, MOVER, Axis::numbers("distance", 2..=8)]);
/// Such a stack, by the one that it must slide towards.
const APPROACH: FeatureBlock<5> = SLIDE.then(
    "approach",
    [
        MOVER,
        TOP,
        Axis::numbers("distance", 2..=4),
        HEIGHT,
        Axis::numbers("towards", 1..=7),
    ],
);
/// The slides and merges that each side has.
const MOVES: FeatureBlock<2> = APPROACH.then(
    "moves",
    [Axis::numbers("own", 0..=13), Axis::numbers("enemy", 0..=13)],
);
/// A stack by its cell, as the side to move sees the board. For a low stack `checkers` is as in
/// `STACK`. For any other it is 0, or 1 if an enemy is on top.
const PLACE: FeatureBlock<2> = MOVES.then(
    "place",
    [
        Axis::numbers("cell", 1..=cells::COUNT),
        Axis::numbers("checkers", 0..=15),
    ],
);

const TALLEST_LOW_STACK: u8 = 3;

/// Whether lifting from one of these levels makes a stack of eight; if so, from which.
#[inline(always)]
fn completing_level(stack: Stack, levels: u16, below: u8) -> Option<u8> {
    let left_behind = (stack.height() + below).checked_sub(Stack::FULL)?;
    has(levels.into(), left_behind).then_some(left_behind + 1)
}

/// A stack as the side to move sees it.
#[derive(Clone, Copy)]
struct Outline {
    stack: Stack,
    height: u8,
    /// By `Whose`.
    levels: [u16; 2],
    /// Its place along `TOP`.
    top: u32,
}

impl Outline {
    /// Its place along `HEIGHT`.
    #[inline(always)]
    fn height_place(self) -> u32 {
        u32::from(self.height) - 1
    }

    /// Its place along the `checkers` of `STACK`.
    #[inline(always)]
    fn checkers(self) -> u32 {
        (1 << self.height) | u32::from(self.levels[Whose::Enemy as usize])
    }

    /// Whether each side can lift from it onto another, as 1 or 0.
    #[inline(always)]
    fn lifters(self, onto: Outline) -> [u32; 2] {
        let liftable = self.stack.liftable_onto(onto.height);
        self.levels.map(|levels| yes_no(levels & liftable != 0))
    }
}

/// Goes over a position's stacks once, and gives its features on the way.
struct Survey<'a, F> {
    position: &'a Byte,
    feature: F,
    stage: u32,
    /// The cells whose stacks have the mover's colour on top.
    own_tops: u64,
    /// By `Whose`.
    moves: [u32; 2],
}

impl<F: FnMut(usize, i32)> Survey<'_, F> {
    #[inline(always)]
    fn note(&mut self, number: usize) {
        (self.feature)(number, 1);
    }

    #[inline(always)]
    fn outline(&self, cell: u8) -> Outline {
        let stack = self.position.stack(cell);
        Outline {
            stack,
            height: stack.height(),
            levels: Whose::BOTH.map(|whose| stack.levels_of(whose.side(self.position.turn))),
            top: yes_no(!has(self.own_tops, cell)),
        }
    }

    #[inline(always)]
    fn note_stack(&mut self, cell: u8, stack: Outline, touches: bool) {
        self.note(STACK.at([self.stage, yes_no(touches), stack.checkers()]));

        let &Byte { turn, size, .. } = self.position;
        let seen = turn.pick(cell, cells::opposite(cell, size));
        let checkers = if stack.height <= TALLEST_LOW_STACK {
            stack.checkers()
        } else {
            stack.top
        };
        self.note(PLACE.at([seen.into(), checkers]));
    }

    #[inline(always)]
    fn lone_stack(&mut self, cell: u8) {
        let stack = self.outline(cell);
        self.note_stack(cell, stack, false);
        let Some(nearest) = self.position.nearest(cell) else {
            return;
        };
        let mover = Whose::of(stack.stack.side_at(1), self.position.turn);
        self.moves[mover as usize] += 1;
        let distance = nearest.steps as u32 - 2;
        let towards = self
            .outline(nearest.cells.trailing_zeros() as u8)
            .height_place();
        self.note(SLIDE.at([self.stage, mover.place(), distance]));
        self.note(APPROACH.at([
            mover.place(),
            stack.top,
            distance,
            stack.height_place(),
            towards,
        ]));
    }

    /// Takes one cluster out of the `unseen` stacks, all of which touch another.
    #[inline(always)]
    fn cluster(&mut self, unseen: &mut u64) {
        let before = *unseen;
        let mut waiting = 1 << unseen.trailing_zeros();
        let mut checkers = 0;
        let mut tallest = 0;
        while let Some(cell) = indices(waiting).next() {
            *unseen &= !(1 << cell);
            waiting = (waiting | cells::adjacent(cell)) & *unseen;
            let stack = self.outline(cell);
            checkers += u32::from(stack.height);
            tallest = tallest.max(2 * stack.height_place() + stack.top);

            let neighbours = self.position.neighbours(cell);
            let own_tops = (neighbours & self.own_tops).count_ones();
            let enemy_tops = (neighbours & !self.own_tops).count_ones();
            self.note_stack(cell, stack, true);
            self.note(COMPANY.at([stack.height_place(), stack.top, own_tops, enemy_tops]));
        }
        let members = before & !*unseen;
        let own_tops = (members & self.own_tops).count_ones();
        self.note(CLUSTER.at([
            checkers - 2,
            members.count_ones() - 2,
            tallest % 2,
            own_tops,
        ]));
    }

    #[inline(always)]
    fn pair(&mut self, one: Outline, other: Outline) {
        let lifters = [one.lifters(other), other.lifters(one)];
        self.moves[0] += lifters[0][0] + lifters[1][0];
        self.moves[1] += lifters[0][1] + lifters[1][1];

        let summary = |stack: Outline, [own, enemy]: [u32; 2]| {
            8 * stack.height_place() + 4 * stack.top + 2 * enemy + own
        };
        let summaries = [summary(one, lifters[0]), summary(other, lifters[1])];
        let split = |summary: u32| (summary / 8, summary / 4 % 2, summary % 4);
        let (lower, lower_top, from_lower) = split(summaries[0].min(summaries[1]));
        let (taller, taller_top, from_taller) = split(summaries[0].max(summaries[1]));
        let heights = taller * (taller + 1) / 2 + lower;
        self.note(PAIR.at([heights, lower_top, taller_top, from_lower, from_taller]));

        if let Some(left_behind) = (one.height + other.height).checked_sub(Stack::FULL) {
            for (lifted, below) in [(one, other), (other, one)] {
                if left_behind < below.height {
                    let mover =
                        Whose::of(lifted.stack.side_at(left_behind + 1), self.position.turn);
                    self.note(COMPLETION.at([self.stage, mover.place(), lifted.top]));
                }
            }
        }
    }
}

impl Evaluation for Byte {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        NEEDED.add_names(&mut names);
        STACK.add_names(&mut names);
        PAIR.add_names(&mut names);
        COMPLETION.add_names(&mut names);
        COMPANY.add_names(&mut names);
        CLUSTER.add_names(&mut names);
        SLIDE.add_names(&mut names);
        APPROACH.add_names(&mut names);
        MOVES.add_names(&mut names);
        PLACE.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, feature: impl FnMut(usize, i32)) {
        let own_needed = u32::from(self.stacks_to_win() - self.score[self.turn]);
        let enemy_needed = u32::from(self.stacks_to_win() - self.score[!self.turn]);
        let mut survey = Survey {
            position: self,
            feature,
            stage: (own_needed + enemy_needed).saturating_sub(2),
            own_tops: 0,
            moves: [0; 2],
        };
        let mut touching = 0;
        for cell in indices(self.occupied) {
            survey.own_tops |= u64::from(self.stack(cell).top() == self.turn) << cell;
            touching |= self.neighbours(cell);
        }
        for cell in indices(self.occupied & !touching) {
            survey.lone_stack(cell);
        }
        for (step, lower_cells) in cells::UPWARDS {
            for cell in indices(touching & lower_cells & (touching >> step)) {
                survey.pair(survey.outline(cell), survey.outline(cell + step));
            }
        }
        while touching != 0 {
            survey.cluster(&mut touching);
        }
        survey.note(NEEDED.at([own_needed, enemy_needed]));
        survey.note(MOVES.at(survey.moves));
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
