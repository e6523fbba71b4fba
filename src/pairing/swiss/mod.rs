//! The Swiss system.
//!
//! Pairings follow FIDE's Dutch system, C.04.3 of the handbook, in the edition that was in force
//! until 31 January 2026. Names such as A.9 and C.10 are its articles: `player` has section A,
//! `bracket` has B and D, `criteria` has C, and `colours` has E.
//!
//! The handbook tries a bracket's candidates one after another. There are far too many for that,
//! so `matching` finds the one that would have been chosen.
//!
//! As in FIDE's rules, two players whose game was forfeited have not met, and can be paired again.

mod bracket;
mod buchholz;
mod colours;
mod criteria;
pub(super) mod matching;
mod player;
mod wide;

use std::cmp::Reverse;

use super::rank::{self, Rank};
use super::results::points;
use super::scorecard::{MOST_ROUNDS, Scorecards};
use super::{Results, Round};
use crate::rules::BySide;
use bracket::{Bracket, Candidate};
use criteria::can_complete;
use player::Player;

const MOST_ENTRANTS: usize = 256;

/// The round after the latest, without those who have withdrawn. There is none if no pairing is
/// legal, if fewer than two players are left, or beyond 256 entrants or 15 rounds.
pub fn pair_next_round(results: &Results, planned_rounds: u32) -> Option<Round> {
    if results.entrants > MOST_ENTRANTS {
        return None;
    }
    let scorecards = Scorecards::new(results);
    let round = scorecards.rounds() + 1;
    let mut players: Vec<Player> = results
        .seeds()
        .filter(|seed| !results.withdrawn.contains(seed))
        .map(|seed| Player::new(seed, &scorecards, round == planned_rounds))
        .collect();
    players.sort_unstable_by_key(Player::order);
    let players: Vec<&Player> = players.iter().collect();
    if round > MOST_ROUNDS || players.len() < 2 || !can_complete(&players) {
        return None;
    }
    Some(publish(match round {
        1 => pair_halves(&players),
        _ => pair_brackets(&players),
    }))
}

/// Everyone, by points and then Buchholz.
pub fn standings(results: &Results) -> Vec<Rank> {
    let scorecards = Scorecards::new(results);
    let row = |seed| {
        let score = scorecards.score(seed);
        let tie_break = buchholz::buchholz(&scorecards, seed);
        Rank::new(seed, points(score), points(tie_break))
    };
    rank::by_score(results.seeds().map(row).collect())
}

/// B.3: the top half meets the bottom half. Before any game, this first candidate has no flaw.
fn pair_halves<'a>(players: &[&'a Player]) -> Candidate<'a> {
    let (s1, s2) = players.split_at(players.len() / 2);
    let pairs = s1.iter().zip(s2).map(|(&higher, &lower)| [higher, lower]);
    Candidate {
        pairs: pairs.collect(),
        downfloaters: s2[s1.len()..].to_vec(),
    }
}

/// A.9: the brackets are paired from the top down, each passing its downfloaters to the next.
fn pair_brackets<'a>(players: &[&'a Player]) -> Candidate<'a> {
    let mut round = Candidate::default();
    let (mut residents, mut lower) = split_scoregroup(players);
    while !lower.is_empty() {
        let (next, beyond) = split_scoregroup(lower);
        let candidate = Bracket::ordinary(&round.downfloaters, residents, next).pair();
        if can_complete(&[&candidate.downfloaters, lower].concat()) {
            round.add(candidate);
            residents = next;
            lower = beyond;
        } else {
            // This is the penultimate bracket, and all below it collapse into one scoregroup.
            round.add(Bracket::closing(&round.downfloaters, residents, lower).pair());
            residents = lower;
            lower = &[];
        }
    }
    round.add(Bracket::closing(&round.downfloaters, residents, &[]).pair());
    round
}

/// A.3: those with the top score, and the rest.
fn split_scoregroup<'a, 'b>(players: &'b [&'a Player]) -> (&'b [&'a Player], &'b [&'a Player]) {
    let size = players.partition_point(|player| player.score == players[0].score);
    players.split_at(size)
}

/// Gives the pairs their colours, and their boards as C.04.2, D.9 orders them.
fn publish(mut round: Candidate) -> Round {
    round.pairs.sort_unstable_by_key(|[higher, lower]| {
        (Reverse(higher.score), Reverse(lower.score), higher.seed)
    });
    let seat = |[higher, lower]: [&Player; 2]| {
        let side = colours::allocate(higher, lower);
        BySide(side.pick([higher.seed, lower.seed], [lower.seed, higher.seed]))
    };
    Round {
        pairs: round.pairs.into_iter().map(seat).collect(),
        bye: round.downfloaters.first().map(|player| player.seed),
    }
}
