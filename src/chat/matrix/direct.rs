//! Rooms in which the bot and one person are in private.

use std::time::Duration;

use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::room::history_visibility::HistoryVisibility;
use matrix_sdk::ruma::events::room::join_rules::JoinRule;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::{Client, Room};
use tokio::sync::Mutex;

use super::people::Roster;
use super::trouble::{Trouble, is_rate_limit, retrying};

const LONGEST_WAIT_FOR_SYNC: Duration = Duration::from_secs(30);

/// Whether nobody else is in the room, can join it unasked or can read it from outside.
pub fn is_private(room: &Room, roster: &Roster, user: &str) -> bool {
    roster.is_alone_with(user)
        && room.join_rule() == Some(JoinRule::Invite)
        && room.history_visibility_or_default() != HistoryVisibility::WorldReadable
}

/// The bot makes no rooms but direct ones.
pub fn is_own_making(room: &Room) -> bool {
    room.creators()
        .is_some_and(|creators| creators.iter().any(|creator| creator == room.own_user_id()))
}

pub struct DirectRooms {
    client: Client,
    /// Held while a room is made, so that two messages to one person do not make two.
    making: Mutex<()>,
}

impl DirectRooms {
    pub fn new(client: Client) -> DirectRooms {
        DirectRooms {
            client,
            making: Mutex::new(()),
        }
    }

    /// A direct room in which the person has this membership. A group that is down to two is none: others may come.
    async fn find(
        &self,
        user: &UserId,
        membership: MembershipState,
    ) -> Result<Option<Room>, Trouble> {
        for room in self.client.joined_rooms() {
            let is_direct = room.direct_targets_length() > 0 || is_own_making(&room);
            if is_direct
                && room.successor_room().is_none()
                && room
                    .get_member(user)
                    .await?
                    .is_some_and(|member| *member.membership() == membership)
                && is_private(&room, &Roster::of(&room).await?, user.as_str())
            {
                return Ok(Some(room));
            }
        }
        Ok(None)
    }

    /// One that the person has joined.
    pub async fn joined_by(&self, user: &UserId) -> Result<Option<Room>, Trouble> {
        self.find(user, MembershipState::Join).await
    }

    /// If the person is in none, they are invited to one.
    pub async fn open(&self, user: &UserId) -> Result<Room, Trouble> {
        if let Some(room) = self.joined_by(user).await? {
            return Ok(room);
        }
        let _making = self.making.lock().await;
        for membership in [MembershipState::Invite, MembershipState::Join] {
            if let Some(room) = self.find(user, membership).await? {
                return Ok(room);
            }
        }
        let room = retrying(is_rate_limit, || self.client.create_dm(user)).await?;
        // Until a sync has brought the invitation, a message would be encrypted for nobody.
        let is_known = async {
            while room.get_member_no_sync(user).await?.is_none() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            Ok(())
        };
        let late = || {
            Err(Trouble::Unreachable(
                "a new room has not come in a sync".to_owned(),
            ))
        };
        tokio::time::timeout(LONGEST_WAIT_FOR_SYNC, is_known)
            .await
            .unwrap_or_else(|_| late())?;
        Ok(room)
    }
}
