//! What matters in Gounki: material, how far each stack has come, and what still stands in its way.

use super::position::{Gounki, Move};
use super::rays::{OUT, Steps};
use super::stack::{Shape, Stack};
use crate::rules::board::Side;
use crate::rules::board::bitboard::{
    FILE_A, RANK_1, beside, has, indices, shift, square_at, touching,
};
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose, yes_no};

const SIDE: Axis = Axis::whose("side");
const ROUNDS: Axis = Axis::numbers("rounds", 0..=3);
const SQUARES: Axis = Axis::numbers("squares", 0..=3);
const HEIGHT: Axis = Axis::numbers("height", 1..=3);
/// Counted from the stack's own end.
const RANK: Axis = Axis::numbers("rank", 1..=8);

const TEMPO: FeatureBlock<0> = FeatureBlock::first("tempo", []);
const MATERIAL: FeatureBlock<2> = TEMPO.then("material", [ROUNDS, SQUARES]);
/// The file is counted from the nearer side.
const PLACE: FeatureBlock<4> = MATERIAL.then(
    "place",
    [ROUNDS, SQUARES, RANK, Axis::numbers("file", 1..=4)],
);
/// A stack by the enemies on the five files around it, from its rank up.
const PATH: FeatureBlock<4> = PLACE.then(
    "path",
    [SIDE, HEIGHT, RANK, Axis::numbers("enemies", 0..=3)],
);
/// A stack by whether an enemy and a friend are one step from it.
const CONTACT: FeatureBlock<5> = PATH.then(
    "contact",
    [
        SIDE,
        HEIGHT,
        RANK,
        Axis::yes_no("attacked"),
        Axis::yes_no("guarded"),
    ],
);
/// How many squares of one of its own ranks a side reaches in one step.
const GUARD: FeatureBlock<2> = CONTACT.then(
    "guard",
    [
        Axis::numbers("rank", 2..=4),
        Axis::numbers("squares", 0..=8),
    ],
);

/// The ranks on which a side starts.
const HOME_RANKS: u32 = 2;
const GUARDED_RANKS: u32 = 3;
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

impl Gounki {
    /// The squares that a side reaches in one step.
    #[inline]
    fn reached_by(&self, side: Side) -> u64 {
        let mut rounds = 0;
        let mut squares = 0;
        for cell in indices(self.held[side]) {
            let stack = self.stack(cell);
            rounds |= u64::from(stack.count(Shape::Round).min(1)) << cell;
            squares |= u64::from(stack.count(Shape::Square).min(1)) << cell;
        }
        let forward = (0, side.pick(1, -1));
        shift(beside(rounds) | squares, forward) | beside(squares)
    }

    /// `guarded` and `attacked` are the squares that this side and its enemy reach in one step.
    #[inline(always)]
    fn side_features(
        &self,
        whose: Whose,
        guarded: u64,
        attacked: u64,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let side = whose.side(self.turn);
        let guarded = seen_by(side, guarded);
        let attacked = seen_by(side, attacked);
        let enemies = seen_by(side, self.held[!side]);
        for cell in indices(self.held[side]) {
            let rounds = u32::from(self.stack(cell).count(Shape::Round));
            let squares = u32::from(self.stack(cell).count(Shape::Square));
            let seen = cell_seen_by(side, cell);
            let rank = u32::from(square_at(seen).rank);
            let file = u32::from(square_at(seen).file);
            feature(MATERIAL.at([rounds, squares]), whose.sign());
            let places = [rounds, squares, rank, file.min(7 - file)];
            feature(PLACE.at(places), whose.sign());
            if rank < HOME_RANKS {
                continue;
            }
            let height = rounds + squares - 1;
            let in_path = (enemies & FILES_AROUND[file as usize]) >> (rank * 8);
            let places = [whose.place(), height, rank, in_path.count_ones()];
            feature(PATH.at(places), 1);
            let is_attacked = yes_no(has(attacked, seen));
            let is_guarded = yes_no(has(guarded, seen));
            let places = [whose.place(), height, rank, is_attacked, is_guarded];
            feature(CONTACT.at(places), 1);
        }
        for rank in 0..GUARDED_RANKS {
            let on_rank = (guarded >> (8 * (rank + 1))) & RANK_1;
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
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        TEMPO.add_names(&mut names);
        MATERIAL.add_names(&mut names);
        PLACE.add_names(&mut names);
        PATH.add_names(&mut names);
        CONTACT.add_names(&mut names);
        GUARD.add_names(&mut names);
        names
    }

    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        feature(TEMPO.at([]), 1);
        let own_reach = self.reached_by(self.turn);
        let enemy_reach = self.reached_by(!self.turn);
        self.side_features(Whose::Own, own_reach, enemy_reach, &mut feature);
        self.side_features(Whose::Enemy, enemy_reach, own_reach, &mut feature);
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
