//! The baseline: plain Monte Carlo tree search, with UCB1 and random playouts, on the engine's own move generators.

use std::ops::Range;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::rules::{Game, Side, Tree};

#[derive(Clone, Default)]
struct Node {
    visits: f32,
    /// For the side that moved here.
    points: f32,
    children: Range<usize>,
}

pub fn choose(game: &dyn Game, time: Duration, rng: &mut Rng) -> String {
    let (started, mut tree, mut nodes) = (Instant::now(), game.tree(), vec![Node::default()]);
    while nodes[0].visits < 2.0 || started.elapsed() < time {
        visit(&mut *tree, &mut nodes, 0, rng);
    }
    let children = &nodes[nodes[0].children.clone()];
    let best =
        (0..tree.expand()).max_by(|&a, &b| children[a].visits.total_cmp(&children[b].visits));
    tree.notation(best.unwrap_or(0))
}

/// Returns the winner of one more playout through this node.
fn visit(tree: &mut dyn Tree, nodes: &mut Vec<Node>, at: usize, rng: &mut Rng) -> Option<Side> {
    let winner = match tree.ending() {
        Some(ending) => ending.winner,
        None if nodes[at].visits == 0.0 => play_out(tree, rng),
        None => {
            let count = tree.expand();
            if nodes[at].children.is_empty() {
                nodes[at].children = nodes.len()..nodes.len() + count;
                nodes.resize(nodes.len() + count, Node::default());
            }
            let (first, explore, offset) = (
                nodes[at].children.start,
                2.0 * nodes[at].visits.ln(),
                rng.usize(..count),
            );
            let bound = |index: usize| match &nodes[first + index] {
                Node { visits: 0.0, .. } => f32::MAX,
                Node { visits, points, .. } => points / visits + (explore / visits).sqrt(),
            };
            let bounds = (0..count)
                .map(|index| (index + offset) % count)
                .map(|index| (bound(index), index));
            let index = bounds
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(0, |(_, index)| index);
            tree.descend(index);
            let winner = visit(tree, nodes, first + index, rng);
            tree.ascend();
            winner
        }
    };
    nodes[at].visits += 1.0;
    nodes[at].points += winner.map_or(0.5, |side| f32::from(side != tree.turn()));
    winner
}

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
    (0..plies).for_each(|_| tree.ascend());
    ending.winner
}
