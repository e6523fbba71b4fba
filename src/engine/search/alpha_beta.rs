//! Alpha-beta to one depth, which spends little on the lines that look settled or hopeless.

use super::{RootMove, Search};
use crate::engine::ordering::QueuedMove;
use crate::engine::score::{BEST_UNDECIDED, DECIDED, DEEPEST, WIN, Window, is_decided};
use crate::engine::selectivity::{self, PLY};
use crate::engine::table::{Bound, NO_EVALUATION, NO_MOVE, TableEntry, score_to_store};

/// Further from the horizon than this, nothing is left out for its evaluation alone.
const MOST_DEPTH_FOR_PRUNING: i32 = 7;
const MOST_DEPTH_FOR_EXCHANGE_PRUNING: i32 = 2;
const LEAST_DEPTH_FOR_NULL_MOVE: i32 = 3;
const LEAST_DEPTH_FOR_REDUCTION: i32 = 3;
/// From this depth on, a position that was never searched before gets a ply less.
const LEAST_DEPTH_FOR_DOUBT: i32 = 4;
const MOVES_BEFORE_REDUCTION: u32 = 2;
/// Giving the turn away is searched this much less deep, and a ply less for every four.
const NULL_MOVE_REDUCTION: i32 = 4;

/// A position whose moves are to be searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    table_key: u64,
    /// The move that was best here before.
    first_move: Option<u16>,
    /// `None` if the side to move must answer a threat.
    evaluation: Option<i32>,
    /// Whether the side to move stands better than at its last turn.
    is_improving: bool,
    /// Whether the search only tests a bound here, off the line that it expects.
    is_side_line: bool,
}

