//! The best way to pair some players, under rules of strict priority.
//!
//! Each rule gets a field of bits in one long number, wide enough for its total over any matching.
//! Comparing two such sums compares them rule by rule, so a maximum weight matching obeys them all.

use std::collections::BTreeMap;

use integer_blossom::{Weight, max_weight_matching};

use super::wide::Wide;

/// The solver doubles weights and adds them up, and there is a sign.
const SPARE_BITS: u32 = 6;

/// An amount to keep low. A rule must not be both a penalty and a reward.
#[derive(Clone, Copy)]
pub struct Penalty<R> {
    rule: R,
    amount: i32,
}

impl<R> Penalty<R> {
    pub fn new(rule: R, amount: i32) -> Self {
        Penalty { rule, amount }
    }

    pub fn one(rule: R) -> Self {
        Penalty::new(rule, 1)
    }

    pub fn reward(rule: R) -> Self {
        Penalty::new(rule, -1)
    }
}

/// Each player's partner in the matching with the least penalties. The least rule matters most.
///
/// `of_pair` is asked with the lower index first, and answers `None` for two who may not meet. A
/// pair has to be penalised less than its players would be as singles.
pub fn least_penalised<R: Copy + Ord>(
    size: usize,
    of_single: impl Fn(usize) -> Vec<Penalty<R>>,
    of_pair: impl Fn(usize, usize) -> Option<Vec<Penalty<R>>>,
) -> Vec<Option<usize>> {
    let row = |player| Row {
        single: of_single(player),
        pairs: (player + 1..size)
            .filter_map(|other| Some((other, of_pair(player, other)?)))
            .collect(),
    };
    let rows: Vec<Row<R>> = (0..size).map(row).collect();
    let fields = Fields::new(&rows);
    // Time and memory grow with the width, so the narrowest that fits is used.
    match (fields.bits + SPARE_BITS).div_ceil(u64::BITS) {
        ..=4 => solve::<R, 4>(&rows, &fields),
        5..=8 => solve::<R, 8>(&rows, &fields),
        // Enough for 256 players who have every score that 15 rounds allow.
        _ => solve::<R, 36>(&rows, &fields),
    }
}

/// The penalties of a player being single, and of their pair with each later player.
struct Row<R> {
    single: Vec<Penalty<R>>,
    pairs: Vec<(usize, Vec<Penalty<R>>)>,
}

impl<R: Copy + Ord> Row<R> {
    /// The most that this row can add to each rule's total. A matching uses one list at most.
    fn greatest_amounts(&self) -> BTreeMap<R, u32> {
        let mut greatest = BTreeMap::new();
        let of_pairs = self.pairs.iter().map(|(_, penalties)| penalties);
        for penalties in of_pairs.chain([&self.single]) {
            for &Penalty { rule, .. } in penalties {
                let alike = penalties.iter().filter(|other| other.rule == rule);
                let amount: u32 = alike.map(|other| other.amount.unsigned_abs()).sum();
                let so_far = greatest.entry(rule).or_default();
                *so_far = amount.max(*so_far);
            }
        }
        greatest
    }
}

/// Where in a weight each rule is counted.
struct Fields<R> {
    shifts: BTreeMap<R, u32>,
    bits: u32,
}

impl<R: Copy + Ord> Fields<R> {
    fn new(rows: &[Row<R>]) -> Self {
        let mut totals = BTreeMap::<R, u32>::new();
        for (rule, amount) in rows.iter().flat_map(Row::greatest_amounts) {
            *totals.entry(rule).or_default() += amount;
        }
        let mut shifts = BTreeMap::new();
        let mut bits = 0;
        for (rule, total) in totals.into_iter().rev() {
            shifts.insert(rule, bits);
            bits += u32::BITS - total.leading_zeros();
        }
        Fields { shifts, bits }
    }

    fn sum<const WORDS: usize>(&self, penalties: &[Penalty<R>]) -> Wide<WORDS> {
        let mut sum = Wide::ZERO;
        for penalty in penalties {
            sum += Wide::shifted(penalty.amount, self.shifts[&penalty.rule]);
        }
        sum
    }
}

fn solve<R: Copy + Ord, const WORDS: usize>(
    rows: &[Row<R>],
    fields: &Fields<R>,
) -> Vec<Option<usize>> {
    let size = rows.len();
    let singles: Vec<Wide<WORDS>> = rows.iter().map(|row| fields.sum(&row.single)).collect();
    // A pair weighs what it saves. To the solver, no weight means no edge.
    let mut weights = vec![Wide::ZERO; size * size];
    for (player, row) in rows.iter().enumerate() {
        for &(other, ref penalties) in &row.pairs {
            weights[player * size + other] =
                singles[player] + singles[other] - fields.sum(penalties);
        }
    }
    max_weight_matching(&weights, size)
}
