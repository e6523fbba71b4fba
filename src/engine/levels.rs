//! The eight levels. Each is a number of positions, so it plays alike on any fast enough machine.
//!
//! The low levels err as people do: they look too little ahead, and misjudge what they see. What a
//! deeper look is worth differs from game to game, so each has a staircase of its own.

use std::time::Duration;

use super::Budget;
use crate::model::Level;
use crate::rules::Kind;

/// Leaves a little of the promised two seconds for setting up.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1900);
/// A level that counts nodes still looks at every answer to its move.
const LEAST_DEPTH: u32 = 2;

#[derive(Clone, Copy)]
enum Limit {
    /// So many plies, and no captures beyond them.
    Depth(u32),
    Nodes(u64),
}

use Limit::{Depth, Nodes};

/// Each level's limit and its evaluation noise.
type Staircase = [(Limit, i32); Level::HIGHEST as usize];

/// It takes a win that is one move away, and sees no threat.
const LOWEST: (Limit, i32) = (Depth(1), 1100);
const HIGHEST: (Limit, i32) = (Nodes(1_000_000), 2);

const ATOMS: Staircase = [
    LOWEST,
    (Depth(2), 950),
    (Nodes(110), 440),
    (Nodes(340), 265),
    (Nodes(800), 178),
    (Nodes(2_400), 105),
    (Nodes(14_000), 39),
    HIGHEST,
];
const BYTE: Staircase = [
    LOWEST,
    (Depth(2), 1450),
    (Nodes(40), 850),
    (Nodes(90), 480),
    (Nodes(270), 335),
    (Nodes(750), 195),
    (Nodes(6_000), 55),
    HIGHEST,
];
const GOUNKI: Staircase = [
    LOWEST,
    (Depth(2), 1400),
    (Nodes(40), 700),
    (Nodes(300), 280),
    (Nodes(3_200), 90),
    (Nodes(12_000), 42),
    (Nodes(70_000), 10),
    HIGHEST,
];
/// Also for draughts and for chess's relatives.
const CHESS: Staircase = [
    LOWEST,
    (Nodes(100), 450),
    (Nodes(400), 240),
    (Nodes(1_050), 158),
    (Nodes(3_100), 92),
    (Nodes(12_000), 42),
    (Nodes(70_000), 10),
    HIGHEST,
];

/// `docs/engine.md` says how these were measured.
const CHESS_RATINGS: [u32; Level::HIGHEST as usize] =
    [400, 800, 1150, 1450, 1650, 1900, 2050, 2200];

impl Level {
    /// Games with different seeds go differently.
    pub fn budget(self, kind: Kind, seed: u64) -> Budget {
        let staircase = match kind.family() {
            "atoms" => &ATOMS,
            "byte" => &BYTE,
            "gounki" => &GOUNKI,
            _ => &CHESS,
        };
        let (limit, evaluation_noise) = staircase[self.index()];
        let limits = match limit {
            Depth(depth) => Budget {
                depth: Some(depth),
                least_depth: depth,
                short_sighted: true,
                ..Budget::nodes(0)
            },
            Nodes(nodes) => Budget {
                least_depth: LEAST_DEPTH,
                ..Budget::nodes(nodes)
            },
        };
        Budget {
            time: Some(LONGEST_THOUGHT),
            evaluation_noise,
            seed: fastrand::Rng::with_seed(seed).u64(..),
            ..limits
        }
    }

    /// Roughly, on the scale of Stockfish's `UCI_Elo`.
    pub fn chess_rating(self) -> u32 {
        CHESS_RATINGS[self.index()]
    }

    fn index(self) -> usize {
        usize::from(self.number()) - 1
    }
}
