//! The Buchholz tie-break of FIDE's C.07, in the edition of 1 March 2026, counted in half points.

use crate::pairing::Seed;
use crate::pairing::results::DRAW;
use crate::pairing::scorecard::{Entry, Scorecards};

/// 8.1: the sum of the opponents' scores. An opponent counts from the start of the game.
pub fn buchholz(scorecards: &Scorecards, seed: Seed) -> u32 {
    let opponents_score = |&entry: &Entry| match entry.played() {
        Some((opponent, _)) => adjusted_score(scorecards, opponent),
        None => dummy_score(scorecards, seed, entry),
    };
    scorecards.of(seed).iter().map(opponents_score).sum()
}

/// 16.3: for their opponents' sake, a player who has left draws every round since.
fn adjusted_score(scorecards: &Scorecards, seed: Seed) -> u32 {
    let latest_first = scorecards.of(seed).iter().rev();
    let since_leaving = latest_first.take_while(|&&entry| is_voluntarily_unplayed(entry));
    let absences = since_leaving.filter(|&&entry| entry == Entry::Absent);
    scorecards.score(seed) + DRAW * absences.count() as u32
}

/// 16.1: an absence or a loss by forfeit.
fn is_voluntarily_unplayed(entry: Entry) -> bool {
    entry.played().is_none() && entry.half_points() == 0
}

/// 16.4: an unplayed round is a game against a dummy with the player's own score, up to a cap.
fn dummy_score(scorecards: &Scorecards, seed: Seed, unplayed: Entry) -> u32 {
    let cap = match unplayed {
        Entry::Paired { opponent, .. } => adjusted_score(scorecards, opponent),
        Entry::Bye | Entry::Absent => DRAW * scorecards.rounds(),
    };
    scorecards.score(seed).min(cap)
}
