//! What the shared code asks of a game's position.

use std::hash::{Hash, Hasher};

use super::board::Board;
use super::moves::Move;
use super::roles::Roles;
use crate::rules::board::Side;
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

pub trait RoyalGame: Position<Move = Move<Self::Role>> {
    type Role: Roles;

    fn board(&self) -> &Board<Self::Role>;

    /// The position as if the side to move had done nothing, for the search to try.
    fn with_turn_given_away(&self) -> Option<Self>;

    /// How many men of a role a side has in hand.
    #[inline]
    fn held(&self, _side: Side, _role: Self::Role) -> u8 {
        0
    }

    /// Gives each legal move but the drops.
    #[inline]
    fn each_move_on_board(&self, visit: impl FnMut(Self::Move)) {
        self.each_move(visit);
    }

    /// The rule of this game's own that a move breaks. For a step, the shared rules have been
    /// checked.
    fn objection(&self, wished: Self::Move) -> Option<Fault>;
}

/// What a position carries without being another position for it, such as the number of its move.
#[derive(Clone, Copy, Default)]
pub struct Aside<T>(pub T);

impl<T> PartialEq for Aside<T> {
    fn eq(&self, _: &Aside<T>) -> bool {
        true
    }
}

impl<T> Eq for Aside<T> {}

impl<T> Hash for Aside<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
