//! Which lines the search cuts short. How much it can afford to overlook differs from game to game.

use crate::rules::Kind;

#[derive(Clone, Copy)]
pub struct Selectivity {
    /// How many points a side's lead is taken to shrink by in a ply, at most.
    pub safe_lead: i32,
    /// How many points a quiet move is taken to gain in a ply, at most.
    pub quiet_gain: i32,
    /// Next to the horizon, only so many moves are tried.
    pub moves_at_horizon: u32,
    /// How steeply late moves are reduced, in per cent.
    pub reduction: i32,
    pub x: [i32; 5],
}

impl Selectivity {
    pub fn of(_kind: Kind) -> Selectivity {
        Selectivity {
            safe_lead: 80,
            quiet_gain: 90,
            moves_at_horizon: 4,
            reduction: 45,
            x: [0; 5],
        }
    }

    /// The evaluation from which a side is taken to reach `beta` without a search.
    #[inline]
    pub fn safe_from(&self, beta: i32, depth: i32, is_improving: bool) -> i32 {
        beta + self.safe_lead * (2 * depth - i32::from(is_improving)) / 2
    }

    /// The most that a quiet move is expected to bring.
    #[inline]
    pub fn best_after_quiet_move(&self, evaluation: i32, depth: i32) -> i32 {
        evaluation + self.quiet_gain * (depth + 1)
    }

    /// After so many moves the remaining quiet ones are left out.
    #[inline]
    pub fn most_moves(&self, depth: i32, is_improving: bool) -> u32 {
        let further = (depth * depth - 1) as u32;
        (self.moves_at_horizon + further) * (2 + u32::from(is_improving)) / 2
    }

    /// Late quiet moves seldom matter, so they first get a shallower look: the later and deeper, the
    /// more so. In hundredths of a ply.
    #[inline]
    pub fn late_move_reduction(&self, depth: i32, tried: u32) -> i32 {
        const LEAST: i32 = 75;
        let logarithms =
            LOGARITHMS[depth.min(63) as usize] * LOGARITHMS[(tried + 1).min(63) as usize];
        LEAST + (logarithms * self.reduction as f32) as i32
    }
}

static LOGARITHMS: std::sync::LazyLock<[f32; 64]> =
    std::sync::LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));
