//! Exhaustive search: every move of both sides, with no evaluation, table or pruning that could err.

use crate::rules::{Game, Side, Tree};

/// The moves with which the side to move wins, against any defence, by its own move number `moves` at the latest.
/// The defender's answer to that move counts too, as in Byte a player can be forced to complete the other's stack.
pub fn winning_moves(game: &dyn Game, moves: u32) -> Vec<String> {
    let (mut tree, mut found) = (game.tree(), Vec::new());
    if moves > 0 && game.ending().is_none() {
        for index in 0..tree.expand() {
            if wins_after(&mut *tree, index, game.turn(), 2 * moves - 1) {
                found.push(tree.notation(index));
            }
        }
    }
    found
}

fn wins_after(tree: &mut dyn Tree, index: usize, attacker: Side, plies_left: u32) -> bool {
    tree.descend(index);
    let wins = match tree.ending() {
        Some(ending) => ending.winner == Some(attacker),
        None if plies_left == 0 => false,
        None => {
            let (attacks, mut moves) = (tree.turn() == attacker, 0..tree.expand());
            let mut wins = |index| wins_after(tree, index, attacker, plies_left - 1);
            if attacks {
                moves.any(&mut wins)
            } else {
                moves.all(&mut wins)
            }
        }
    };
    tree.ascend();
    wins
}
