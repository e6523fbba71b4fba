//! How far each room has been read. That is kept in memory, and stored only when it matters.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use tokio::time::Instant;

use crate::model::{Bookmark, Platform};
use crate::service::Hub;

/// After a stop, at most this much ordinary chat is read a second time.
const LONGEST_UNSTORED: Duration = Duration::from_secs(600);

/// Held by work that goes on beside a room's queue. Meanwhile the stored mark stays before it, in case of a stop.
#[derive(Clone, Default)]
pub struct Unfinished(Arc<()>);

pub struct Mark {
    /// `None` in a room that the bot knows nothing of.
    pub read: Option<Bookmark>,
    pub unfinished: Unfinished,
    /// Something that was meant for the bot has been read since the mark was stored.
    pub must_be_stored: bool,
    stored_at: Instant,
}

pub struct Marks {
    hub: Hub,
    rooms: Mutex<HashMap<OwnedRoomId, Mark>>,
}

impl Marks {
    pub fn new(hub: Hub) -> Marks {
        Marks {
            hub,
            rooms: Mutex::default(),
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<OwnedRoomId, Mark>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A room is read by one task at a time, which puts its mark back.
    pub async fn take(&self, room: &RoomId) -> Mark {
        if let Some(mark) = self.rooms().remove(room) {
            return mark;
        }
        let name = room.to_string();
        let read = self
            .hub
            .insist(move |club, _| club.bookmark(Platform::Matrix, &name))
            .await
            .ok()
            .flatten();
        Mark {
            must_be_stored: read.is_none(),
            read,
            unfinished: Unfinished::default(),
            stored_at: Instant::now(),
        }
    }

    pub async fn put_back(&self, room: &RoomId, mut mark: Mark) {
        let is_due = mark.must_be_stored || mark.stored_at.elapsed() > LONGEST_UNSTORED;
        let is_all_done = Arc::strong_count(&mark.unfinished.0) == 1;
        if is_due
            && is_all_done
            && let Some(bookmark) = mark.read.clone()
        {
            let name = room.to_string();
            self.hub
                .insist(move |club, _| club.set_bookmark(Platform::Matrix, &name, &bookmark))
                .await
                .ok();
            mark.must_be_stored = false;
            mark.stored_at = Instant::now();
        }
        self.rooms().insert(room.to_owned(), mark);
    }

    /// Notes, before the bot joins a room, that it is new, unless it has been there before.
    pub async fn expect(&self, room: &RoomId) {
        let name = room.to_string();
        let noted =
            self.hub.insist(
                move |club, _| match club.bookmark(Platform::Matrix, &name)? {
                    Some(_) => Ok(()),
                    None => club.set_bookmark(Platform::Matrix, &name, &Bookmark::default()),
                },
            );
        noted.await.ok();
    }
}
