//! The baseline: plain Monte Carlo tree search, with UCB1 and random playouts, on the engine's own
//! move generators.

use std::ops::Range;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::rules::{Game, Side, Tree};

const ROOT: usize = 0;

#[derive(Clone, Default)]
struct MctsNode {
    visits: f32,
    /// For the side that moved here.
    points: f32,
    /// Indices of nodes, in the order of the moves. Empty until the second visit.
    children: Range<usize>,
}

impl MctsNode {
    /// UCB1. `exploration` is twice the logarithm of the parent's visits.
    fn upper_bound(&self, exploration: f32) -> f32 {
        if self.visits == 0.0 {
            return f32::MAX;
        }
        self.points / self.visits + (exploration / self.visits).sqrt()
    }
}

/// The move that was visited most. The game must not be over.
pub fn choose(game: &dyn Game, time: Duration, rng: &mut Rng) -> String {
    let started = Instant::now();
    let mut tree = game.tree();
    let mut nodes = vec![MctsNode::default()];
    while nodes[ROOT].children.is_empty() || started.elapsed() < time {
        visit(&mut *tree, &mut nodes, ROOT, rng);
    }
    let children = &nodes[nodes[ROOT].children.clone()];
    let by_visits = |a: &usize, b: &usize| children[*a].visits.total_cmp(&children[*b].visits);
    let best = (0..tree.expand()).max_by(by_visits);
    tree.notation(best.unwrap_or(0))
}

/// Returns the winner of one more playout through the node `at`.
fn visit(tree: &mut dyn Tree, nodes: &mut Vec<MctsNode>, at: usize, rng: &mut Rng) -> Option<Side> {
    let winner = match tree.ending() {
        Some(ending) => ending.winner,
        None if nodes[at].visits == 0.0 => play_out(tree, rng),
        None => visit_child(tree, nodes, at, rng),
    };
    nodes[at].visits += 1.0;
    nodes[at].points += match winner {
        Some(side) if side == tree.turn() => 0.0,
        Some(_) => 1.0,
        None => 0.5,
    };
    winner
}

fn visit_child(
    tree: &mut dyn Tree,
    nodes: &mut Vec<MctsNode>,
    parent: usize,
    rng: &mut Rng,
) -> Option<Side> {
    let count = tree.expand();
    if nodes[parent].children.is_empty() {
        nodes[parent].children = nodes.len()..nodes.len() + count;
        nodes.resize(nodes.len() + count, MctsNode::default());
    }
    let children = nodes[parent].children.clone();
    let index = select(&nodes[children.clone()], nodes[parent].visits, rng);
    tree.descend(index);
    let winner = visit(tree, nodes, children.start + index, rng);
    tree.ascend();
    winner
}

/// The index of the child with the highest bound. Starting at a random one breaks ties.
fn select(children: &[MctsNode], parent_visits: f32, rng: &mut Rng) -> usize {
    let exploration = 2.0 * parent_visits.ln();
    let start = rng.usize(..children.len());
    let mut best = start;
    let mut best_bound = f32::MIN;
    for index in (start..children.len()).chain(0..start) {
        let bound = children[index].upper_bound(exploration);
        if bound >= best_bound {
            best = index;
            best_bound = bound;
        }
    }
    best
}

/// Plays random moves to the end, takes them back, and returns the winner.
fn play_out(tree: &mut dyn Tree, rng: &mut Rng) -> Option<Side> {
    let mut plies = 0;
    let ending = loop {
        if let Some(ending) = tree.ending() {
            break ending;
        }
        let count = tree.expand();
        tree.descend(rng.usize(..count));
        plies += 1;
    };
    for _ in 0..plies {
        tree.ascend();
    }
    ending.winner
}
