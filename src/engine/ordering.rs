//! The order of moves in the search: the best one known, gains, killers, and the rest by history.

use super::score::LONGEST_LINE;
use crate::rules::{OrderingHint, Side, Tree};

const FIRST_PRIORITY: i32 = i32::MAX;
const GAIN_PRIORITY: i32 = 1 << 24;
const KILLER_PRIORITY: i32 = 1 << 23;
const NO_KILLER: u16 = u16::MAX;

/// A move's history changes by a bonus times `REWARD` or `PENALTY`. The bonus is the square of the
/// depth, up to this.
const LARGEST_BONUS: i32 = 400;
const REWARD: i32 = 16;
const PENALTY: i32 = -2;
/// Each change also takes `bonus` parts in so many off the history, so that old results fade.
const FADING: i32 = 1024;

#[derive(Clone, Copy)]
pub struct QueuedMove {
    priority: i32,
    /// Its number in the tree.
    pub index: u16,
    pub hint: OrderingHint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    AllMoves,
    OnlyGains,
}

pub struct MoveOrdering {
    /// For each tag and side: how well such a move has done of late.
    history: Vec<[i32; 2]>,
    /// For each ply: the tags of the last two quiet moves that caused a cutoff.
    killers: [[u16; 2]; LONGEST_LINE],
    /// For each ply: the moves still to try.
    queues: Vec<Vec<QueuedMove>>,
    /// Kept only to spare allocations.
    hints: Vec<OrderingHint>,
}

impl MoveOrdering {
    pub fn new() -> MoveOrdering {
        MoveOrdering {
            history: vec![[0; 2]; OrderingHint::TAGS],
            killers: [[NO_KILLER; 2]; LONGEST_LINE],
            queues: vec![Vec::new(); LONGEST_LINE],
            hints: Vec::new(),
        }
    }

    /// Expands the tree's position and queues its moves. Returns how many it queued.
    #[inline]
    pub fn queue(
        &mut self,
        tree: &mut dyn Tree,
        ply: usize,
        wanted: Wanted,
        first: Option<u16>,
    ) -> usize {
        match wanted {
            Wanted::AllMoves => tree.expand(),
            Wanted::OnlyGains => tree.expand_gains(),
        };
        tree.ordering_hints(&mut self.hints);
        let side = tree.turn();
        let queue = &mut self.queues[ply];
        queue.clear();
        for (index, &hint) in (0..).zip(&self.hints) {
            if wanted == Wanted::OnlyGains && hint.gain <= 0 {
                continue;
            }
            let priority = if first == Some(index) {
                FIRST_PRIORITY
            } else if hint.gain > 0 {
                GAIN_PRIORITY + i32::from(hint.gain)
            } else if self.killers[ply].contains(&hint.tag) {
                KILLER_PRIORITY
            } else {
                self.history[usize::from(hint.tag)][side as usize]
            };
            queue.push(QueuedMove {
                priority,
                index,
                hint,
            });
        }
        queue.len()
    }

    /// Takes the most promising move that is left. Most nodes end after a move or two, so sorting
    /// would be wasted.
    #[inline]
    pub fn next(&mut self, ply: usize) -> Option<QueuedMove> {
        let queue = &mut self.queues[ply];
        let (best, _) = queue
            .iter()
            .enumerate()
            .max_by_key(|(_, queued)| queued.priority)?;
        Some(queue.swap_remove(best))
    }

    /// Notes that a move was too good for the opponent to allow.
    #[inline]
    pub fn note_cutoff(&mut self, hint: OrderingHint, side: Side, depth: i32, ply: usize) {
        self.adjust_history(hint, side, depth, REWARD);
        let [latest, _] = self.killers[ply];
        if hint.gain <= 0 && latest != hint.tag {
            self.killers[ply] = [hint.tag, latest];
        }
    }

    /// Notes that a move was tried and did not end the search of its position.
    #[inline]
    pub fn note_no_cutoff(&mut self, hint: OrderingHint, side: Side, depth: i32) {
        self.adjust_history(hint, side, depth, PENALTY);
    }

    #[inline]
    fn adjust_history(&mut self, hint: OrderingHint, side: Side, depth: i32, factor: i32) {
        // Gains come early whatever their history.
        if hint.gain > 0 {
            return;
        }
        let bonus = (depth * depth).min(LARGEST_BONUS);
        let history = &mut self.history[usize::from(hint.tag)][side as usize];
        *history += factor * bonus - *history * bonus / FADING;
    }
}
