//! Alpha-beta to one depth, with null moves, late move reductions and a quiescence search.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::budget::Budget;
use super::ordering::{MoveOrdering, Wanted};
use super::score::{BEST_UNDECIDED, DECIDED, DEEPEST, WIN, Window, is_decided};
use super::table::{Bound, TableEntry, TranspositionTable, score_to_store};
use crate::rules::{Ending, Tree};

/// How far past its depth a search follows captures. For half as far it also answers threats.
const QUIESCENCE_DEPTH: i32 = 8;
/// Listing the captures of one crowded position can take a tenth of a millisecond.
const NODES_BETWEEN_CLOCK_READINGS: u64 = 8;
const LEAST_DEPTH_FOR_NULL_MOVE: i32 = 3;
const LEAST_DEPTH_FOR_REDUCTION: i32 = 3;
const MOVES_BEFORE_REDUCTION: u32 = 3;
const LONGEST_PRINCIPAL_VARIATION: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct RootMove {
    pub index: usize,
    pub score: i32,
}

/// A position whose moves are to be searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    table_key: u64,
    /// The move that was best here before.
    first_move: Option<u16>,
    /// Whether the side to move must answer a threat.
    is_sharp: bool,
}

pub struct Search<'a> {
    tree: Box<dyn Tree>,
    weights: &'a [i16],
    budget: &'a Budget,
    started: Instant,
    table: TranspositionTable,
    ordering: MoveOrdering,
    most_nodes: u64,
    pub best_at_root: RootMove,
    pub nodes: u64,
    /// Whether any line of this depth ended in an evaluation. If none did, deeper ones would find
    /// nothing new.
    pub has_guessed: bool,
    pub is_out_of_budget: bool,
}

