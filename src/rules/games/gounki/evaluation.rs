//! What matters in Gounki: material, how far each stack has come, and what still stands in its way.

use super::position::{Gounki, Move};
use super::rays::{OUT, Steps};
use super::stack::{Shape, Stack};
use crate::rules::board::Side;
use crate::rules::board::bitboard::{FILE_A, RANK_1, has, indices, shift, square_at, touching};
use crate::rules::evaluation::{
    Axis, Evaluation, FeatureBlock, OrderingHint, Placement, Whose, yes_no,
};

const SIDE: Axis = Axis::whose("side");
/// In the order of [`role`].
const STACK: Axis = Axis::words(
    "stack",
    &["R", "S", "RR", "RS", "SS", "RRR", "RRS", "RSS", "SSS"],
);
/// Counted from the stack's own end.
const RANK: Axis = Axis::numbers("rank", 3..=8);

const TEMPO: FeatureBlock<0> = FeatureBlock::first("tempo", []);
const MATERIAL: FeatureBlock<1> = TEMPO.then("material", [STACK]);
/// A stack by the enemies on the five files around it, from its rank up.
const PATH: FeatureBlock<4> =
    MATERIAL.then("path", [SIDE, STACK, RANK, Axis::numbers("enemies", 0..=4)]);
/// A stack by whether an enemy and a friend reach it.
const CONTACT: FeatureBlock<5> = PATH.then(
    "contact",
    [
        SIDE,
        STACK,
        RANK,
        Axis::yes_no("attacked"),
        Axis::yes_no("guarded"),
    ],
);
/// How many squares of one of its own ranks a side reaches.
const GUARD: FeatureBlock<2> = CONTACT.then(
    "guard",
    [
        Axis::numbers("rank", 1..=5),
        Axis::numbers("squares", 0..=8),
    ],
);

/// The ranks on which a side starts.
const HOME_RANKS: u32 = 2;
const ROLES: usize = 9;
const GUARDED_RANKS: u32 = 5;
const EXIT_GAIN: i16 = 100;
/// A piece that is taken counts this many times one that takes.
const VICTIM_WEIGHT: u8 = 4;
/// With fewer stacks, having to move can be a burden.
const FEWEST_STACKS_FOR_NULL_MOVE: u32 = 4;

/// The five files around each file.
const FILES_AROUND: [u64; 8] = {
    let mut sets = [0; 8];
    let mut file = 0;
    while file < 8 {
        let on_first_rank = ((0b11111 << file) >> 2) & RANK_1;
        sets[file] = on_first_rank * FILE_A;
        file += 1;
    }
    sets
};

/// A set of cells as a side sees it from its own end.
#[inline(always)]
fn seen_by(side: Side, set: u64) -> u64 {
    side.pick(set, set.swap_bytes())
}

/// A cell as a side sees it from its own end.
#[inline(always)]
fn cell_seen_by(side: Side, cell: u8) -> u8 {
    const RANK_BITS: u8 = 0b111_000;
    side.pick(cell, cell ^ RANK_BITS)
}

/// Mixes a deployment's steps into one cell for a tag, unlike that of a move to its first step.
#[inline]
fn deployment_tag([first, second, third]: Steps) -> u8 {
    const HALF_THE_BOARD: u8 = 32;
    first ^ (second << 2) ^ (third << 1) ^ HALF_THE_BOARD
}

/// Stacks are numbered by their height, and then by their squares.
#[inline(always)]
fn role(stack: Stack) -> usize {
    const FIRST_OF_HEIGHT: [u8; 4] = [0, 0, 2, 5];
    let first = FIRST_OF_HEIGHT[usize::from(stack.height() % 4)];
    usize::from(first + stack.count(Shape::Square))
}

/// Where the stacks stand that have at least one, two and three pieces of a shape.
#[inline(always)]
fn ranges(cells: &[u64; ROLES], shape: Shape) -> [u64; 3] {
    let [r, s, rr, rs, ss, rrr, rrs, rss, sss] = *cells;
    let [one, two, three] = match shape {
        Shape::Round => [r | rs | rss, rr | rrs, rrr],
        Shape::Square => [s | rs | rrs, ss | rss, sss],
    };
    [one | two | three, two | three, three]
}

impl Gounki {
    /// The squares that a side's stacks reach without a bounce.
    #[inline(always)]
    fn reached_by(&self, side: Side, placement: &Placement) -> u64 {
        let empty = !(self.held[Side::White] | self.held[Side::Black]);
        let forward = side.pick(1, -1);
        let along = |direction, [one, two, three]: [u64; 3]| {
            let passing = |set| shift(set, direction) & empty;
            shift(one | passing(two | passing(three)), direction)
        };
        let rounds = ranges(&placement[side], Shape::Round);
        let squares = ranges(&placement[side], Shape::Square);
        let diagonally = along((-1, forward), rounds) | along((1, forward), rounds);
        let sideways = along((-1, 0), squares) | along((1, 0), squares);
        diagonally | sideways | along((0, forward), squares)
    }