impl Search<'_> {
    /// The score for the side to move. It means nothing once the budget is spent.
    pub(super) fn negamax(&mut self, depth: i32, ply: usize, window: Window) -> i32 {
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
            let soonest_win = WIN - ply as i32 - 1;
            if soonest_win <= window.alpha {
                return soonest_win;
            }
        }
        if depth <= 0 || ply >= DEEPEST {
            return self.settle(ply, window);
        }

        let table_key = self.tree.table_key();
        let known = self.table.get(table_key);
        if window.is_null()
            && let Some(score) = known.and_then(|entry| entry.cutoff(depth, ply, window.beta))
        {
            self.has_guessed |= !is_decided(score);
            return score;
        }
        let evaluation = (!self.tree.must_answer()).then(|| self.recall_or_evaluate(known));
        self.evaluations[ply] = evaluation;
        let mut node = Node {
            depth,
            ply,
            table_key,
            first_move: match ply {
                0 => Some(self.best_at_root.index as u16),
                _ => known.and_then(|entry| entry.best_move()),
            },
            evaluation,
            is_improving: ply < 2 || evaluation > self.evaluations[ply - 2],
            is_side_line: window.is_null(),
        };
        if let Some(score) = self.cutoff_without_moves(node, window) {
            return score;
        }
        if node.first_move.is_none() && depth >= LEAST_DEPTH_FOR_DOUBT {
            node.depth -= 1;
        }
        self.search_moves(node, window)
    }

    /// A score of at least `beta`, if the side to move stands so well that its moves need no search.
    #[inline]
    fn cutoff_without_moves(&mut self, node: Node, window: Window) -> Option<i32> {
        let Window { beta, .. } = window;
        let evaluation = node.evaluation?;
        if !node.is_side_line || is_decided(beta) || evaluation < beta {
            return None;
        }
        let safe = selectivity::safe_from(beta, node.depth, node.is_improving);
        if node.depth <= MOST_DEPTH_FOR_PRUNING && evaluation >= safe {
            return Some((evaluation + beta) / 2);
        }
        self.null_move_holds(node, window).then_some(beta)
    }

    /// Whether the side to move could give the turn away and still reach `beta`.
    #[inline]
    fn null_move_holds(&mut self, Node { depth, ply, .. }: Node, window: Window) -> bool {
        if depth < LEAST_DEPTH_FOR_NULL_MOVE || self.ordering.follows_null_move(ply) {
            return false;
        }
        if !self.tree.descend_by_null_move() {
            return false;
        }
        self.ordering.note_null_move(ply);
        let reduction = NULL_MOVE_REDUCTION + depth / 4;
        let holds = self.child_score(depth - reduction, ply, window) >= window.beta;
        self.tree.ascend();
        holds
    }

    /// Tries the moves until one reaches `beta`, and stores the result.
    #[inline]
    fn search_moves(&mut self, node: Node, first_window: Window) -> i32 {
        let Node { depth, ply, .. } = node;
        let side = self.tree.turn();
        let count = self
            .ordering
            .queue_all(&mut *self.tree, ply, node.first_move);
        // A forced move or an answer to a threat costs no depth, unless the line is long for its
        // depth already.
        let is_forced = count == 1 || node.evaluation.is_none();
        let extends = is_forced && ply as i32 <= longest_extended(depth);
        let child_depth = if extends { depth } else { depth - 1 };

        let mut window = first_window;
        let mut best_score = -WIN;
        let mut best_move = node.first_move;
        let mut tried = 0;
        while let Some(queued) = self.ordering.next(&*self.tree, ply) {
            // A loss is only believed once every way out has been tried in full.
            let is_lost = best_score <= -DECIDED;
            if !is_lost && self.is_hopeless(node, queued, tried, window) {
                continue;
            }
            let reduction = if is_lost {
                0
            } else {
                self.reduction(node, queued, tried)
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
                best_move = Some(queued.index);
                if ply == 0 {
                    let index = queued.index.into();
                    self.best_at_root = RootMove { index, score };
                }
            }
            if score >= window.beta {
                self.ordering.note_cutoff(queued, side, depth, ply);
                break;
            }
            self.ordering.note_no_cutoff(queued, ply);
        }
        self.table.put(TableEntry {
            key: node.table_key,
            stored_score: score_to_store(best_score, ply),
            evaluation: node.evaluation.map_or(NO_EVALUATION, |score| score as i16),
            best_move: best_move.unwrap_or(NO_MOVE),
            depth: depth as i8,
            bound: Bound::of(best_score, first_window),
        });
        best_score
    }

    /// Whether a move near the horizon is left out. If one quiet move is too late or too slow, so
    /// are all that follow it.
    #[inline]
    fn is_hopeless(&mut self, node: Node, queued: QueuedMove, tried: u32, window: Window) -> bool {
        let Some(evaluation) = node.evaluation else {
            return false;
        };
        if !node.is_side_line || node.depth > MOST_DEPTH_FOR_PRUNING {
            return false;
        }
        let weighs_exchanges = node.depth <= MOST_DEPTH_FOR_EXCHANGE_PRUNING;
        if !queued.is_quiet() {
            return weighs_exchanges && queued.is_unsound();
        }
        let is_too_late = tried >= selectivity::most_moves(node.depth, node.is_improving);
        let is_too_slow =
            selectivity::best_after_quiet_move(evaluation, node.depth) <= window.alpha;
        if is_too_late || is_too_slow {
            self.ordering.drop_quiet_moves(node.ply);
            return true;
        }
        weighs_exchanges && self.tree.loses_exchange(queued.index.into())
    }

    /// By how many plies a move's first search is shortened.
    #[inline]
    fn reduction(&self, node: Node, queued: QueuedMove, tried: u32) -> i32 {
        let is_early = node.depth < LEAST_DEPTH_FOR_REDUCTION || tried < MOVES_BEFORE_REDUCTION;
        if is_early || node.evaluation.is_none() || !(queued.is_quiet() || queued.is_unsound()) {
            return 0;
        }
        let mut reduction = selectivity::late_move_reduction(node.depth, tried);
        if queued.is_quiet() {
            reduction -= queued.record();
        }
        if !node.is_side_line {
            reduction -= PLY;
        }
        if !node.is_improving {
            reduction += PLY / 2;
        }
        (reduction / PLY).clamp(0, node.depth - 2)
    }

    /// The score of the move just played, for the side that played it at `ply`.
    #[inline]
    fn child_score(&mut self, depth: i32, ply: usize, window: Window) -> i32 {
        -self.negamax(depth, ply + 1, window.for_opponent())
    }

    /// A move after the first is likely worse, and a cheap search shows that. Only if it does not,
    /// a deeper one follows, and then an exact one.
    #[inline]
    fn later_child_score(&mut self, depth: i32, reduction: i32, ply: usize, window: Window) -> i32 {
        let test = Window::null(window.alpha);
        let mut score = self.child_score(depth - reduction, ply, test);
        if score > window.alpha && reduction > 0 {
            score = self.child_score(depth, ply, test);
        }
        if score > window.alpha && !window.is_null() {
            score = self.child_score(depth, ply, window);
        }
        score
    }
}

/// The last ply at which a line with this much depth left may be extended.
#[inline]
fn longest_extended(depth: i32) -> i32 {
    3 * depth + 8
}
