//! The amateur's declaration, which ends a game whose king can no longer be mated.

use super::pieces::Role;
use super::position::{Shogi, is_in_enemy_camp};
use crate::rules::board::BySide;
use crate::rules::games::royal::{Man, RoyalGame};

/// Besides the king.
const PIECES_IN_CAMP: usize = 10;
const POINTS_NEEDED: BySide<u8> = BySide([28, 27]);

fn points(role: Role) -> u8 {
    match role.unpromoted() {
        Role::Rook | Role::Bishop => 5,
        _ => 1,
    }
}

impl Shogi {
    /// Whether the side to move has won by entering the enemy's camp.
    #[inline]
    pub(super) fn wins_by_impasse(&self) -> bool {
        let side = self.board.turn;
        let king = Man {
            side,
            role: Role::King,
        };
        let has_entered = self
            .board
            .king(side)
            .is_some_and(|cell| is_in_enemy_camp(king, cell));
        if !has_entered || self.board.is_check() {
            return false;
        }
        let in_camp = || {
            let men = self.board.men_of(side);
            men.filter(|&(cell, man)| man != king && is_in_enemy_camp(man, cell))
        };
        let on_board: u8 = in_camp().map(|(_, man)| points(man.role)).sum();
        let in_hand: u8 = Role::HELD
            .map(|role| self.held(side, role) * points(role))
            .iter()
            .sum();
        in_camp().count() >= PIECES_IN_CAMP && on_board + in_hand >= POINTS_NEEDED[side]
    }
}