    /// `guarded` and `attacked` are the squares that this side and its enemy reach.
    #[inline(always)]
    fn side_features(
        &self,
        whose: Whose,
        guarded: u64,
        attacked: u64,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let side = whose.side(self.turn);
        let enemies = seen_by(side, self.held[!side]);
        let away_from_home = seen_by(side, !0 << (8 * HOME_RANKS));
        for cell in indices(self.held[side] & away_from_home) {
            let stack = role(self.stack(cell)) as u32;
            let square = square_at(cell_seen_by(side, cell));
            let rank = u32::from(square.rank) - HOME_RANKS;
            let in_path = (enemies & FILES_AROUND[usize::from(square.file)]) >> (square.rank * 8);
            feature(
                PATH.at([whose.place(), stack, rank, in_path.count_ones()]),
                1,
            );
            let is_attacked = yes_no(has(attacked, cell));
            let is_guarded = yes_no(has(guarded, cell));
            feature(
                CONTACT.at([whose.place(), stack, rank, is_attacked, is_guarded]),
                1,
            );
        }
        for rank in 0..GUARDED_RANKS {
            let on_rank = (seen_by(side, guarded) >> (8 * rank)) & RANK_1;
            feature(GUARD.at([rank, on_rank.count_ones()]), whose.sign());
        }
    }

    /// Whether the mover's stack on `from` can leave the board, whole or by deploying.
    fn can_exit(&self, from: u8) -> bool {
        let mut can_exit = self.destinations(from).can_exit;
        self.each_deployment(from, &mut |legal| {
            can_exit |= matches!(legal, Move::Deploy { steps, .. } if steps.contains(&OUT));
        });
        can_exit
    }
}

impl Evaluation for Gounki {
    const PLACED_ROLES: usize = ROLES;

    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        TEMPO.add_names(&mut names);
        MATERIAL.add_names(&mut names);
        PATH.add_names(&mut names);
        CONTACT.add_names(&mut names);
        GUARD.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        feature(TEMPO.at([]), 1);
        let placement = self.placement();
        for role in 0..ROLES {
            let count = |side| placement[side][role].count_ones() as i32;
            feature(
                MATERIAL.at([role as u32]),
                count(self.turn) - count(!self.turn),
            );
        }
        let own_reach = self.reached_by(self.turn, &placement);
        let enemy_reach = self.reached_by(!self.turn, &placement);
        self.side_features(Whose::Own, own_reach, enemy_reach, &mut feature);
        self.side_features(Whose::Enemy, enemy_reach, own_reach, &mut feature);
    }

    #[inline(always)]
    fn placement(&self) -> Placement {
        let mut placement = Placement::default();
        for side in Side::BOTH {
            for cell in indices(self.held[side]) {
                placement[side][role(self.stack(cell))] |= 1 << cell;
            }
        }
        placement
    }

    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        match legal {
            Move::Go { from, to: OUT } => OrderingHint::new(from, from, EXIT_GAIN),
            Move::Go { from, to } if self.holds(!self.turn, to) => {
                let gain = VICTIM_WEIGHT * self.stack(to).height() - self.stack(from).height();
                OrderingHint::new(from, to, gain.into())
            }
            Move::Go { from, to } => OrderingHint::new(from, to, 0),
            Move::Deploy { from, steps, .. } if steps.contains(&OUT) => {
                OrderingHint::new(from, from, EXIT_GAIN)
            }
            Move::Deploy { from, steps, .. } => OrderingHint::new(from, deployment_tag(steps), 0),
        }
    }

    /// Captures and exits. A stack goes as many steps as it is high, so only those near enough are
    /// tried.
    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let enemies = self.held[!self.turn];
        let mut near_enemies = enemies;
        let mut near_exit = seen_by(!self.turn, RANK_1);
        for height in 1..=Stack::TALLEST {
            near_enemies |= touching(near_enemies);
            for from in indices(self.held[self.turn] & (near_enemies | near_exit)) {
                if self.stack(from).height() != height {
                    continue;
                }
                let destinations = self.destinations(from);
                for to in indices(destinations.cells & enemies) {
                    visit(Move::Go { from, to });
                }
                if destinations.can_exit {
                    visit(Move::Go { from, to: OUT });
                }
                if height > 1 && has(near_exit, from) {
                    self.each_deployment(from, &mut visit);
                }
            }
            near_exit |= touching(near_exit);
        }
    }

    /// The enemy threatens to leave the board.
    fn must_answer(&self) -> bool {
        const FIRST_THREE_RANKS: u64 = 0xff_ffff;
        let near_exit = self.held[!self.turn] & seen_by(self.turn, FIRST_THREE_RANKS);
        indices(near_exit).any(|cell| {
            let steps_to_exit = square_at(cell_seen_by(self.turn, cell)).rank + 1;
            steps_to_exit <= self.stack(cell).height() && self.with_turn_passed().can_exit(cell)
        })
    }

    fn after_null_move(&self) -> Option<Gounki> {
        if self.held[self.turn].count_ones() < FEWEST_STACKS_FOR_NULL_MOVE {
            return None;
        }
        Some(self.with_turn_passed())
    }
}
