//! Past the horizon: captures and threats are followed until the position can be evaluated.

use super::Search;
use crate::engine::score::{DECIDED, WIN, Window, is_decided};
use crate::engine::table::{Bound, NO_EVALUATION, NO_MOVE, TableEntry, score_to_store};

/// How far past its depth a search follows captures. For half as far it also answers threats.
const QUIESCENCE_DEPTH: i32 = 8;

impl Search<'_> {
    pub(super) fn settle(&mut self, ply: usize, window: Window) -> i32 {
        if self.budget.short_sighted {
            return self.evaluate();
        }
        self.quiesce(QUIESCENCE_DEPTH, ply, window)
    }

    fn quiesce(&mut self, depth: i32, ply: usize, mut window: Window) -> i32 {
        let key = self.tree.table_key();
        let known = self.table.get(key);
        if window.is_null()
            && let Some(score) = known.and_then(|entry| entry.cutoff(0, ply, window.beta))
        {
            self.has_guessed |= !is_decided(score);
            return score;
        }
        let is_sharp = depth > QUIESCENCE_DEPTH / 2 && self.tree.must_answer();
        let evaluation = (!is_sharp).then(|| self.recall_or_evaluate(known));
        // A side that need not answer anything may decline every capture.
        let mut best = evaluation.unwrap_or(-WIN);
        if depth == 0 {
            return best;
        }
        let first_window = window;
        if best < window.beta {
            if is_sharp {
                self.ordering.queue_all(&mut *self.tree, ply, None);
            } else {
                self.ordering.queue_gains(&mut *self.tree, ply);
            }
        }
        while best < window.beta
            && let Some(queued) = self.ordering.next(&*self.tree, ply)
            && !(queued.is_unsound() && best > -DECIDED)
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
        if !self.is_out_of_budget {
            self.table.put(TableEntry {
                key,
                stored_score: score_to_store(best, ply),
                evaluation: evaluation.map_or(NO_EVALUATION, |score| score as i16),
                best_move: NO_MOVE,
                depth: 0,
                bound: Bound::of(best, first_window),
            });
        }
        best
    }
}
