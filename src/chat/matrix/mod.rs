//! Matrix: `!commands`, replies and reactions in, messages out, encrypted where the room is.

mod courier;
mod direct;
mod files;
mod history;
mod inbox;
mod marks;
mod markup;
mod pacing;
mod people;
mod reading;
mod requests;
mod rooms;
mod session;
mod signing;
mod trouble;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use inbox::{Batch, Inbox};
use matrix_sdk::Client;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::api::client::filter::FilterDefinition;
use matrix_sdk::sync::SyncResponse;
pub use session::check;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::Instant;
use trouble::Trouble;

use crate::club::Extent;
use crate::config;
use crate::model::Platform;
use crate::service::{BackOff, Fatal, Hub, drain_outbox, keep_time};

const LONG_POLL: Duration = Duration::from_secs(20);

/// Runs until something happens that only the operator can mend. `folder` keeps the device and its keys.
pub async fn run(settings: config::Matrix, folder: PathBuf, hub: Hub) -> Fatal {
    loop {
        let client = match session::open(&settings, &folder).await {
            Ok(client) => client,
            Err(fatal) => return fatal,
        };
        let inbox = Arc::new(Inbox::new(client.clone(), hub.clone(), settings.clone()));
        let (connection, connected) = watch::channel(false);
        tokio::select! {
            () = listen(&client, &inbox, &hub, &connection) => {}
            never = keep_time(hub.clone(), Platform::Matrix, connected) => match never {},
        }
        // Opening the session again finds out whether the password can mend it.
        tracing::warn!("the homeserver has ended the bot's session");
        tokio::time::sleep(Duration::from_secs(5)).await;
    }
}

/// Ends when the homeserver no longer knows the session.
async fn listen(client: &Client, inbox: &Arc<Inbox>, hub: &Hub, connection: &watch::Sender<bool>) {
    let mut chains = Chains::default();
    // Nothing is sent before the first sync, since rooms may have gained members or encryption meanwhile.
    let Some(first) = sync(client, Duration::ZERO, connection).await else {
        return;
    };
    chains.hand_out(client, inbox, first, true);
    let syncing = async {
        while let Some(response) = sync(client, LONG_POLL, connection).await {
            chains.hand_out(client, inbox, response, false);
        }
    };
    tokio::select! {
        () = syncing => {}
        never = drain_outbox(hub.clone(), Arc::new(courier::Postman::new(client.clone()))) => match never {},
    }
}

async fn sync(
    client: &Client,
    wait: Duration,
    connection: &watch::Sender<bool>,
) -> Option<SyncResponse> {
    let mut filter = FilterDefinition::with_lazy_loading();
    filter.presence.types = Some(vec![]);
    filter.room.ephemeral.types = Some(vec![]);
    filter.room.timeline.limit = Some(50u32.into());
    let (settings, mut back_off) = (
        SyncSettings::new().filter(filter.into()),
        BackOff::default(),
    );
    loop {
        let wait = if back_off.is_first_failure() {
            wait
        } else {
            Duration::ZERO
        };
        let response = client.sync_once(settings.clone().timeout(wait)).await;
        connection.send_replace(response.is_ok());
        match response.map_err(Trouble::from) {
            Ok(response) => return Some(response),
            Err(Trouble::LoggedOut { .. }) => return None,
            Err(trouble) => trouble.wait(&mut back_off).await,
        }
    }
}

/// Each room's latest task. A new one waits for it, so a room is read in order and holds up no other.
#[derive(Default)]
struct Chains(HashMap<OwnedRoomId, Task>);

/// Ends with its handle, so that nothing of an ended session keeps running.
struct Task(JoinHandle<()>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Chains {
    fn append(
        &mut self,
        room: OwnedRoomId,
        also_after: Option<OwnedRoomId>,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        let earlier: Vec<Task> = also_after
            .iter()
            .chain([&room])
            .filter_map(|id| self.0.remove(id))
            .collect();
        let task = tokio::spawn(async move {
            for mut task in earlier {
                (&mut task.0).await.ok();
            }
            work.await;
        });
        self.0.insert(room, Task(task));
    }

    fn hand_out(
        &mut self,
        client: &Client,
        inbox: &Arc<Inbox>,
        mut response: SyncResponse,
        is_first: bool,
    ) {
        self.0.retain(|_, task| !task.0.is_finished());
        // The SDK keeps its place whether or not events were handled, so after a start every room is looked into.
        let mut joined = match is_first {
            true => client.joined_rooms(),
            false => response
                .rooms
                .joined
                .keys()
                .filter_map(|id| client.get_room(id))
                .collect(),
        };
        joined.sort_by_key(|room| room.successor_room().is_none());
        for room in joined {
            let timeline = response
                .rooms
                .joined
                .remove(room.room_id())
                .map(|update| update.timeline);
            let whole = timeline
                .filter(|timeline| !is_first && !timeline.limited)
                .map(|timeline| timeline.events);
            let batch = Batch {
                whole,
                until: response.next_batch.clone(),
                is_first,
                arrived: Instant::now(),
            };
            let predecessor = rooms::predecessor(&room).map(|old| old.room_id().to_owned());
            self.append(
                room.room_id().to_owned(),
                predecessor,
                Arc::clone(inbox).read(room, batch),
            );
        }
        for room in response
            .rooms
            .left
            .keys()
            .filter_map(|id| client.get_room(id))
        {
            let (hub, place) = (inbox.hub.clone(), rooms::place(&room, None));
            self.append(room.room_id().to_owned(), None, async move {
                hub.place_lost(place, Extent::WholeCommunity).await
            });
        }
        for room in client.invited_rooms() {
            if is_first || response.rooms.invited.contains_key(room.room_id()) {
                self.append(
                    room.room_id().to_owned(),
                    None,
                    Arc::clone(inbox).answer_invitation(room),
                );
            }
        }
    }
}
