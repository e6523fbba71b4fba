//! The transposition table: what the search has found out about positions that it may meet again.

use super::score::{DECIDED, Window, is_decided};

const FEWEST_ENTRIES: u64 = 64;
/// That is 8 MiB.
const MOST_ENTRIES: u64 = 1 << 19;

/// In place of a move, where none was good enough.
pub const NO_MOVE: u16 = u16::MAX;
/// In place of an evaluation, for a position that is too sharp to have one.
pub const NO_EVALUATION: i16 = i16::MIN;

/// How a position's true score relates to the one that was found.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// For a score that a search within this window gave.
    #[inline]
    pub fn of(score: i32, window: Window) -> Bound {
        if score >= window.beta {
            Bound::AtLeast
        } else if score > window.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    pub key: u64,
    /// A win counts its plies from this position, not from the root: see [`score_to_store`].
    pub stored_score: i16,
    /// The position's evaluation, which need not be worked out again.
    pub evaluation: i16,
    /// The number of the best move.
    pub best_move: u16,
    /// 0 for a search of captures only.
    pub depth: i8,
    pub bound: Bound,
}

/// A win is scored by its distance from the root, but stored by its distance from the position.
#[inline]
pub fn score_to_store(score: i32, ply: usize) -> i16 {
    bring_end_nearer(score, ply as i32) as i16
}

#[inline]
fn bring_end_nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) {
        score + plies * score.signum()
    } else {
        score
    }
}

impl TableEntry {
    #[inline]
    pub fn best_move(&self) -> Option<u16> {
        (self.best_move != NO_MOVE).then_some(self.best_move)
    }

    #[inline]
    pub fn evaluation(&self) -> Option<i32> {
        (self.evaluation != NO_EVALUATION).then_some(self.evaluation.into())
    }

    /// The score, if it tells on which side of `beta` a search to this depth would end.
    #[inline]
    pub fn cutoff(&self, depth: i32, ply: usize, beta: i32) -> Option<i32> {
        let score = bring_end_nearer(self.stored_score.into(), -(ply as i32));
        // A win or a loss that was seen to the end holds at any depth.
        let is_deep_enough = i32::from(self.depth) >= depth;
        let settles = match self.bound {
            Bound::AtMost => score < beta && (is_deep_enough || score <= -DECIDED),
            Bound::AtLeast => score >= beta && (is_deep_enough || score >= DECIDED),
            Bound::Exact => is_deep_enough,
        };
        settles.then_some(score)
    }
}

/// Two entries share a bucket, and a new one replaces the shallower.
pub struct TranspositionTable {
    /// Their number is a power of two.
    buckets: Vec<[TableEntry; 2]>,
}

impl TranspositionTable {
    /// With room for about so many positions.
    pub fn new(positions: u64) -> TranspositionTable {
        let entries = positions
            .clamp(FEWEST_ENTRIES, MOST_ENTRIES)
            .next_power_of_two();
        TranspositionTable {
            buckets: vec![Default::default(); entries as usize / 2],
        }
    }

    #[inline]
    fn bucket_of(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let bucket = &self.buckets[self.bucket_of(key)];
        bucket.iter().find(|entry| entry.key == key).copied()
    }

    #[inline]
    pub fn put(&mut self, entry: TableEntry) {
        let bucket = self.bucket_of(entry.key);
        let [first, second] = &mut self.buckets[bucket];
        let is_second =
            second.key == entry.key || (first.key != entry.key && second.depth < first.depth);
        let slot = if is_second { second } else { first };
        let is_searched_deeper = slot.key == entry.key && slot.depth > 0 && entry.depth == 0;
        if !is_searched_deeper {
            *slot = entry;
        }
    }
}
