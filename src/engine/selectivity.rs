//! How much the search dares to overlook. Scores are log odds in every game, so one set of margins
//! serves all.

use std::sync::LazyLock;

/// How many points a side's lead is taken to shrink by in a ply, at most.
const SAFE_LEAD: i32 = 80;
/// How many points a quiet move is taken to gain in a ply, at most.
const QUIET_GAIN: i32 = 90;
/// Next to the horizon, only so many moves are tried.
const MOVES_AT_HORIZON: u32 = 4;

/// Reductions are added up in hundredths of a ply.
pub const PLY: i32 = 100;
const LEAST_REDUCTION: i32 = 75;
const REDUCTION_SLOPE: f32 = 45.0;

/// The evaluation from which a side is taken to reach `beta` without a search.
#[inline]
pub fn safe_from(beta: i32, depth: i32, is_improving: bool) -> i32 {
    let lead = SAFE_LEAD * depth;
    beta + if is_improving {
        lead - SAFE_LEAD / 2
    } else {
        lead
    }
}

/// The most that a quiet move is expected to bring.
#[inline]
pub fn best_after_quiet_move(evaluation: i32, depth: i32) -> i32 {
    evaluation + QUIET_GAIN * (depth + 1)
}

/// After so many moves the remaining quiet ones are left out.
#[inline]
pub fn most_moves(depth: i32, is_improving: bool) -> u32 {
    let moves = MOVES_AT_HORIZON + (depth * depth - 1) as u32;
    if is_improving {
        moves + moves / 2
    } else {
        moves
    }
}

/// Late quiet moves seldom matter, so they first get a shallower look: the later and deeper, the
/// more so.
#[inline]
pub fn late_move_reduction(depth: i32, tried: u32) -> i32 {
    const LARGEST: usize = 63;
    static LOGARITHMS: LazyLock<[f32; LARGEST + 1]> =
        LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));
    let logarithm = |number: usize| LOGARITHMS[number.min(LARGEST)];
    let lateness = logarithm(depth as usize) * logarithm(tried as usize + 1);
    LEAST_REDUCTION + (lateness * REDUCTION_SLOPE) as i32
}
