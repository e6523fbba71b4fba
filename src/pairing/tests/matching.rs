use std::collections::BTreeMap;

use super::*;
use crate::pairing::swiss::matching::{Penalty, least_penalised};

/// A single's only penalty is under this rule, which comes before all others.
const SINGLE: usize = 0;

/// For each pair that may meet, its amount under every rule.
type Graph = BTreeMap<(usize, usize), Vec<i32>>;

fn random_graph(rng: &mut Rng, size: usize, rules: usize) -> Graph {
    let mut graph = Graph::new();
    for lower in 0..size {
        for higher in 0..lower {
            // Most rules tell no pair from another, so that those far down get to decide.
            let amount = |rule| match rule {
                SINGLE => 0,
                _ if rng.usize(..rules) > 0 => 1,
                _ => rng.i32(0..4),
            };
            let amounts = (0..rules).map(amount).collect();
            if rng.u8(..4) > 0 {
                graph.insert((higher, lower), amounts);
            }
        }
    }
    graph
}

fn add(totals: &mut [i32], amounts: &[i32]) {
    for (total, amount) in totals.iter_mut().zip(amounts) {
        *total += amount;
    }
}

fn least_totals_by_trial(graph: &Graph, players: &[usize], rules: usize) -> Vec<i32> {
    let Some((&first, rest)) = players.split_first() else {
        return vec![0; rules];
    };
    let mut least = least_totals_by_trial(graph, rest, rules);
    least[SINGLE] += 1;
    for &partner in rest {
        if let Some(amounts) = graph.get(&(first, partner)) {
            let others: Vec<usize> = rest
                .iter()
                .copied()
                .filter(|&other| other != partner)
                .collect();
            let mut totals = least_totals_by_trial(graph, &others, rules);
            add(&mut totals, amounts);
            least = least.min(totals);
        }
    }
    least
}

fn least_totals_by_matching(graph: &Graph, size: usize, rules: usize) -> Vec<i32> {
    let of_pair = |higher, lower| {
        let amounts = graph.get(&(higher, lower))?.iter().enumerate();
        Some(
            amounts
                .map(|(rule, &amount)| Penalty::new(rule, amount))
                .collect(),
        )
    };
    let partners = least_penalised(size, |_| vec![Penalty::one(SINGLE)], of_pair);
    let mut totals = vec![0; rules];
    for (player, partner) in partners.into_iter().enumerate() {
        match partner {
            None => totals[SINGLE] += 1,
            Some(partner) if player < partner => add(&mut totals, &graph[&(player, partner)]),
            Some(_) => {}
        }
    }
    totals
}

#[test]
fn the_matching_is_the_best_there_is_at_every_width() {
    let mut rng = Rng::with_seed(3);
    for (rules, graphs) in [(5, 200), (60, 20), (120, 10), (300, 4)] {
        for _ in 0..graphs {
            let size = rng.usize(6..=8);
            let graph = random_graph(&mut rng, size, rules);
            let players: Vec<usize> = (0..size).collect();
            let least = least_totals_by_trial(&graph, &players, rules);
            assert_eq!(least_totals_by_matching(&graph, size, rules), least);
        }
    }
}
