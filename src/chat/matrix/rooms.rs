//! Joining, following and leaving rooms.

use std::sync::Arc;

use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::{RoomId, UserId};
use matrix_sdk::{Room, RoomState};

use super::inbox::Inbox;
use super::people::Roster;
use super::trouble::{Trouble, is_rate_limit, retrying};
use crate::model::{Event, Place, Platform};
use crate::service::BackOff;

/// Joining goes through other servers, one of which may be gone for good.
const JOIN_ATTEMPTS: usize = 8;

pub fn place(room: &Room, thread: Option<String>) -> Place {
    place_of(room.room_id(), thread)
}

fn place_of(room: &RoomId, thread: Option<String>) -> Place {
    Place::new(Platform::Matrix, room.to_string(), room.to_string()).in_thread(thread)
}

/// As far as the last sync tells.
pub async fn may_post(room: &Room) -> bool {
    let is_encrypted = room.encryption_state().is_encrypted();
    let kind = if is_encrypted {
        MessageLikeEventType::RoomEncrypted
    } else {
        MessageLikeEventType::RoomMessage
    };
    room.state() == RoomState::Joined
        && room
            .power_levels_or_default()
            .await
            .user_can_send_message(room.own_user_id(), kind)
}

/// The room that this one replaces. Each must name the other, or anyone could claim a room's games.
pub fn predecessor(room: &Room) -> Option<Room> {
    let old = room.client().get_room(&room.predecessor_room()?.room_id)?;
    (old.successor_room()?.room_id == room.room_id()).then_some(old)
}

/// The SDK's own way also leaves whatever room this one claims to replace, which any stranger can claim.
async fn leave(room: &Room) -> Result<(), Trouble> {
    let request = leave_room::v3::Request::new(room.room_id().to_owned());
    retrying(Trouble::may_pass, || room.client().send(request.clone()))
        .await
        .map(drop)
}

/// An entry is a Matrix ID or a server's name. An empty list allows everyone.
fn is_allowed(allowed: &[String], user: &UserId) -> bool {
    let fits = |entry: &String| {
        let entry = entry.trim().trim_start_matches(['@', '*', ':']);
        [&user.as_str()[1..], user.server_name().as_str()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(entry))
    };
    allowed.is_empty() || allowed.iter().any(fits)
}

impl Inbox {
    pub async fn answer_invitation(self: Arc<Self>, room: Room) {
        if room.state() != RoomState::Invited {
            return;
        }
        let inviter = room.invite_details().await.map(|invite| invite.inviter_id);
        let succeeds = |old: &Room| {
            old.successor_room()
                .is_some_and(|next| next.room_id == room.room_id())
        };
        if inviter.is_ok_and(|inviter| is_allowed(&self.settings.invited_by, &inviter))
            || self.client.joined_rooms().iter().any(succeeds)
        {
            self.marks.expect(room.room_id()).await;
            let mut back_off = BackOff::default();
            for _ in 0..JOIN_ATTEMPTS {
                match retrying(is_rate_limit, || room.join()).await {
                    Err(trouble) if trouble.may_pass() => back_off.wait().await,
                    Err(trouble) => {
                        return tracing::warn!(room = %room.room_id(), "a room could not be joined: {trouble}");
                    }
                    Ok(()) => return,
                }
            }
        } else {
            leave(&room).await.ok();
        }
    }

    /// Greets a new room, or brings the games over from the room that it replaces.
    pub async fn arrive(&self, room: &Room, join_event: String) {
        let (here, before) = (
            place(room, None),
            predecessor(room).map(|old| place(&old, None)),
        );
        self.hub
            .insist(move |club, now| club.arrive(&here, before.as_ref(), &join_event, now))
            .await
            .ok();
    }

    /// A private successor refuses the bot. Then its games wait until it is invited.
    pub async fn follow_upgrade(&self, room: &Room, upgrader: &str) {
        let Some(next) = room.successor_room().map(|next| next.room_id) else {
            return;
        };
        if let Some(joined) = self
            .client
            .get_room(&next)
            .filter(|joined| joined.state() == RoomState::Joined)
        {
            // It joined before it heard of the upgrade.
            if predecessor(&joined).is_some() {
                self.arrive(&joined, format!("upgrade {next}")).await;
            }
            return;
        }
        let via = Vec::from_iter(
            UserId::parse(upgrader)
                .ok()
                .map(|user| user.server_name().to_owned()),
        );
        self.marks.expect(&next).await;
        if retrying(is_rate_limit, || {
            self.client.join_room_by_id_or_alias((&*next).into(), &via)
        })
        .await
        .is_ok()
        {
            return;
        }
        let (old, new) = (place(room, None), place_of(&next, None));
        // An upgrade usually takes the right to post from all but the moderators.
        if may_post(room).await {
            self.say(room, Event::AwaitsInvitation(new.clone())).await;
        }
        self.hub
            .insist(move |club, now| club.await_invitation(&old, &new, now))
            .await
            .ok();
    }

    pub async fn leave_if_alone(&self, room: &Room) -> Result<(), Trouble> {
        if room.state() == RoomState::Joined
            && room.active_members_count() <= 1
            && Roster::of(room).await?.others() == 0
        {
            leave(room).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;

    use super::*;

    #[test]
    fn invitations_can_be_limited_by_user_or_server() {
        let allowed = ["@Ann:one.org", "two.org"].map(String::from);
        let users = [
            user_id!("@ann:one.org"),
            user_id!("@bob:two.org"),
            user_id!("@bob:one.org"),
            user_id!("@two.org:x.two.org"),
        ];
        assert_eq!(
            users.map(|user| is_allowed(&allowed, user)),
            [true, true, false, false]
        );
    }
}
