//! An invitation to a game.

use jiff::Timestamp;

use super::{CommunityId, GameId, Opening, Pace, Place, Player, PlayerId};
use crate::rules::{Kind, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub id: GameId,
    pub kind: Kind,
    pub community: CommunityId,
    pub place: Place,
    pub host: Player,
    /// `None` is open to anyone.
    pub guest: Option<Player>,
    /// `None` is drawn by lot.
    pub host_side: Option<Side>,
    pub rated: bool,
    /// It asks for a rated game, but the limits on one pair's rated games leave no room.
    pub is_over_limit: bool,
    pub rematch_of: Option<GameId>,
    pub created_at: Timestamp,
    pub pace: Pace,
    pub opening: Opening,
}

impl Challenge {
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.host).chain(&self.guest)
    }

    pub fn is_from(&self, player: PlayerId) -> bool {
        self.host.id == player
    }

    /// Whether it names this player as its guest.
    pub fn invites(&self, player: PlayerId) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.id == player)
    }

    /// Whether it names no guest, and this player could accept it.
    pub fn is_open_to(&self, player: PlayerId) -> bool {
        self.guest.is_none() && !self.is_from(player)
    }
}
