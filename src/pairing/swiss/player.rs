//! Section A: what the Dutch system knows of a player.

use std::cmp::{Ordering, Reverse};

use crate::pairing::Seed;
use crate::pairing::results::WIN;
use crate::pairing::scorecard::{Entry, Scorecards};
use crate::rules::Side;

pub struct Player {
    pub seed: Seed,
    /// In half points.
    pub score: u32,
    pub opponents: Vec<Seed>,
    /// In the games that were played, the latest last.
    pub colours: Vec<Side>,
    /// A.6: games with White less games with Black.
    pub colour_difference: i32,
    pub preference: Option<Preference>,
    pub last_float: Option<Float>,
    pub float_before_last: Option<Float>,
    /// A bye or a win by forfeit.
    pub has_unplayed_win: bool,
    pub is_topscorer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preference {
    pub side: Side,
    pub strength: Strength,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

impl Player {
    pub fn new(seed: Seed, scorecards: &Scorecards, is_final_round: bool) -> Player {
        let entries = scorecards.of(seed);
        let score = scorecards.score(seed);
        let games = entries.iter().filter_map(|entry| entry.played());
        let colours: Vec<Side> = games.map(|(_, side)| side).collect();
        let colour_difference = colours.iter().map(|side| side.pick(1, -1)).sum();
        let is_unplayed_win =
            |entry: &Entry| entry.played().is_none() && entry.half_points() == WIN;
        // A.7: over half of what could have been scored, going into the final round.
        let is_topscorer = is_final_round && 2 * score > WIN * scorecards.rounds();
        Player {
            seed,
            score,
            opponents: entries.iter().filter_map(|entry| entry.met()).collect(),
            preference: preference(&colours, colour_difference),
            colours,
            colour_difference,
            last_float: float(scorecards, seed, 1),
            float_before_last: float(scorecards, seed, 2),
            has_unplayed_win: entries.iter().any(is_unplayed_win),
            is_topscorer,
        }
    }

    /// A.2: the lesser ranks higher.
    pub fn order(&self) -> (Reverse<u32>, Seed) {
        (Reverse(self.score), self.seed)
    }
}

/// A.4: meeting a higher score is an upfloat. Meeting a lower, or not playing, is a downfloat.
fn float(scorecards: &Scorecards, seed: Seed, rounds_ago: usize) -> Option<Float> {
    let entries = scorecards.of(seed);
    let earlier_rounds = entries.len().checked_sub(rounds_ago)?;
    let Some((opponent, _)) = entries[earlier_rounds].played() else {
        return Some(Float::Down);
    };
    let score_then = |seed| scorecards.score_after(seed, earlier_rounds);
    match score_then(seed).cmp(&score_then(opponent)) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Less => Some(Float::Up),
        Ordering::Equal => None,
    }
}

/// A.6: a player who has played no game has no preference.
fn preference(colours: &[Side], difference: i32) -> Option<Preference> {
    let last = *colours.last()?;
    let rarer = if difference < 0 {
        Side::White
    } else {
        Side::Black
    };
    let (side, strength) = match difference.abs() {
        2.. => (rarer, Strength::Absolute),
        _ if colours.ends_with(&[last, last]) => (!last, Strength::Absolute),
        1 => (rarer, Strength::Strong),
        _ => (!last, Strength::Mild),
    };
    Some(Preference { side, strength })
}
