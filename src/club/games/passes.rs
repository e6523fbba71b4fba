//! Passes, which the club plays for a side that has nothing else.

use crate::rules::{Action, Game};

pub fn forced_pass(board: &dyn Game) -> Option<String> {
    if board.perft(1) != 1 {
        return None;
    }
    let only = board.moves().pop()?;
    (only.action == Action::Pass).then_some(only.notation)
}
