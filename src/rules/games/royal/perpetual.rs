//! Who is to blame for a repetition.

use super::game::RoyalGame;
use crate::rules::board::Side;
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{Frame, HistoryRules};

/// Whether every move of a side in this cycle gave check.
pub fn checks_throughout<G: RoyalGame + HistoryRules>(cycle: &[Frame<G>], side: Side) -> bool {
    let boards = cycle[1..].iter().map(|frame| frame.position.board());
    boards
        .filter(|board| board.turn != side)
        .all(|board| board.is_check())
}

/// The loss of the side that offends, unless both do, or neither.
pub fn lone_offender_loses(reason: Reason, offends: impl Fn(Side) -> bool) -> Option<Ending> {
    match Side::BOTH.map(offends) {
        [true, false] => Some(Ending::win(Side::Black, reason)),
        [false, true] => Some(Ending::win(Side::White, reason)),
        _ => None,
    }
}
