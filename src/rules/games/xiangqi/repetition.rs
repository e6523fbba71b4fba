//! Perpetual check and perpetual chase, which lose where any other repetition is drawn.

use super::pieces::{RIVER_BANK, Role};
use crate::rules::board::Side;
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{
    Board, Cell, Cells, Man, Move, RoyalGame, checks_throughout, lone_offender_loses,
};
use crate::rules::history::{Frame, HistoryRules};

pub fn verdict<G: RoyalGame<Role = Role> + HistoryRules>(cycle: &[Frame<G>]) -> Option<Ending> {
    let checks = |side| checks_throughout(cycle, side);
    let loss = if Side::BOTH.into_iter().any(checks) {
        lone_offender_loses(Reason::PerpetualCheck, checks)
    } else {
        lone_offender_loses(Reason::PerpetualChase, |side| {
            chases_throughout(cycle, side)
        })
    };
    loss.or(Some(Ending::draw(Reason::Repetition)))
}

/// Whether every move of a side in this cycle chased one and the same piece.
fn chases_throughout<G: RoyalGame<Role = Role> + HistoryRules>(
    cycle: &[Frame<G>],
    side: Side,
) -> bool {
    let mut quarry = cycle[0].position.board().cells_of(!side);
    for (before, after) in cycle.iter().zip(&cycle[1..]) {
        let Some(Move::Step { from, to, .. }) = after.last_move else {
            return false;
        };
        if before.position.board().turn == side {
            quarry = quarry & chased_by(before.position.board(), from, to);
        } else if quarry.has(from) {
            quarry = (quarry - from.alone()) | to.alone();
        }
        if quarry.is_empty() {
            return false;
        }
    }
    true
}

/// The pieces that a step chases: by a new attack, direct or uncovered.
fn chased_by(before: &Board<Role>, from: Cell, to: Cell) -> Cells {
    let after = before.after(Move::step(from, to));
    let mut chased = Cells::NONE;
    for (cell, attacker) in after.men_of(before.turn) {
        if matches!(attacker.role, Role::General | Role::Soldier) {
            continue;
        }
        let stood_on = if cell == to { from } else { cell };
        let newly_reached = after.targets(attacker, cell) - before.targets(attacker, stood_on);
        for (target, victim) in after.men_in(newly_reached) {
            if is_chase(&after, (cell, attacker), (target, victim)) {
                chased |= target.alone();
            }
        }
    }
    chased
}

/// Whether an attack is a chase. The victim's side is to move.
fn is_chase(
    board: &Board<Role>,
    (from, attacker): (Cell, Man<Role>),
    (to, victim): (Cell, Man<Role>),
) -> bool {
    use Role::*;
    match (attacker.role, victim.role) {
        (_, General) => false,
        (_, Soldier) if victim.view_of(to).rank <= RIVER_BANK => false,
        (Horse | Cannon, Chariot) | (Advisor | Elephant, Chariot | Horse | Cannon) => true,
        _ if attacker.role == victim.role && can_take(board, to.alone(), from) => false,
        _ => {
            let mut taken = board.clone();
            taken.step(from, to, false);
            !can_take(&taken, taken.cells_of(victim.side), to)
        }
    }
}

/// Whether one of these men of the side to move may take on a cell.
fn can_take(board: &Board<Role>, takers: Cells, cell: Cell) -> bool {
    board
        .safe_steps()
        .any(|(_, from, targets)| takers.has(from) && targets.has(cell))
}
