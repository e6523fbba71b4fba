//! One search of one position: its state, its budget and its root.

mod alpha_beta;
mod quiescence;

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::budget::Budget;
use super::evaluator::Evaluator;
use super::ordering::MoveOrdering;
use super::score::{BEST_UNDECIDED, LONGEST_LINE, WIN, Window, is_decided};
use super::table::{TableEntry, TranspositionTable};
use crate::rules::{Ending, Tree};

/// Listing the captures of one crowded position can take a tenth of a millisecond.
const NODES_BETWEEN_CLOCK_READINGS: u64 = 8;
const LONGEST_PRINCIPAL_VARIATION: usize = 12;
/// From this depth on, the score is first sought near the last one.
const LEAST_DEPTH_FOR_ASPIRATION: u32 = 5;
const ASPIRATION_MARGIN: i32 = 25;

#[derive(Clone, Copy, Default)]
pub struct RootMove {
    pub index: usize,
    pub score: i32,
}

pub struct Search<'a> {
    tree: Box<dyn Tree>,
    evaluator: Evaluator<'a>,
    budget: &'a Budget,
    started: Instant,
    table: TranspositionTable,
    ordering: MoveOrdering,
    /// For each ply of the line being searched; `None` where the position is too sharp.
    evaluations: [Option<i32>; LONGEST_LINE],
    most_nodes: u64,
    pub best_at_root: RootMove,
    pub nodes: u64,
    /// Whether any line of this depth ended in an evaluation. If none did, deeper ones would find
    /// nothing new.
    pub has_guessed: bool,
    pub is_out_of_budget: bool,
}

impl<'a> Search<'a> {
    pub fn new(tree: Box<dyn Tree>, evaluator: Evaluator<'a>, budget: &'a Budget) -> Search<'a> {
        Search {
            started: Instant::now(),
            tree,
            evaluator,
            budget,
            table: TranspositionTable::new(budget.expected_nodes()),
            ordering: MoveOrdering::new(),
            evaluations: [None; LONGEST_LINE],
            most_nodes: 0,
            best_at_root: RootMove::default(),
            nodes: 0,
            has_guessed: false,
            is_out_of_budget: false,
        }
    }

    /// Improves `best_at_root` by a search to this depth, as far as the budget lasts.
    pub fn deepen_to(&mut self, depth: u32) {
        self.most_nodes = self.budget.nodes_at(depth);
        self.has_guessed = false;
        let mut margin = ASPIRATION_MARGIN;
        let mut expected = self.best_at_root.score;
        loop {
            let window = if depth < LEAST_DEPTH_FOR_ASPIRATION || is_decided(expected) {
                Window::FULL
            } else {
                Window::around(expected, margin)
            };
            expected = self.negamax(depth as i32, 0, window);
            if self.is_out_of_budget || window.holds(expected) {
                break;
            }
            margin *= 3;
        }
        if self.is_out_of_budget && depth == 1 {
            self.choose_at_a_glance();
        }
    }

    pub fn count_moves(&mut self) -> usize {
        self.tree.expand()
    }

    /// The score, if the game is over so many plies from the root.
    #[inline]
    pub fn final_score(&self, ply: usize) -> Option<i32> {
        let ending = self.tree.ending()?;
        Some(self.score_of(ending, WIN - ply as i32))
    }

    /// The best move and the expected answers, as far as the table remembers them.
    pub fn principal_variation(&mut self) -> Vec<String> {
        let mut line = Vec::new();
        let mut index = self.best_at_root.index;
        while line.len() < LONGEST_PRINCIPAL_VARIATION && self.tree.ending().is_none() {
            // Two positions can share a key, so the table's move may not exist here.
            if index >= self.tree.expand() {
                break;
            }
            line.push(self.tree.notation(index));
            self.tree.descend(index);
            let known = self.table.get(self.tree.table_key());
            match known.and_then(|entry| entry.best_move()) {
                Some(best) => index = best.into(),
                None => break,
            }
        }
        for _ in &line {
            self.tree.ascend();
        }
        line
    }

    /// Evaluates each move by its position alone, for when the budget did not last for the first
    /// depth.
    fn choose_at_a_glance(&mut self) {
        self.best_at_root = RootMove {
            index: 0,
            score: -WIN,
        };
        for index in 0..self.tree.expand() {
            self.tree.descend(index);
            self.nodes += 1;
            let score = -self.final_score(1).unwrap_or_else(|| self.evaluate());
            self.tree.ascend();
            if score > self.best_at_root.score {
                self.best_at_root = RootMove { index, score };
            }
        }
    }

    /// Counts a node and returns true, unless the budget is spent.
    #[inline]
    fn enter_node(&mut self) -> bool {
        let reads_clock = self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS);
        if self.nodes >= self.most_nodes || (reads_clock && self.is_late()) {
            self.is_out_of_budget = true;
        }
        if self.is_out_of_budget {
            return false;
        }
        self.nodes += 1;
        true
    }

    fn is_late(&self) -> bool {
        let is_past = |time| self.started.elapsed() >= time;
        self.budget.stop.load(Relaxed) || self.budget.time.is_some_and(is_past)
    }

    /// An ending for the side to move, where a win is worth `win`.
    #[inline]
    fn score_of(&self, ending: Ending, win: i32) -> i32 {
        match ending.winner {
            None => 0,
            Some(winner) if winner == self.tree.turn() => win,
            Some(_) => -win,
        }
    }

    #[inline]
    fn evaluate(&mut self) -> i32 {
        self.has_guessed = true;
        let score = self.evaluator.evaluate(&*self.tree) + self.noise();
        score.clamp(-BEST_UNDECIDED, BEST_UNDECIDED)
    }

    /// The evaluation, from the table if that has it.
    #[inline]
    fn recall_or_evaluate(&mut self, known: Option<TableEntry>) -> i32 {
        self.has_guessed = true;
        let recalled = known.and_then(|entry| entry.evaluation());
        recalled.unwrap_or_else(|| self.evaluate())
    }

    /// The evaluation noise of this position, from a multiplicative hash of it and the seed.
    #[inline]
    fn noise(&self) -> i32 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const FRACTION_BITS: u32 = 15;
        let hash = (self.tree.position_hash() ^ self.budget.seed).wrapping_mul(GOLDEN_RATIO);
        let from_0_to_2 = (hash >> (u64::BITS - FRACTION_BITS - 1)) as i32;
        let from_minus_1_to_1 = from_0_to_2 - (1 << FRACTION_BITS);
        (from_minus_1_to_1 * self.budget.evaluation_noise) >> FRACTION_BITS
    }
}
