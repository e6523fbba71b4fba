//! Iterative deepening over alpha-beta, with a transposition table, move ordering and a quiescence search.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::table::{Bound, Entry, Table};
use crate::rules::{Game, Hunch, Kind, Tree};

const WIN: i32 = 30_000;
const DEEPEST: usize = 100;
/// Scores beyond this are wins that the search has seen to the end.
const DECIDED: i32 = WIN - 2 * DEEPEST as i32;
/// How far past its depth a search follows captures and threats.
const DEEPEST_QUIESCENCE: i32 = 8;
/// What finishing the least depth may cost. Only a position full of captures needs more.
const NODES_FOR_LEAST_DEPTH: u64 = 50_000;
/// Listing the captures of one crowded position can take a tenth of a millisecond.
const NODES_BETWEEN_CLOCK_READINGS: u64 = 8;

/// For the side to move. 100 is odds of about 1.65 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const SCALE: f64 = 200.0;

    /// Positive for a win and negative for a loss, if the search saw one.
    pub fn moves_to_end(self) -> Option<i32> {
        (self.0.abs() >= DECIDED).then(|| (WIN - self.0.abs() + 1) / 2 * self.0.signum())
    }

    /// The share of the point that the side to move can expect.
    pub fn expectation(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / Score::SCALE).exp())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// Plies; the search sees no captures beyond them if `short_sighted`.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The depth that may take more than `nodes` to finish.
    pub least_depth: u32,
    pub time: Option<Duration>,
    pub stop: Arc<AtomicBool>,
    pub short_sighted: bool,
    /// Every position is misjudged by up to this much, and always alike for one `seed`.
    pub haze: i32,
    pub seed: u64,
}

impl Budget {
    pub fn nodes(nodes: u64) -> Budget {
        Budget {
            nodes: Some(nodes),
            ..Budget::default()
        }
    }

    /// The count of nodes at which the search of this depth stops.
    pub fn nodes_at(&self, depth: u32) -> u64 {
        let nodes = self.nodes.unwrap_or(u64::MAX);
        if depth <= self.least_depth {
            nodes.max(NODES_FOR_LEAST_DEPTH)
        } else {
            nodes
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The expected moves, starting with the best. Empty only if the game is over.
    pub line: Vec<String>,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

#[derive(Clone)]
pub struct Engine {
    pub weights: Arc<[i16]>,
}

impl Engine {
    pub fn new(kind: Kind) -> Engine {
        static ALL: LazyLock<HashMap<Kind, Engine>> = LazyLock::new(|| {
            Kind::all()
                .map(|kind| (kind, Engine::with_weights(kind.weights())))
                .collect()
        });
        ALL[&kind].clone()
    }

    pub fn with_weights(text: &str) -> Engine {
        Engine {
            weights: text
                .split_whitespace()
                .map(|word| word.parse().expect("weights are numbers"))
                .collect(),
        }
    }

    pub fn think(&self, game: &dyn Game, budget: &Budget) -> Report {
        self.think_aloud(game, budget, |_| {})
    }

    /// `progress` hears of each finished depth.
    pub fn think_aloud(
        &self,
        game: &dyn Game,
        budget: &Budget,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let mut search = Search::new(game.tree(), &self.weights, budget);
        if let Some(score) = search.final_score(0) {
            return Report {
                score: Score(score),
                ..Report::default()
            };
        }
        let is_forced = search.tree.expand() == 1 && budget.time.is_some();
        let mut report = Report::default();
        for depth in 1..=budget.depth.unwrap_or(u32::MAX).clamp(1, DEEPEST as u32) {
            search.most_nodes = budget.nodes_at(depth);
            search.cut_short = false;
            search.negamax(depth as i32, 0, -WIN, WIN);
            if search.out_of_budget && depth == 1 {
                search.choose_at_a_glance();
            }
            // An unfinished depth has tried the last best move first, so whatever it prefers is better still.
            let (best, score) = search.best_at_root;
            report = Report {
                line: search.line_from(best),
                score: Score(score),
                depth: report.depth,
                nodes: search.nodes,
            };
            if search.out_of_budget {
                break;
            }
            report.depth = depth;
            progress(&report);
            let is_settled = !search.cut_short || WIN - score.abs() <= depth as i32;
            if is_settled || is_forced {
                break;
            }
        }
        report
    }
}

struct Search<'a> {
    tree: Box<dyn Tree>,
    weights: &'a [i16],
    budget: &'a Budget,
    started: Instant,
    table: Table,
    /// For each side and tag: how often such a move was the best of late.
    history: Vec<[i32; 2]>,
    killers: [[u16; 2]; 2 * DEEPEST],
    /// For each ply: the moves still to try, as promise and number.
    queues: Vec<Vec<(i32, u16, Hunch)>>,
    hunches: Vec<Hunch>,
    best_at_root: (usize, i32),
    nodes: u64,
    /// Whether any line of this depth ended in a guess. If none did, deeper ones would find nothing new.
    cut_short: bool,
    most_nodes: u64,
    out_of_budget: bool,
}

impl<'a> Search<'a> {
    fn new(tree: Box<dyn Tree>, weights: &'a [i16], budget: &'a Budget) -> Search<'a> {
        let expected = budget
            .nodes
            .or(budget.time.map(|time| time.as_micros() as u64 * 2))
            .unwrap_or(u64::MAX);
        Search {
            started: Instant::now(),
            tree,
            weights,
            budget,
            table: Table::new(expected / 2),
            history: vec![[0; 2]; Hunch::TAGS],
            killers: [[u16::MAX; 2]; 2 * DEEPEST],
            queues: vec![Vec::new(); 2 * DEEPEST],
            hunches: Vec::new(),
            best_at_root: (0, 0),
            nodes: 0,
            cut_short: false,
            most_nodes: 0,
            out_of_budget: false,
        }
    }

    /// Counts a node, unless the budget is spent.
    fn enter_node(&mut self) -> bool {
        let Budget { time, stop, .. } = self.budget;
        let is_late =
            || stop.load(Relaxed) || time.is_some_and(|time| self.started.elapsed() >= time);
        let reads_clock = self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS);
        self.out_of_budget |= self.nodes >= self.most_nodes || reads_clock && is_late();
        if !self.out_of_budget {
            self.nodes += 1;
        }
        !self.out_of_budget
    }

