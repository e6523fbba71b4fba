//! Each federation's draws, besides the third repetition. Limits are in plies, two to a move.

use super::Draughts;
use crate::rules::{Reason, Side};

#[derive(Debug, PartialEq, Eq)]
pub enum Federation {
    Fmjd,
    /// The FMJD's section for 64 squares.
    Fmjd64,
    Wcdf,
}

/// From a1 to h8.
const LONG_DIAGONAL: u64 = 0x410_4104_1041;

impl Draughts {
    fn both_have_kings(&self) -> bool {
        self.held.0.iter().all(|held| held & self.kings != 0)
    }

    fn count(&self) -> u32 {
        (self.held.0[0] | self.held.0[1]).count_ones()
    }

    /// The side that has only a king, against at most so many pieces with a king among them.
    fn lone_king_against(&self, most: u32) -> Option<Side> {
        let is_alone = |side: &Side| {
            self.held[*side].is_power_of_two() && self.held[!*side].count_ones() <= most
        };
        Side::BOTH
            .into_iter()
            .find(is_alone)
            .filter(|_| self.both_have_kings())
    }

    fn lone_king_holds_long_diagonal(&self) -> bool {
        self.lone_king_against(3).is_some_and(|side| {
            self.held[side] & LONG_DIAGONAL != 0 && self.held[!side] & LONG_DIAGONAL == 0
        })
    }
}

pub fn prolongs_endgame(position: &Draughts, next: &Draughts) -> [bool; 2] {
    match position.variant.federation {
        _ if !position.both_have_kings() => [false; 2],
        // Neither count starts again when a man moves or a piece is taken.
        Federation::Fmjd => [3, 2].map(|most| position.lone_king_against(most).is_some()),
        Federation::Fmjd64 => {
            let forces = |position: &Draughts| (position.count(), position.kings.count_ones());
            [
                forces(position) == forces(next),
                position.lone_king_holds_long_diagonal() && next.lone_king_holds_long_diagonal(),
            ]
        }
        Federation::Wcdf => [false; 2],
    }
}

pub fn overdue(position: &Draughts, quiet: u16, [first, second]: [u16; 2]) -> Option<Reason> {
    let (most_quiet, is_long) = match position.variant.federation {
        Federation::Fmjd => (50, first >= 32 || second >= 10),
        Federation::Fmjd64 if first < 10 && second < 10 => (30, false),
        Federation::Fmjd64 => {
            let most = match position.count() {
                ..=3 => 10,
                4..=5 => 60,
                6..=7 => 120,
                _ => u16::MAX,
            };
            (30, first >= most || second >= 10)
        }
        Federation::Wcdf => (80, false),
    };
    (quiet >= most_quiet)
        .then_some(Reason::OnlyKings)
        .or(is_long.then_some(Reason::LongEndgame))
}
