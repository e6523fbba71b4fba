//! An edit, as the message that it makes of its original.

use matrix_sdk::Room;
use matrix_sdk::ruma::EventId;

use super::events::{EventKind, RawEvent, RoomEvent};

/// The original with the edit's text and id. It keeps its thread and what it replies to, which an
/// edit does not repeat. `None` if the original is someone else's, or cannot be read.
pub async fn apply(room: &Room, edit: &RoomEvent, original: &str, text: &str) -> Option<RoomEvent> {
    let original = <&EventId>::try_from(original).ok()?;
    let fetched = room.event(original, None).await.ok()?;
    let mut event = RawEvent::from(&fetched).read(room.own_user_id().as_str())?;
    let EventKind::Message(message) = &mut event.kind else {
        return None;
    };
    // A change that leaves the words alone asks for nothing new.
    if event.sender != edit.sender || message.text == text {
        return None;
    }
    text.clone_into(&mut message.text);
    event.id.clone_from(&edit.id);
    event.is_edited = false;
    Some(event)
}
