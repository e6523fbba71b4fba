//! Section E: which of a pair has White.

use std::cmp::Ordering;

use super::player::{Player, Strength};
use crate::rules::Side;

/// The colour of the higher ranked player.
pub fn allocate(higher: &Player, lower: &Player) -> Side {
    let (first, second) = match (higher.preference, lower.preference) {
        (Some(first), Some(second)) => (first, second),
        (Some(only), None) => return only.side,
        (None, Some(only)) => return !only.side,
        // E.5: by the pairing number, which counts from 1. The initial colour is White.
        (None, None) if higher.seed.0.is_multiple_of(2) => return Side::White,
        (None, None) => return Side::Black,
    };
    // E.1: both preferences.
    if first.side != second.side {
        return first.side;
    }
    // E.2: the stronger preference, or of two absolute ones, that with the wider difference.
    let mut claim = first.strength.cmp(&second.strength);
    if claim.is_eq() && first.strength == Strength::Absolute {
        claim = higher
            .colour_difference
            .abs()
            .cmp(&lower.colour_difference.abs());
    }
    match claim {
        Ordering::Greater => first.side,
        Ordering::Less => !second.side,
        // E.4, if E.3 does not decide: the preference of the higher ranked.
        Ordering::Equal => alternation(higher, lower).unwrap_or(first.side),
    }
}

/// E.3: the reverse of the last time that their colours differed. Unplayed rounds are skipped.
fn alternation(higher: &Player, lower: &Player) -> Option<Side> {
    let mut latest_first = higher.colours.iter().rev().zip(lower.colours.iter().rev());
    let (&side, _) = latest_first.find(|(one, other)| one != other)?;
    Some(!side)
}
