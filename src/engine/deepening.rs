//! The engine: a game's knowledge, and iterative deepening within a budget.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::budget::Budget;
use super::evaluator::{Evaluator, Knowledge};
use super::score::{DEEPEST, Score, plies_to_end};
use super::search::Search;
use crate::rules::{Game, Kind};

#[derive(Clone, Debug, Default)]
pub struct SearchReport {
    /// The expected moves, starting with the best. Empty only if the game is over.
    pub line: Vec<String>,
    pub score: Score,
    /// The greatest depth that was finished.
    pub depth: u32,
    pub nodes: u64,
}

#[derive(Clone)]
pub struct Engine {
    pub knowledge: Arc<Knowledge>,
}

impl Engine {
    /// With the knowledge that is compiled in.
    pub fn new(kind: Kind) -> Engine {
        static BUILT_IN: LazyLock<HashMap<Kind, OnceLock<Engine>>> =
            LazyLock::new(|| Kind::all().map(|kind| (kind, OnceLock::new())).collect());
        let read = || {
            let knowledge = Knowledge::read(kind, kind.weights());
            Engine::knowing(knowledge.expect("a test reads these"))
        };
        BUILT_IN[&kind].get_or_init(read).clone()
    }

    pub fn knowing(knowledge: Knowledge) -> Engine {
        Engine {
            knowledge: Arc::new(knowledge),
        }
    }

    pub fn think(&self, game: &dyn Game, budget: &Budget) -> SearchReport {
        self.think_aloud(game, budget, |_| {})
    }

    /// `progress` hears of each finished depth.
    pub fn think_aloud(
        &self,
        game: &dyn Game,
        budget: &Budget,
        mut progress: impl FnMut(&SearchReport),
    ) -> SearchReport {
        let evaluator = Evaluator::new(&self.knowledge);
        let mut search = Search::new(game.tree(), evaluator, budget);
        let mut report = SearchReport::default();
        if let Some(score) = search.final_score(0) {
            report.score = Score(score);
            return report;
        }
        // Against the clock, the only move needs no thought.
        let is_forced = search.count_moves() == 1 && budget.time.is_some();
        let deepest = budget.depth.unwrap_or(u32::MAX).clamp(1, DEEPEST as u32);
        for depth in 1..=deepest {
            search.deepen_to(depth);
            // An unfinished depth has tried the last best move first, so whatever it prefers is
            // better still.
            report.line = search.principal_variation();
            report.score = Score(search.best_at_root.score);
            report.nodes = search.nodes;
            if search.is_out_of_budget {
                break;
            }
            report.depth = depth;
            progress(&report);
            let sees_the_end = plies_to_end(report.score.0) <= depth as i32;
            if sees_the_end || !search.has_guessed || is_forced {
                break;
            }
        }
        report
    }
}