impl<'a> Search<'a> {
    pub fn new(tree: Box<dyn Tree>, weights: &'a [i16], budget: &'a Budget) -> Search<'a> {
        Search {
            started: Instant::now(),
            tree,
            weights,
            budget,
            // Most nodes are leaves, which are not stored.
            table: TranspositionTable::new(budget.expected_nodes() / 2),
            ordering: MoveOrdering::new(),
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
        self.negamax(depth as i32, 0, Window::FULL);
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
            match self.table.get(self.tree.table_key()) {
                Some(entry) if entry.bound != Bound::AtMost => index = entry.best_move.into(),
                _ => break,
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
        let score = self.tree.evaluate(self.weights) + self.noise();
        score.clamp(-BEST_UNDECIDED, BEST_UNDECIDED)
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

    /// The score for the side to move. It means nothing once the budget is spent.
    fn negamax(&mut self, depth: i32, ply: usize, window: Window) -> i32 {
        if !self.enter_node() {
            return 0;
        }
        if ply > 0 {
            if let Some(score) = self.final_score(ply) {
                return score;
            }
            // What can be repeated once can be repeated until the rules end it, though nobody knows
            // how soon.
            if let Some(ending) = self.tree.ending_if_repeated(ply) {
                return self.score_of(ending, BEST_UNDECIDED);
            }
        }
        if depth <= 0 || ply >= DEEPEST {
            let depth = if self.budget.short_sighted {
                0
            } else {
                QUIESCENCE_DEPTH
            };
            return self.quiesce(depth, ply, window);
        }

        let table_key = self.tree.table_key();
        let known = self.table.get(table_key);
        if window.is_null()
            && let Some(score) = known.and_then(|entry| entry.cutoff(depth, ply, window.beta))
        {
            self.has_guessed |= !is_decided(score);
            return score;
        }
        let is_sharp = self.tree.must_answer();
        if window.is_null() && !is_sharp && self.null_move_holds(depth, ply, window) {
            return window.beta;
        }

        let first_move = match ply {
            0 => Some(self.best_at_root.index as u16),
            _ => known.map(|entry| entry.best_move),
        };
        let node = Node {
            depth,
            ply,
            table_key,
            first_move,
            is_sharp,
        };
        self.search_moves(node, window)
    }

    /// Whether the side to move stands so well that it could give the turn away and still reach
    /// `beta`.
    #[inline]
    fn null_move_holds(&mut self, depth: i32, ply: usize, window: Window) -> bool {
        if depth < LEAST_DEPTH_FOR_NULL_MOVE || is_decided(window.beta) {
            return false;
        }
        if !self.tree.descend_by_null_move() {
            return false;
        }
        let reduction = LEAST_DEPTH_FOR_NULL_MOVE + depth / 4;
        let looks_safe = -self.evaluate() >= window.beta;
        let holds = looks_safe && self.child_score(depth - reduction, ply, window) >= window.beta;
        self.tree.ascend();
        holds
    }

    /// Tries the moves until one reaches `beta`, and stores the result.
    #[inline]
    fn search_moves(&mut self, node: Node, mut window: Window) -> i32 {
        let Node { depth, ply, .. } = node;
        let first_move = node.first_move;
        let side = self.tree.turn();
        let tree = &mut *self.tree;
        let count = self.ordering.queue(tree, ply, Wanted::AllMoves, first_move);
        // A forced move or an answer to a threat costs no depth, unless the line is long for its
        // depth already.
        let extends = (count == 1 || node.is_sharp) && ply as i32 <= longest_extended(depth);
        let child_depth = if extends { depth } else { depth - 1 };

        let mut best_score = -WIN;
        let mut best_move = first_move.unwrap_or(0);
        let mut bound = Bound::AtMost;
        let mut tried = 0;
        while let Some(queued) = self.ordering.next(ply) {
            let may_reduce = queued.hint.gain <= 0 && !node.is_sharp && best_score > -DECIDED;
            let reduction = if may_reduce {
                late_move_reduction(depth, tried)
            } else {
                0
            };
            self.tree.descend(queued.index.into());
            let score = match tried {
                0 => self.child_score(child_depth, ply, window),
                _ => self.later_child_score(child_depth, reduction, ply, window),
            };
            self.tree.ascend();
            if self.is_out_of_budget {
                return 0;
            }
            tried += 1;
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best_move = queued.index;
                bound = Bound::Exact;
                if ply == 0 {
                    let index = best_move.into();
                    self.best_at_root = RootMove { index, score };
                }
            }
            if score >= window.beta {
                bound = Bound::AtLeast;
                self.ordering.note_cutoff(queued.hint, side, depth, ply);
                break;
            }
            self.ordering.note_no_cutoff(queued.hint, side, depth);
        }
        self.table.put(TableEntry {
            key: node.table_key,
            stored_score: score_to_store(best_score, ply),
            best_move,
            depth: depth as i8,
            bound,
        });
        best_score
    }

    /// The score of the move just played, for the side that played it at `ply`.
    #[inline]
    fn child_score(&mut self, depth: i32, ply: usize, window: Window) -> i32 {
        -self.negamax(depth, ply + 1, window.for_opponent())
    }

    /// A move after the first is likely worse, and a cheap search shows that. Only if it does not,
    /// a full one follows.
    #[inline]
    fn later_child_score(&mut self, depth: i32, reduction: i32, ply: usize, window: Window) -> i32 {
        let score = self.child_score(depth - reduction, ply, Window::null(window.alpha));
        let is_worse = score <= window.alpha;
        let is_sure_cutoff = reduction == 0 && score >= window.beta;
        if is_worse || is_sure_cutoff {
            return score;
        }
        self.child_score(depth, ply, window)
    }

    /// Follows captures and threats until the position can be evaluated.
    fn quiesce(&mut self, depth: i32, ply: usize, mut window: Window) -> i32 {
        let is_sharp = depth > QUIESCENCE_DEPTH / 2 && self.tree.must_answer();
        // A side that need not answer anything may decline every capture.
        let mut best = if is_sharp { -WIN } else { self.evaluate() };
        if depth == 0 || best >= window.beta {
            return best;
        }
        let wanted = if is_sharp {
            Wanted::AllMoves
        } else {
            Wanted::OnlyGains
        };
        self.ordering.queue(&mut *self.tree, ply, wanted, None);
        while best < window.beta
            && let Some(queued) = self.ordering.next(ply)
            && self.enter_node()
        {
            window.alpha = window.alpha.max(best);
            self.tree.descend(queued.index.into());
            let theirs = match self.final_score(ply + 1) {
                Some(score) => score,
                None => self.quiesce(depth - 1, ply + 1, window.for_opponent()),
            };
            self.tree.ascend();
            best = best.max(-theirs);
        }
        best
    }
}

/// The last ply at which a line with this much depth left may be extended.
#[inline]
fn longest_extended(depth: i32) -> i32 {
    3 * depth + 8
}

/// Late quiet moves seldom matter, so they first get a shallower look: the later and deeper, the
/// more so.
#[inline]
fn late_move_reduction(depth: i32, tried: u32) -> i32 {
    if depth < LEAST_DEPTH_FOR_REDUCTION || tried < MOVES_BEFORE_REDUCTION {
        return 0;
    }
    1 + (depth.ilog2() * tried.ilog2()) as i32 / 4
}
