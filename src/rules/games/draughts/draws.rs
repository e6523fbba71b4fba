//! Each federation's draws. Limits are in plies, two to a move.

use super::setup::{Draughts, Move};
use super::variant::Federation;
use crate::rules::board::Side;
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{History, HistoryRules, Repetition};

/// From a1 to h8.
const LONG_DIAGONAL: u64 = 0x410_4104_1041;

/// FMJD: a lone king against at most three pieces, and against at most two.
const MOST_AGAINST_THREE: u16 = 32;
const MOST_AGAINST_TWO: u16 = 10;
/// FMJD-64: a lone king that holds the long diagonal against at most three pieces.
const MOST_ON_LONG_DIAGONAL: u16 = 10;
/// FMJD-64: the shortest of the limits on play without a capture or a new king.
const FEWEST_WITH_SAME_FORCES: u16 = 10;

/// For how many plies in a row each kind of endgame has stood. In all of them both sides have a
/// king.
#[derive(Clone, Copy, Default)]
pub struct EndgamePlies {
    against_three: u16,
    against_two: u16,
    with_same_forces: u16,
    on_long_diagonal: u16,
}

impl Federation {
    /// How long only kings may move without a capture.
    fn most_quiet_plies(&self) -> u16 {
        match self {
            Federation::Fmjd => 50,
            Federation::Fmjd64 => 30,
            Federation::Wcdf => 80,
        }
    }
}

impl Draughts {
    #[inline]
    fn both_have_kings(&self) -> bool {
        self.held.0.iter().all(|held| held & self.kings != 0)
    }

    /// The side that has only a king, against at most so many pieces with a king among them.
    fn lone_king_against(&self, most: u32) -> Option<Side> {
        if !self.both_have_kings() {
            return None;
        }
        let is_alone = |side: Side| self.held[side].is_power_of_two();
        let faces_few = |side: Side| self.held[!side].count_ones() <= most;
        Side::BOTH
            .into_iter()
            .find(|&side| is_alone(side) && faces_few(side))
    }

    fn lone_king_holds_long_diagonal(&self) -> bool {
        let Some(side) = self.lone_king_against(3) else {
            return false;
        };
        self.held[side] & LONG_DIAGONAL != 0 && self.held[!side] & LONG_DIAGONAL == 0
    }

    fn has_same_forces_as(&self, other: &Draughts) -> bool {
        self.occupied().count_ones() == other.occupied().count_ones()
            && self.kings.count_ones() == other.kings.count_ones()
    }

    /// FMJD-64: how long play may go on without a capture or a new king.
    fn most_with_same_forces(&self) -> u16 {
        match self.occupied().count_ones() {
            ..=3 => FEWEST_WITH_SAME_FORCES,
            4..=5 => 60,
            6..=7 => 120,
            _ => u16::MAX,
        }
    }

    #[inline]
    fn is_long_endgame(&self, plies: EndgamePlies) -> bool {
        // The first test spares most positions the count of their pieces.
        let has_same_forces_too_long = plies.with_same_forces >= FEWEST_WITH_SAME_FORCES
            && plies.with_same_forces >= self.most_with_same_forces();
        has_same_forces_too_long
            || plies.against_three >= MOST_AGAINST_THREE
            || plies.against_two >= MOST_AGAINST_TWO
            || plies.on_long_diagonal >= MOST_ON_LONG_DIAGONAL
    }
}

impl HistoryRules for Draughts {
    type Counters = EndgamePlies;

    const REPETITION: Repetition<Draughts> = Repetition::THREEFOLD_DRAW;
    const ENDINGS_ARE_CLAIMED: bool = true;

    #[inline]
    fn is_quiet(&self, legal: Move, _: &Draughts) -> bool {
        !legal.is_capture() && self.is_king(legal.from)
    }

    #[inline]
    fn count(&self, before: EndgamePlies, _: Move, next: &Draughts) -> EndgamePlies {
        let mut plies = EndgamePlies::default();
        if !self.both_have_kings() {
            return plies;
        }
        match self.variant.federation {
            // Neither count starts again when a man moves or a piece is taken.
            Federation::Fmjd => {
                if self.lone_king_against(3).is_some() {
                    plies.against_three = before.against_three + 1;
                }
                if self.lone_king_against(2).is_some() {
                    plies.against_two = before.against_two + 1;
                }
            }
            Federation::Fmjd64 => {
                if self.has_same_forces_as(next) {
                    plies.with_same_forces = before.with_same_forces + 1;
                }
                if self.lone_king_holds_long_diagonal() && next.lone_king_holds_long_diagonal() {
                    plies.on_long_diagonal = before.on_long_diagonal + 1;
                }
            }
            Federation::Wcdf => {}
        }
        plies
    }

    #[inline]
    fn judge(history: &History<Draughts>) -> Option<Ending> {
        let last = history.last();
        if last.quiet_plies >= last.position.variant.federation.most_quiet_plies() {
            return Some(Ending::draw(Reason::OnlyKings));
        }
        let is_long = last.position.is_long_endgame(last.counters);
        is_long.then_some(Ending::draw(Reason::LongEndgame))
    }
}
