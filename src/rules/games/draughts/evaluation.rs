//! What matters in draughts: material, where each man stands, and what stands around it.

use super::cells::{self, CELLS_IN_TWO_RANKS, forward, step};
use super::setup::{Draughts, Move};
use crate::rules::board::bitboard::indices;
use crate::rules::board::{Side, Square};
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose, yes_no};

const SIDE: Axis = Axis::whose("side");
const PIECE: Axis = Axis::words("piece", &["man", "king"]);
/// By the pieces left: under a third of them, under two thirds, or more.
const STAGE: Axis = Axis::words("stage", &["ending", "middle", "opening"]);

const MATERIAL: FeatureBlock<1> = FeatureBlock::first("material", [PIECE]);
/// Grows as pieces come off, for the side that has more.
const LEAD: FeatureBlock<0> = MATERIAL.then("lead", []);
/// How near the stronger side's kings are to the enemy, where kings do not fly.
const PURSUIT: FeatureBlock<0> = LEAD.then("pursuit", []);
const KINGS: FeatureBlock<2> = PURSUIT.then("kings", [SIDE, Axis::numbers("count", 0..=2)]);
/// The cell is as the piece's own side sees it.
const PLACE: FeatureBlock<3> = KINGS.then("place", [PIECE, STAGE, Axis::numbers("cell", 0..=54)]);
/// A man by its rank, counted in pairs, and by the pieces that touch it.
const COMPANY: FeatureBlock<5> = PLACE.then(
    "company",
    [
        SIDE,
        Axis::numbers("rank-pair", 1..=5),
        Axis::numbers("friends-behind", 0..=2),
        Axis::numbers("friends-ahead", 0..=2),
        Axis::numbers("enemies-ahead", 0..=2),
    ],
);
/// The slides that a side's men have.
const FREEDOM: FeatureBlock<2> = COMPANY.then("freedom", [SIDE, Axis::numbers("moves", 0..=11)]);

const STAGES: u32 = 3;
/// The lead is a share of all the pieces, in sixteenths.
const LEAD_SCALE: i32 = 16;
/// How far apart two pieces can be on the board of 64 squares.
const GREATEST_DISTANCE: u8 = 7;
const GAIN_OF_CROWNING: i16 = 1;
const GAIN_OF_EACH_VICTIM: i16 = 2;

/// How many of the set are one step from a cell, in these directions.
#[inline(always)]
fn count_beside(cell: u8, directions: &[i8], set: u64) -> u32 {
    let count_towards = |&direction: &i8| (step(1 << cell, direction) & set).min(1) as u32;
    directions.iter().map(count_towards).sum()
}

impl Draughts {
    /// A cell as a side sees it from its own end.
    #[inline(always)]
    fn cell_seen_by(&self, side: Side, cell: u8) -> u8 {
        let last = self.variant.size - 1;
        side.pick(cell, cells::cell(Square::new(last, last)) - cell)
    }

    /// `lead` is how many more pieces this side has than the other.
    #[inline(always)]
    fn side_features(
        &self,
        whose: Whose,
        stage: u32,
        lead: i32,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let side = whose.side(self.turn);
        let friends = self.held[side];
        let enemies = self.held[!side];
        let kings = (friends & self.kings).count_ones();
        feature(KINGS.at([whose.place(), kings]), 1);
        let mut slides = 0;
        for &direction in forward(side) {
            slides += (step(friends & !self.kings, direction) & self.empty()).count_ones();
        }
        feature(FREEDOM.at([whose.place(), slides]), 1);

        for cell in indices(friends) {
            let piece = yes_no(self.is_king(cell));
            let seen = self.cell_seen_by(side, cell);
            feature(MATERIAL.at([piece]), whose.sign());
            feature(PLACE.at([piece, stage, seen.into()]), whose.sign());
            if !self.is_king(cell) {
                let places = [
                    whose.place(),
                    (seen / CELLS_IN_TWO_RANKS).into(),
                    count_beside(cell, forward(!side), friends),
                    count_beside(cell, forward(side), friends),
                    count_beside(cell, forward(side), enemies),
                ];
                feature(COMPANY.at(places), 1);
            } else if !self.variant.is_continental && lead > 0 {
                let distance_to = |enemy| cells::square(enemy).distance(cells::square(cell));
                let nearest = indices(enemies).map(distance_to).min().unwrap_or(0);
                let nearness = i32::from(GREATEST_DISTANCE - nearest);
                feature(PURSUIT.at([]), whose.sign() * nearness);
            }
        }
    }
}

impl Evaluation for Draughts {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        MATERIAL.add_names(&mut names);
        LEAD.add_names(&mut names);
        PURSUIT.add_names(&mut names);
        KINGS.add_names(&mut names);
        PLACE.add_names(&mut names);
        COMPANY.add_names(&mut names);
        FREEDOM.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let own = self.held[self.turn].count_ones();
        let enemy = self.held[!self.turn].count_ones();
        let all = own + enemy;
        let stage = STAGES * all / u32::from(2 * self.variant.men_a_side());
        let lead = own as i32 - enemy as i32;
        feature(LEAD.at([]), lead * LEAD_SCALE / all.max(1) as i32);
        self.side_features(Whose::Own, stage, lead, &mut feature);
        self.side_features(Whose::Enemy, stage, -lead, &mut feature);
    }

    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let gain = if legal.is_capture() {
            GAIN_OF_EACH_VICTIM * legal.captured.count_ones() as i16
        } else if !self.is_king(legal.from) && self.crowns(self.turn, legal.to) {
            GAIN_OF_CROWNING
        } else {
            0
        };
        OrderingHint::new(legal.from, legal.to, gain)
    }

    fn must_answer(&self) -> bool {
        self.capturers() != 0
    }
}
