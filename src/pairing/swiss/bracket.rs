//! Sections B and D: pairing one bracket.
//!
//! B.8 takes the candidate with the fewest flaws, and of those the first to be generated. By B.7
//! that order turns first on which moved-down players are paired, then on their opponents, then on
//! the remainder's exchange and last on its transposition. Each is settled in turn.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use super::criteria::{Criteria, Flaw, may_meet};
use super::matching::{self, Penalty};
use super::player::Player;
use crate::pairing::Seed;

/// How many players of S1 get their opponents from one matching. More would need wider weights.
const TRANSPOSED_AT_ONCE: usize = 12;

/// Nearly every exchange is among this many players on either side of the line between S1 and S2.
/// Telling the rest apart as well makes the matching of a large bracket many times slower.
const USUAL_REACH: usize = 12;

/// Two players, the higher ranked first.
pub type Pair<'a> = [&'a Player; 2];

/// B.3: the pairs of a bracket, and those who are left for the next.
#[derive(Default)]
pub struct Candidate<'a> {
    pub pairs: Vec<Pair<'a>>,
    pub downfloaters: Vec<&'a Player>,
}

impl<'a> Candidate<'a> {
    /// Adds the bracket that took in these downfloaters.
    pub fn add(&mut self, next: Candidate<'a>) {
        self.pairs.extend(next.pairs);
        self.downfloaters = next.downfloaters;
    }
}

/// What one candidate is preferred to another for, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Quality(Flaw),
    /// D.3: this moved-down player is paired, and so is not in the Limbo.
    OutOfLimbo(usize),
    /// D.2.a: the fewest players are exchanged.
    ExchangeSize,
    /// D.2.b: the sum of the numbers in the new S1 is the least.
    ExchangeSum,
    /// D.2.c: this player leaves S1, the highest number first.
    LeavesS1(Reverse<usize>),
    /// D.2.d: this player joins S1, the lowest number first.
    JoinsS1(usize),
    /// D.1: this player of S1 has the opponent with the lowest number.
    Transposition(usize),
}

pub struct Bracket<'a> {
    criteria: Criteria,
    top_resident_score: u32,
    /// In order: the moved-down players, the residents and those below. A player leaves this list
    /// when their pair is settled, so an index serves as a bracket sequence number.
    open: Vec<&'a Player>,
    pairs: Vec<Pair<'a>>,
}

