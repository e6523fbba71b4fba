//! Joining, following and leaving rooms.

use backon::Retryable;
use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::{RoomId, UserId};
use matrix_sdk::{Client, Room, RoomState};

use super::error::MatrixError;
use super::people::Roster;
use super::retry::{past_rate_limit, retrying};
use super::{bookmarks, rooms};
use crate::model::Event;
use crate::service::{Hub, back_off};

/// Joining goes through other servers, one of which may be gone for good.
const MOST_JOIN_RETRIES: usize = 7;

pub async fn answer_invitation(hub: &Hub, room: &Room, allowed_inviters: &[String]) {
    if room.state() != RoomState::Invited {
        return;
    }
    if !is_welcome(room, allowed_inviters).await {
        leave(room).await.ok();
        return;
    }
    bookmarks::note_new_room(hub, room.room_id()).await;
    let join = || past_rate_limit(|| room.join());
    let joined = join
        .retry(back_off().with_max_times(MOST_JOIN_RETRIES))
        .when(MatrixError::is_transient)
        .await;
    if let Err(error) = joined {
        rooms::warn(room, "a room could not be joined", &error);
    }
}

/// An invitation is taken if its sender is allowed, or its room replaces one of the bot's.
async fn is_welcome(room: &Room, allowed_inviters: &[String]) -> bool {
    if let Ok(invitation) = room.invite_details().await
        && is_allowed(allowed_inviters, &invitation.inviter_id)
    {
        return true;
    }
    let joined = room.client().joined_rooms();
    joined
        .iter()
        .any(|old| rooms::names_as_successor(old, room))
}

/// An entry is a Matrix ID or a server's name. An empty list allows everyone.
fn is_allowed(allowed: &[String], user: &UserId) -> bool {
    let id_without_sigil = &user.as_str()[1..];
    let server = user.server_name().as_str();
    let fits = |entry: &String| {
        let entry = entry.trim().trim_start_matches(['@', '*', ':']);
        entry.eq_ignore_ascii_case(id_without_sigil) || entry.eq_ignore_ascii_case(server)
    };
    allowed.is_empty() || allowed.iter().any(fits)
}

/// Greets a new room, or brings the games over from the room that it replaces. That happens once
/// for each `key`.
pub async fn arrive(hub: &Hub, room: &Room, key: String) {
    let here = rooms::place(room.room_id());
    let before = rooms::predecessor(room).map(|old| rooms::place(old.room_id()));
    hub.with_club_retrying(move |club, now| club.arrive(&here, before.as_ref(), &key, now))
        .await
        .ok();
}

/// Joins the room that replaces this one.
pub async fn follow_upgrade(hub: &Hub, room: &Room, upgrader: &str) {
    let Some(successor) = room.successor_room() else {
        return;
    };
    let successor = successor.room_id;
    let client = room.client();
    if let Some(joined) = rooms::joined(&client, &successor) {
        // The bot joined before it heard of the upgrade.
        if rooms::predecessor(&joined).is_some() {
            arrive(hub, &joined, format!("upgrade {successor}")).await;
        }
        return;
    }
    bookmarks::note_new_room(hub, &successor).await;
    if join_through(&client, &successor, upgrader).await.is_err() {
        await_invitation(hub, room, &successor).await;
    }
}

/// Joins a room by way of a member's server.
async fn join_through(client: &Client, room: &RoomId, member: &str) -> Result<Room, MatrixError> {
    let servers = match UserId::parse(member) {
        Ok(member) => vec![member.server_name().to_owned()],
        Err(_) => Vec::new(),
    };
    past_rate_limit(|| client.join_room_by_id_or_alias(room.into(), &servers)).await
}

/// A private successor refuses the bot, so the room's games wait until it is invited.
async fn await_invitation(hub: &Hub, room: &Room, successor: &RoomId) {
    let old = rooms::place(room.room_id());
    let new = rooms::place(successor);
    // An upgrade usually takes the right to post from all but the moderators.
    if rooms::may_post(room).await {
        let plea = Event::AwaitsInvitation(new.clone());
        hub.say(old.clone(), plea).await;
    }
    hub.with_club_retrying(move |club, now| club.await_invitation(&old, &new, now))
        .await
        .ok();
}

pub async fn leave_if_alone(room: &Room) -> Result<(), MatrixError> {
    // The count costs nothing, but the roster may take a request.
    let seems_alone = room.state() == RoomState::Joined && room.active_members_count() <= 1;
    if seems_alone && Roster::of(room).await?.others() == 0 {
        leave(room).await?;
    }
    Ok(())
}

/// The SDK's own way also leaves whatever room this one claims to replace, which any stranger
/// can claim.
async fn leave(room: &Room) -> Result<(), MatrixError> {
    let client = room.client();
    let request = leave_room::v3::Request::new(room.room_id().to_owned());
    retrying(MatrixError::is_transient, || client.send(request.clone())).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;

    use super::*;

    #[test]
    fn invitations_can_be_limited_by_user_or_server() {
        let allowed = ["@Ann:one.org", "two.org"].map(String::from);
        assert!(is_allowed(&allowed, user_id!("@ann:one.org")));
        assert!(is_allowed(&allowed, user_id!("@bob:two.org")));
        assert!(!is_allowed(&allowed, user_id!("@bob:one.org")));
        assert!(!is_allowed(&allowed, user_id!("@two.org:x.two.org")));
    }
}
