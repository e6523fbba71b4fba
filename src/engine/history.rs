//! How well each quiet move has done in this search: in general, and after the moves just played.

use crate::rules::{OrderingHint, Side};

/// In place of a move's tag.
pub const NO_TAG: u16 = u16::MAX;

/// No count goes past this, either way. The nearer it is, the less a result moves it.
const LIMIT: i32 = 8192;
const BONUS_A_PLY: i32 = 200;
const LARGEST_BONUS: i32 = 1600;
/// Moves after different earlier ones share these counts, which only blurs the order of moves.
const FOLLOW_UP_COUNTS: usize = 1 << 15;

/// Where the counts for a position's moves begin: those of its side, those in answer to the last
/// move, and those that follow up the side's own last move.
#[derive(Clone, Copy)]
pub struct Trail([usize; 3]);

impl Trail {
    #[inline]
    pub fn new(side: Side, last_move: u16, own_last_move: u16) -> Trail {
        const ODD_MULTIPLIERS: [usize; 2] = [40_503, 20_021];
        let scatter = |tag: u16, multiplier| {
            let key = 2 * usize::from(tag) + side as usize;
            2 * OrderingHint::TAGS + key * multiplier % FOLLOW_UP_COUNTS
        };
        Trail([
            side as usize * OrderingHint::TAGS,
            scatter(last_move, ODD_MULTIPLIERS[0]),
            scatter(own_last_move, ODD_MULTIPLIERS[1]),
        ])
    }
}

pub struct MoveHistory {
    counts: Vec<i16>,
}

impl MoveHistory {
    /// What [`MoveHistory::of`] gives for a move that keeps doing well.
    pub const BEST: i32 = LIMIT;

    pub fn new() -> MoveHistory {
        MoveHistory {
            counts: vec![0; 3 * OrderingHint::TAGS + FOLLOW_UP_COUNTS],
        }
    }

    #[inline]
    pub fn of(&self, Trail(starts): Trail, tag: u16) -> i32 {
        let count = |start: usize| i32::from(self.counts[start + usize::from(tag)]);
        starts.into_iter().map(count).sum()
    }

    #[inline]
    pub fn reward(&mut self, trail: Trail, tag: u16, depth: i32) {
        self.adjust(trail, tag, bonus(depth));
    }

    #[inline]
    pub fn punish(&mut self, trail: Trail, tag: u16, depth: i32) {
        self.adjust(trail, tag, -bonus(depth));
    }

    #[inline]
    fn adjust(&mut self, Trail(starts): Trail, tag: u16, change: i32) {
        for start in starts {
            let count = &mut self.counts[start + usize::from(tag)];
            let faded = i32::from(*count) * change.abs() / LIMIT;
            *count += (change - faded) as i16;
        }
    }
}

#[inline]
fn bonus(depth: i32) -> i32 {
    (BONUS_A_PLY * depth).min(LARGEST_BONUS)
}
