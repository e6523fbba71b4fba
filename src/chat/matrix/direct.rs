//! Rooms in which the bot and one person are in private.

use std::time::Duration;

use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::room::history_visibility::HistoryVisibility;
use matrix_sdk::ruma::events::room::join_rules::JoinRule;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::{Client, Room};
use tokio::sync::Mutex;

use super::error::MatrixError;
use super::people::Roster;
use super::retry::past_rate_limit;
use crate::model::Readers;

const LONGEST_WAIT_FOR_SYNC: Duration = Duration::from_secs(30);
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// A room is the user's alone if nobody else is in it, can join it unasked or can read it from
/// outside.
pub async fn readers(room: &Room, user: &str) -> Result<Readers, MatrixError> {
    let the_user_and_the_bot = 2;
    // The count comes first, since every line of chat in a large room is asked about.
    let is_private = room.active_members_count() <= the_user_and_the_bot
        && room.join_rule() == Some(JoinRule::Invite)
        && room.history_visibility_or_default() != HistoryVisibility::WorldReadable
        && Roster::of(room).await?.is_alone_with(user);
    Ok(if is_private {
        Readers::OnePerson
    } else {
        Readers::Others
    })
}

/// The bot makes no rooms but direct ones.
pub fn is_made_by_bot(room: &Room) -> bool {
    let creators = room.creators().unwrap_or_default();
    creators.iter().any(|creator| creator == room.own_user_id())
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

    /// A direct room that the person has joined.
    pub async fn joined_by(&self, user: &UserId) -> Result<Option<Room>, MatrixError> {
        self.find(user, MembershipState::Join).await
    }

    /// A direct room with the person. If they are in none, they are invited to one.
    pub async fn open(&self, user: &UserId) -> Result<Room, MatrixError> {
        if let Some(room) = self.joined_by(user).await? {
            return Ok(room);
        }
        let _making = self.making.lock().await;
        for membership in [MembershipState::Invite, MembershipState::Join] {
            if let Some(room) = self.find(user, membership).await? {
                return Ok(room);
            }
        }
        let room = past_rate_limit(|| self.client.create_dm(user)).await?;
        // Until a sync has brought the invitation, a message would be encrypted for nobody.
        let synced = tokio::time::timeout(LONGEST_WAIT_FOR_SYNC, wait_for_member(&room, user));
        let Ok(outcome) = synced.await else {
            let why = "a new room has not come in a sync";
            return Err(MatrixError::Unreachable(why.to_owned()));
        };
        outcome?;
        Ok(room)
    }

    /// A direct room in which the person has this membership.
    async fn find(
        &self,
        user: &UserId,
        membership: MembershipState,
    ) -> Result<Option<Room>, MatrixError> {
        for room in self.client.joined_rooms() {
            // A group that is down to two is not direct: others may come.
            let is_direct = room.direct_targets_length() > 0 || is_made_by_bot(&room);
            if !is_direct || room.successor_room().is_some() {
                continue;
            }
            let member = room.get_member(user).await?;
            if member.is_none_or(|member| *member.membership() != membership) {
                continue;
            }
            if readers(&room, user.as_str()).await? == Readers::OnePerson {
                return Ok(Some(room));
            }
        }
        Ok(None)
    }
}

async fn wait_for_member(room: &Room, user: &UserId) -> Result<(), MatrixError> {
    while room.get_member_no_sync(user).await?.is_none() {
        tokio::time::sleep(PAUSE_BETWEEN_LOOKS).await;
    }
    Ok(())
}