impl<'a> Bracket<'a> {
    /// A bracket that looks ahead to the next scoregroup.
    pub fn ordinary(
        moved_down: &[&'a Player],
        residents: &[&'a Player],
        below: &[&'a Player],
    ) -> Self {
        let score = |resident: Option<&&Player>| resident.map_or(0, |player| player.score);
        Bracket {
            criteria: Criteria {
                lowest_score: score(residents.last()),
                is_closing: false,
            },
            top_resident_score: score(residents.first()),
            open: [moved_down, residents, below].concat(),
            pairs: Vec::new(),
        }
    }

    /// The penultimate or the last bracket, which looks ahead to everyone left.
    pub fn closing(
        moved_down: &[&'a Player],
        residents: &[&'a Player],
        below: &[&'a Player],
    ) -> Self {
        let mut bracket = Bracket::ordinary(moved_down, residents, below);
        bracket.criteria.is_closing = true;
        bracket
    }

    pub fn pair(mut self) -> Candidate<'a> {
        let moved_down = self.open.iter().filter(|player| self.is_moved_down(player));
        let moved_down: Vec<Seed> = moved_down.map(|player| player.seed).collect();
        self.transpose(&moved_down, |_, _| true);

        let s1 = self.exchange();
        self.transpose(&s1, |higher, lower| {
            s1.contains(&higher.seed) && !s1.contains(&lower.seed)
        });

        self.open
            .retain(|player| self.criteria.is_in_bracket(player));
        Candidate {
            pairs: self.pairs,
            downfloaters: self.open,
        }
    }

    fn is_moved_down(&self, player: &Player) -> bool {
        player.score > self.top_resident_score
    }

    /// D.2: the remainder's S1, after the first exchange that allows a best candidate.
    fn exchange(&self) -> Vec<Seed> {
        let s1_size = self.best_pairs(|_, _| Some(Vec::new())).len();
        let limbo_size = self
            .open
            .partition_point(|player| self.is_moved_down(player));
        let original = limbo_size..limbo_size + s1_size;

        let near = original.end.saturating_sub(USUAL_REACH)..=original.end + USUAL_REACH;
        let mut s1 = self.exchanged_s1(&original, &near);
        let leavers = original.clone().filter(|number| !s1.contains(number));
        let joiners = s1
            .iter()
            .copied()
            .filter(|number| !original.contains(number));
        let is_far = |number| number <= *near.start() || number >= *near.end();
        if leavers.chain(joiners).any(is_far) {
            s1 = self.exchanged_s1(&original, &(0..=self.open.len()));
        }
        s1.iter().map(|&number| self.open[number].seed).collect()
    }

    /// The numbers in S1 after the best exchange, with any number beyond `near` counted as its end.
    /// This can only make a far exchange look better, so a near one that wins is truly the best.
    fn exchanged_s1(&self, original: &Range<usize>, near: &RangeInclusive<usize>) -> Vec<usize> {
        // The first exchange to yield a pair has its higher ranked player in S1.
        let pairs = self.best_pairs(|higher, _| {
            let number = higher.clamp(*near.start(), *near.end());
            let mut penalties = vec![Penalty::new(Rule::ExchangeSum, number as i32)];
            if original.contains(&higher) {
                penalties.push(Penalty::one(Rule::LeavesS1(Reverse(number))));
            } else {
                penalties.push(Penalty::one(Rule::ExchangeSize));
                penalties.push(Penalty::reward(Rule::JoinsS1(number)));
            }
            Some(penalties)
        });
        pairs.iter().map(|&[higher, _]| higher).collect()
    }

    /// D.1: settles the pairs of S1 from the top down, each player taking the highest ranked
    /// opponent that leaves a best candidate. Those of the Limbo find none, and stay open.
    fn transpose(&mut self, s1: &[Seed], is_allowed: impl Fn(&Player, &Player) -> bool) {
        for batch in s1.chunks(TRANSPOSED_AT_ONCE) {
            let is_in_batch = |number: usize| batch.contains(&self.open[number].seed);
            let pairs = self.best_pairs(|higher, lower| {
                if !is_allowed(self.open[higher], self.open[lower]) {
                    return None;
                }
                let mut penalties = Vec::new();
                if is_in_batch(higher) {
                    penalties.push(Penalty::new(Rule::Transposition(higher), lower as i32));
                }
                Some(penalties)
            });
            let settled: Vec<Pair> = pairs
                .into_iter()
                .filter(|&[higher, _]| is_in_batch(higher))
                .map(|pair| pair.map(|number| self.open[number]))
                .collect();
            for pair in settled {
                self.settle(pair);
            }
        }
    }

    fn settle(&mut self, pair: Pair<'a>) {
        let seeds = pair.map(|player| player.seed);
        self.open.retain(|player| !seeds.contains(&player.seed));
        self.pairs.push(pair);
    }

    /// The best candidate's open pairs, as numbers, from the top down. For two players of the
    /// bracket, `order` says how late their pair is generated, or `None` to rule it out.
    fn best_pairs(
        &self,
        order: impl Fn(usize, usize) -> Option<Vec<Penalty<Rule>>>,
    ) -> Vec<[usize; 2]> {
        let criteria = self.criteria;
        let of_single = |number: usize| quality(criteria.of_single(self.open[number])).collect();
        let of_pair = |first: usize, second: usize| {
            let [higher, lower] = [self.open[first], self.open[second]];
            if !may_meet(higher, lower) {
                return None;
            }
            let mut penalties = Vec::new();
            if criteria.is_in_bracket(lower) {
                penalties = order(first, second)?;
                if self.is_moved_down(higher) {
                    penalties.push(Penalty::reward(Rule::OutOfLimbo(first)));
                }
            }
            penalties.extend(quality(criteria.of_pair(higher, lower)));
            Some(penalties)
        };
        let partners = matching::least_penalised(self.open.len(), of_single, of_pair);

        let mut pairs = Vec::new();
        for (first, partner) in partners.into_iter().enumerate() {
            if let Some(second) = partner
                && first < second
                && criteria.is_in_bracket(self.open[second])
            {
                pairs.push([first, second]);
            }
        }
        pairs
    }
}

fn quality(flaws: Vec<Flaw>) -> impl Iterator<Item = Penalty<Rule>> {
    flaws.into_iter().map(Rule::Quality).map(Penalty::one)
}
