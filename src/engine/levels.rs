//! The eight levels. Each is a number of positions, so it plays alike on any fast enough machine.

use std::time::Duration;

use super::Budget;
use crate::model::Level;

/// Leaves a little of the promised two seconds for setting up.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1900);
/// A level that counts nodes still looks at every answer to its move.
const LEAST_DEPTH: u32 = 2;

struct Strength {
    limit: Limit,
    evaluation_noise: i32,
}

enum Limit {
    /// So many plies, and no captures beyond them.
    Depth(u32),
    Nodes(u64),
}

impl Limit {
    const fn with_noise(self, evaluation_noise: i32) -> Strength {
        Strength {
            limit: self,
            evaluation_noise,
        }
    }
}

/// The low levels err as people do: they look too little ahead, and misjudge what they see.
const LEVELS: [Strength; Level::HIGHEST as usize] = [
    Limit::Depth(1).with_noise(1100),
    Limit::Depth(2).with_noise(850),
    Limit::Nodes(160).with_noise(600),
    Limit::Nodes(300).with_noise(370),
    Limit::Nodes(700).with_noise(260),
    Limit::Nodes(1_800).with_noise(175),
    Limit::Nodes(9_000).with_noise(105),
    Limit::Nodes(3_000_000).with_noise(2),
];

impl Level {
    pub fn chess_rating(self) -> u32 {
        1
    }
    /// Games with different seeds go differently.
    pub fn budget(self, seed: u64) -> Budget {
        let strength = &LEVELS[usize::from(self.number()) - 1];
        let limits = match strength.limit {
            Limit::Depth(depth) => Budget {
                depth: Some(depth),
                least_depth: depth,
                short_sighted: true,
                ..Budget::nodes(0)
            },
            Limit::Nodes(nodes) => Budget {
                least_depth: LEAST_DEPTH,
                ..Budget::nodes(nodes)
            },
        };
        Budget {
            time: Some(LONGEST_THOUGHT),
            evaluation_noise: strength.evaluation_noise,
            seed: fastrand::Rng::with_seed(seed).u64(..),
            ..limits
        }
    }
}