    /// Judges each move by its position alone, for when the budget did not last for the first depth.
    fn choose_at_a_glance(&mut self) {
        self.best_at_root = (0, -WIN);
        for index in 0..self.tree.expand() {
            self.tree.descend(index);
            self.nodes += 1;
            let score = -self.final_score(1).unwrap_or_else(|| self.evaluate());
            self.tree.ascend();
            if score > self.best_at_root.1 {
                self.best_at_root = (index, score);
            }
        }
    }

    fn final_score(&self, ply: usize) -> Option<i32> {
        let winner = self.tree.ending()?.winner;
        Some(winner.map_or(0, |side| {
            if side == self.tree.turn() {
                WIN - ply as i32
            } else {
                ply as i32 - WIN
            }
        }))
    }

    fn evaluate(&mut self) -> i32 {
        self.cut_short = true;
        let Budget { haze, seed, .. } = *self.budget;
        let random =
            ((self.tree.key() ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as i32 - (1 << 15);
        (self.tree.evaluate(self.weights) + ((random * haze) >> 15))
            .clamp(-DECIDED / 2, DECIDED / 2)
    }

    /// Queues the moves, or only those that gain something, and returns how many there are in all.
    fn queue_moves(&mut self, ply: usize, first: Option<u16>, only_gains: bool) -> usize {
        let count = if only_gains {
            self.tree.expand_gains()
        } else {
            self.tree.expand()
        };
        self.tree.hunches(&mut self.hunches);
        let (side, queue) = (self.tree.turn() as usize, &mut self.queues[ply]);
        queue.clear();
        for (index, &hunch) in (0..)
            .zip(&self.hunches)
            .filter(|(_, hunch)| !only_gains || hunch.gain > 0)
        {
            let promise = match hunch.gain {
                _ if first == Some(index) => i32::MAX,
                1.. => (1 << 24) + i32::from(hunch.gain),
                _ if self.killers[ply].contains(&hunch.tag) => 1 << 23,
                _ => self.history[usize::from(hunch.tag)][side],
            };
            queue.push((promise, index, hunch));
        }
        count
    }

    fn next_move(&mut self, ply: usize) -> Option<(u16, Hunch)> {
        let queue = &mut self.queues[ply];
        let (at, _) = queue
            .iter()
            .enumerate()
            .max_by_key(|(_, (promise, ..))| *promise)?;
        let (_, index, hunch) = queue.swap_remove(at);
        Some((index, hunch))
    }

    fn negamax(&mut self, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if !self.enter_node() {
            return 0;
        }
        if ply > 0 {
            if let Some(score) = self.final_score(ply) {
                return score;
            }
            // What can be repeated once can be repeated until it is a draw.
            if self.tree.repeats(ply) {
                return 0;
            }
        }
        if depth <= 0 || ply >= DEEPEST {
            return self.quiesce(
                if self.budget.short_sighted {
                    0
                } else {
                    DEEPEST_QUIESCENCE
                },
                ply,
                alpha,
                beta,
            );
        }
        let (key, is_narrow) = (self.tree.key(), beta - alpha == 1);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|_| is_narrow) {
            let score = shift_win(entry.score.into(), -(ply as i32));
            let settles = match entry.bound {
                Bound::AtMost => score <= -DECIDED || i32::from(entry.depth) >= depth,
                Bound::AtLeast => score >= DECIDED || i32::from(entry.depth) >= depth,
                Bound::Exact => i32::from(entry.depth) >= depth,
            };
            if settles
                && entry.bound
                    != if score >= beta {
                        Bound::AtMost
                    } else {
                        Bound::AtLeast
                    }
            {
                self.cut_short |= score.abs() < DECIDED;
                return score;
            }
        }
        let is_sharp = self.tree.must_answer();
        if is_narrow
            && !is_sharp
            && beta.abs() < DECIDED
            && self.holds_without_moving(depth, ply, beta)
        {
            return beta;
        }

        let first = if ply == 0 {
            Some(self.best_at_root.0 as u16)
        } else {
            known.map(|entry| entry.best)
        };
        let is_forced = self.queue_moves(ply, first, false) == 1;
        let below = depth - i32::from(!(is_forced || is_sharp) || ply as i32 > 3 * depth + 8);
        let (mut best, mut bound, mut tried) = ((-WIN, first.unwrap_or(0)), Bound::AtMost, 0u32);
        while let Some((index, hunch)) = self.next_move(ply) {
            // Late quiet moves seldom matter, so they first get a shallower look.
            let is_late =
                depth >= 3 && tried >= 3 && hunch.gain <= 0 && !is_sharp && best.0 > -DECIDED;
            let reduction = if is_late {
                1 + (depth.ilog2() * tried.ilog2()) as i32 / 4
            } else {
                0
            };
            self.tree.descend(index.into());
            let mut score = alpha + 1;
            if tried > 0 {
                score = -self.negamax(below - reduction, ply + 1, -alpha - 1, -alpha);
            }
            if score > alpha && (tried == 0 || reduction > 0 || score < beta) {
                score = -self.negamax(below, ply + 1, -beta, -alpha);
            }
            self.tree.ascend();
            if self.out_of_budget {
                return 0;
            }
            tried += 1;
            best.0 = best.0.max(score);
            if score > alpha {
                (alpha, best.1, bound) = (
                    score,
                    index,
                    if score >= beta {
                        Bound::AtLeast
                    } else {
                        Bound::Exact
                    },
                );
                if ply == 0 {
                    self.best_at_root = (index.into(), score);
                }
            }
            self.remember(hunch, ply, depth, score >= beta);
            if score >= beta {
                break;
            }
        }
        let score = shift_win(best.0, ply as i32) as i16;
        self.table.put(Entry {
            key,
            score,
            best: best.1,
            depth: depth as i8,
            bound,
        });
        best.0
    }

    /// Whether the side to move stands so well that it could give the turn away.
    fn holds_without_moving(&mut self, depth: i32, ply: usize, beta: i32) -> bool {
        if depth < 3 || !self.tree.skip_turn() {
            return false;
        }
        let holds = -self.evaluate() >= beta
            && -self.negamax(depth - 3 - depth / 4, ply + 1, -beta, 1 - beta) >= beta;
        self.tree.ascend();
        holds
    }

    fn remember(&mut self, hunch: Hunch, ply: usize, depth: i32, refutes: bool) {
        if hunch.gain > 0 {
            return;
        }
        let (bonus, record) = (
            (depth * depth).min(400),
            &mut self.history[usize::from(hunch.tag)][self.tree.turn() as usize],
        );
        *record += if refutes { 16 * bonus } else { -2 * bonus } - *record * bonus / 1024;
        if refutes && self.killers[ply][0] != hunch.tag {
            self.killers[ply] = [hunch.tag, self.killers[ply][0]];
        }
    }

    /// Follows captures and threats until the position can be judged.
    fn quiesce(&mut self, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        let is_sharp = depth > DEEPEST_QUIESCENCE / 2 && self.tree.must_answer();
        let mut best = if is_sharp { -WIN } else { self.evaluate() };
        if depth == 0 || best >= beta {
            return best;
        }
        self.queue_moves(ply, None, !is_sharp);
        while best < beta
            && let Some((index, _)) = self.next_move(ply)
            && self.enter_node()
        {
            alpha = alpha.max(best);
            self.tree.descend(index.into());
            let theirs = self
                .final_score(ply + 1)
                .unwrap_or_else(|| self.quiesce(depth - 1, ply + 1, -beta, -alpha));
            self.tree.ascend();
            best = best.max(-theirs);
        }
        best
    }

    fn line_from(&mut self, first: usize) -> Vec<String> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(index) = next.filter(|&index| {
            line.len() < 12 && self.tree.ending().is_none() && index < self.tree.expand()
        }) {
            line.push(self.tree.notation(index));
            self.tree.descend(index);
            let known = self.table.get(self.tree.key());
            next = known
                .filter(|entry| entry.bound != Bound::AtMost)
                .map(|entry| entry.best.into());
        }
        line.iter().for_each(|_| self.tree.ascend());
        line
    }
}

/// A win is scored by its distance from the root, but stored by its distance from the position.
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED {
        score + plies * score.signum()
    } else {
        score
    }
}
