//! Goes through what was said in a room, in order and once.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::{Client, Room, RoomState};
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::history::{Since, Sorted, Unread, as_json};
use super::marks::{Mark, Marks, Unfinished};
use super::reading::{Heard, What};
use super::trouble::Trouble;
use super::{direct, rooms};
use crate::config;
use crate::model::{Bookmark, Event, Platform, Refusal};
use crate::service::{BackOff, Hub};

/// How long after a sync its room waits for the key to a message, and how long that message alone waits.
const ROOMS_KEY_PATIENCE: Duration = Duration::from_secs(2);
const KEY_PATIENCE: Duration = Duration::from_secs(20);
/// How long a room waits for a part of it that the homeserver refuses, or fails to give, before it goes on without.
const REFUSED_GAP_PATIENCE: Duration = Duration::from_secs(120);
const FAILED_GAP_PATIENCE: Duration = Duration::from_secs(3600);
const LONGEST_GAP_PAUSE: Duration = Duration::from_secs(2);
const ROOMS_FETCHED_AT_ONCE: usize = 8;

/// What one sync says about a room.
pub struct Batch {
    /// The new events, if none is missing.
    pub whole: Option<Vec<TimelineEvent>>,
    pub until: String,
    pub is_first: bool,
    pub arrived: Instant,
}

pub struct Inbox {
    pub(super) client: Client,
    pub(super) hub: Hub,
    pub(super) settings: config::Matrix,
    pub(super) marks: Marks,
    fetching: Semaphore,
    /// For each room and person: a complaint that nobody asked for is made at most once a minute.
    complaints: DefaultKeyedRateLimiter<(String, String)>,
}

impl Inbox {
    pub fn new(client: Client, hub: Hub, settings: config::Matrix) -> Inbox {
        Inbox {
            client,
            marks: Marks::new(hub.clone()),
            hub,
            settings,
            fetching: Semaphore::new(ROOMS_FETCHED_AT_ONCE),
            complaints: RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)),
        }
    }

    /// The room's later batches wait for this one, so its mark never passes a gap in silence.
    pub async fn read(self: Arc<Self>, room: Room, batch: Batch) {
        if batch.whole.as_ref().is_some_and(Vec::is_empty) {
            return;
        }
        let mut mark = self.marks.take(room.room_id()).await;
        let mut back_off = BackOff::up_to(LONGEST_GAP_PAUSE);
        while let Err(trouble) = self.try_to_read(&room, &batch, &mut mark).await {
            if room.state() != RoomState::Joined {
                break;
            }
            if back_off.is_first_failure() {
                tracing::warn!(room = %room.room_id(), "a room could not be read, and will be tried again: {trouble}");
            }
            // A move may lie in the gap.
            self.hub.went_down(Platform::Matrix).await;
            let patience = if trouble.may_pass() {
                FAILED_GAP_PATIENCE
            } else {
                REFUSED_GAP_PATIENCE
            };
            if batch.arrived.elapsed() > patience {
                self.say(&room, Event::Refused(Refusal::Missed)).await;
                break;
            }
            back_off.wait().await;
        }
        self.marks.put_back(room.room_id(), mark).await;
    }

    async fn try_to_read(
        self: &Arc<Self>,
        room: &Room,
        batch: &Batch,
        mark: &mut Mark,
    ) -> Result<(), Trouble> {
        let unread = self.unread(room, batch, mark).await?;
        let newest = unread.newest.clone();
        let Sorted { to_act_on, missed } = unread.sorted();
        let mut may_be_alone = batch.is_first;
        for heard in to_act_on {
            // In a room that the bot has made, its own join comes before the invitation.
            may_be_alone |= heard.what == What::Departure
                || heard.what == What::OwnJoin && !direct::is_own_making(room);
            mark.must_be_stored |= self
                .take_in(room, heard, batch.arrived, &mark.unfinished)
                .await?;
        }
        if self.holds_command(room, &missed).await {
            self.say(room, Event::Refused(Refusal::Missed)).await;
        }
        mark.read = newest.or(mark.read.take());
        if may_be_alone && let Err(trouble) = self.leave_if_alone(room).await {
            tracing::warn!(room = %room.room_id(), "an empty room could not be left: {trouble}");
        }
        Ok(())
    }

    async fn unread(&self, room: &Room, batch: &Batch, mark: &Mark) -> Result<Unread, Trouble> {
        let since = match &mark.read {
            Some(bookmark) if *bookmark != Bookmark::default() => Since::Bookmark(bookmark.clone()),
            None if batch.is_first => Since::LastAnswer,
            _ if rooms::predecessor(room).is_some() => Since::Creation,
            _ => Since::Invitation,
        };
        let synced = batch
            .whole
            .as_ref()
            .map(|events| Unread::among(events, room, since.clone()));
        match synced {
            // A sync need not show what came before the bot's join.
            Some(unread) if !unread.has_own_join() => Ok(unread),
            _ => {
                let _turn = self.fetching.acquire().await;
                Unread::fetch(room, &batch.until, since).await
            }
        }
    }

    /// Returns whether it may have been meant for the bot. A message whose key is late holds up no other for long.
    async fn take_in(
        self: &Arc<Self>,
        room: &Room,
        heard: Heard,
        arrived: Instant,
        unfinished: &Unfinished,
    ) -> Result<bool, Trouble> {
        let Some(heard) = unseal(room, heard, arrived + ROOMS_KEY_PATIENCE).await else {
            return Ok(false);
        };
        let What::Sealed(_) = heard.what else {
            return self.act_on(room, heard, unfinished).await;
        };
        let (inbox, room, unfinished) = (Arc::clone(self), room.clone(), unfinished.clone());
        tokio::spawn(async move {
            if let Some(heard) = unseal(&room, heard, Instant::now() + KEY_PATIENCE).await
                && let Err(trouble) = inbox.act_on(&room, heard, &unfinished).await
            {
                tracing::warn!(room = %room.room_id(), "a message could not be read: {trouble}");
            }
        });
        Ok(true)
    }

    pub(super) async fn say(&self, room: &Room, event: Event) {
        let place = rooms::place(room, None);
        self.hub
            .insist(move |club, now| club.say(&place, event.clone(), now))
            .await
            .ok();
    }

    pub(super) fn may_complain(&self, room: &Room, sender: &str) -> bool {
        self.complaints.retain_recent();
        self.complaints
            .check_key(&(room.room_id().to_string(), sender.to_owned()))
            .is_ok()
    }
}

/// Waits for the key to a sealed message, which the sync loop meanwhile receives. Past `due` it stays sealed.
async fn unseal(room: &Room, heard: Heard, due: Instant) -> Option<Heard> {
    let What::Sealed(event) = &heard.what else {
        return Some(heard);
    };
    let sealed = Raw::<Value>::new(event).ok()?.cast_unchecked();
    loop {
        if let Some(opened) = room
            .decrypt_event(&sealed, None)
            .await
            .ok()
            .filter(|event| !event.kind.is_utd())
        {
            let opened = Heard::read(&as_json(opened.raw()), room.own_user_id().as_str())?;
            return Some(Heard {
                is_edited: heard.is_edited,
                ..opened
            });
        }
        if Instant::now() >= due {
            return Some(heard);
        }
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}
