//! All play all, in groups, with every game starting at once.

use std::ops::Range;

use super::rank::{self, Rank};
use super::results::points;
use super::{Results, Seed};
use crate::rules::BySide;

pub const LARGEST_GROUP: usize = 10;

/// The seeds of each group: as few groups as possible, whose sizes differ by at most one.
pub fn groups(entrants: usize) -> Vec<Range<usize>> {
    let count = entrants.div_ceil(LARGEST_GROUP);
    // The top groups each take one of the players left over.
    let start = |group: usize| group * (entrants / count) + group.min(entrants % count);
    (0..count)
        .map(|group| start(group)..start(group + 1))
        .collect()
}

/// Every game of every group. A player's counts of White and Black differ by at most one.
pub fn pairs(entrants: usize) -> Vec<BySide<Seed>> {
    let mut pairs = Vec::new();
    for group in groups(entrants) {
        for higher in group.clone() {
            for lower in higher + 1..group.end {
                // Each player's colours alternate down the list of their opponents.
                let players = if (lower - higher) % 2 == 1 {
                    [higher, lower]
                } else {
                    [lower, higher]
                };
                pairs.push(BySide(players.map(Seed)));
            }
        }
    }
    pairs
}

/// Each group's standings, by points and then Sonneborn–Berger.
pub fn standings(results: &Results) -> Vec<Vec<Rank>> {
    let scores: Vec<f64> = results
        .seeds()
        .map(|seed| results.game_points(seed))
        .collect();
    let row = |seed: Seed| {
        let tie_break = sonneborn_berger(results, &scores, seed);
        Rank::new(seed, scores[seed.0], tie_break)
    };
    let table = |group: Range<usize>| rank::by_score(group.map(Seed).map(row).collect());
    groups(results.entrants).into_iter().map(table).collect()
}

/// The sum of each opponent's score times the points taken from them (FIDE C.07, 9.1). In a round
/// robin, a forfeit counts like any other game (15.2).
fn sonneborn_berger(results: &Results, scores: &[f64], seed: Seed) -> f64 {
    let mut sum = 0.0;
    for (game, side) in results.games_of(seed) {
        let opponent = game.players[!side];
        if let Some(score) = scores.get(opponent.0) {
            sum += score * points(game.half_points(seed));
        }
    }
    sum
}
