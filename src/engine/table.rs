//! The transposition table: what the search has found out about positions that it may meet again.

use super::score::{DECIDED, is_decided};

const FEWEST_ENTRIES: u64 = 64;
/// That is 8 MiB.
const MOST_ENTRIES: u64 = 1 << 19;

/// How a position's true score relates to the one that was found.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    pub key: u64,
    /// A win counts its plies from this position, not from the root: see [`score_to_store`].
    pub stored_score: i16,
    /// The number of the best move.
    pub best_move: u16,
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

/// A new entry always replaces the one in its slot.
pub struct TranspositionTable {
    /// Their number is a power of two.
    entries: Vec<TableEntry>,
}

impl TranspositionTable {
    /// With room for about so many positions.
    pub fn new(positions: u64) -> TranspositionTable {
        let length = positions
            .clamp(FEWEST_ENTRIES, MOST_ENTRIES)
            .next_power_of_two();
        TranspositionTable {
            entries: vec![TableEntry::default(); length as usize],
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == key).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, entry: TableEntry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }
}
