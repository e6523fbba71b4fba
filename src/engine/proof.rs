//! Exhaustive search: every move of both sides, with no evaluation, table or pruning that could
//! err.

use crate::rules::{Game, Side, Tree};

/// The moves with which the side to move wins, against any defence, by its own move number `moves`
/// at the latest. The defender's answer to that move counts too, as in Byte a player can be forced
/// to complete the other's stack.
pub fn winning_moves(game: &dyn Game, moves: u32) -> Vec<String> {
    let mut found = Vec::new();
    if moves == 0 || game.ending().is_some() {
        return found;
    }
    let mut tree = game.tree();
    for index in 0..tree.expand() {
        if wins_after(&mut *tree, index, game.turn(), 2 * moves - 1) {
            found.push(tree.notation(index));
        }
    }
    found
}

fn wins_after(tree: &mut dyn Tree, index: usize, attacker: Side, plies_left: u32) -> bool {
    tree.descend(index);
    let wins = wins(tree, attacker, plies_left);
    tree.ascend();
    wins
}

fn wins(tree: &mut dyn Tree, attacker: Side, plies_left: u32) -> bool {
    if let Some(ending) = tree.ending() {
        return ending.winner == Some(attacker);
    }
    if plies_left == 0 {
        return false;
    }
    let is_attackers_turn = tree.turn() == attacker;
    let mut moves = 0..tree.expand();
    let leads_to_win = |index| wins_after(tree, index, attacker, plies_left - 1);
    if is_attackers_turn {
        moves.any(leads_to_win)
    } else {
        moves.all(leads_to_win)
    }
}
