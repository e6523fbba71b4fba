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

/// Work that goes on beside a room's queue holds a clone of this. Meanwhile the stored bookmark
/// stays before that work, in case of a stop.
#[derive(Clone, Default)]
pub struct BookmarkGuard(Arc<()>);

impl BookmarkGuard {
    fn is_held_elsewhere(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

pub struct ReadPosition {
    /// `None` in a room that the bot knows nothing of.
    pub bookmark: Option<Bookmark>,
    pub guard: BookmarkGuard,
    /// Something that was meant for the bot has been read since the bookmark was stored.
    pub must_be_stored: bool,
    stored_at: Instant,
}

impl ReadPosition {
    fn is_due_to_be_stored(&self) -> bool {
        let is_due = self.must_be_stored || self.stored_at.elapsed() > LONGEST_UNSTORED;
        is_due && !self.guard.is_held_elsewhere()
    }
}

pub struct ReadPositions {
    hub: Hub,
    by_room: Mutex<HashMap<OwnedRoomId, ReadPosition>>,
}

impl ReadPositions {
    pub fn new(hub: Hub) -> ReadPositions {
        ReadPositions {
            hub,
            by_room: Mutex::default(),
        }
    }

    /// A room is read by one task at a time, which puts its position back.
    pub async fn take(&self, room: &RoomId) -> ReadPosition {
        if let Some(position) = self.by_room().remove(room) {
            return position;
        }
        let bookmark = self.load(room).await;
        ReadPosition {
            must_be_stored: bookmark.is_none(),
            bookmark,
            guard: BookmarkGuard::default(),
            stored_at: Instant::now(),
        }
    }

    pub async fn put_back(&self, room: &RoomId, mut position: ReadPosition) {
        if position.is_due_to_be_stored()
            && let Some(bookmark) = position.bookmark.clone()
        {
            self.store(room, bookmark).await;
            position.must_be_stored = false;
            position.stored_at = Instant::now();
        }
        self.by_room().insert(room.to_owned(), position);
    }

    fn by_room(&self) -> MutexGuard<'_, HashMap<OwnedRoomId, ReadPosition>> {
        self.by_room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn load(&self, room: &RoomId) -> Option<Bookmark> {
        let room = room.to_string();
        self.hub
            .with_club_retrying(move |club, _| club.bookmark(Platform::Matrix, &room))
            .await
            .ok()?
    }

    async fn store(&self, room: &RoomId, bookmark: Bookmark) {
        let room = room.to_string();
        self.hub
            .with_club_retrying(move |club, _| {
                club.set_bookmark(Platform::Matrix, &room, &bookmark)
            })
            .await
            .ok();
    }
}

/// Gives a room that the bot is about to join an empty bookmark, unless it has been there before.
/// That tells a new room from one that some other database has read.
pub async fn note_new_room(hub: &Hub, room: &RoomId) {
    let room = room.to_string();
    let noting = hub.with_club_retrying(move |club, _| {
        if club.bookmark(Platform::Matrix, &room)?.is_none() {
            club.set_bookmark(Platform::Matrix, &room, &Bookmark::default())?;
        }
        Ok(())
    });
    noting.await.ok();
}
