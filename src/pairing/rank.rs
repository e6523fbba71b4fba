//! Places in the standings.

use super::Seed;

/// One row of the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub seed: Seed,
    /// From 1. Players whom nothing separates share a place.
    pub place: usize,
    pub points: f64,
    pub tie_break: f64,
}

impl Rank {
    /// A row that is yet to be compared with the others.
    pub(super) fn new(seed: Seed, points: f64, tie_break: f64) -> Rank {
        Rank {
            seed,
            place: 1,
            points,
            tie_break,
        }
    }
}

/// Places the rows by points and then by tie-break, best first.
pub(super) fn by_score(ranks: Vec<Rank>) -> Vec<Rank> {
    // Both are whole numbers of quarters, which floats hold exactly.
    by_merit(ranks, |rank| (rank.points, rank.tie_break))
}

/// Places the rows, the greatest merit first. Those who share a place are listed by seed.
pub(super) fn by_merit<M: PartialOrd>(
    mut ranks: Vec<Rank>,
    merit: impl Fn(&Rank) -> M,
) -> Vec<Rank> {
    let merits: Vec<M> = ranks.iter().map(merit).collect();
    for (rank, own) in ranks.iter_mut().zip(&merits) {
        let ahead = merits.iter().filter(|&other| other > own).count();
        rank.place = ahead + 1;
    }
    ranks.sort_unstable_by_key(|rank| (rank.place, rank.seed));
    ranks
}
