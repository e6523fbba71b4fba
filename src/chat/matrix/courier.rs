//! Posts the outbox to rooms, one event for each message.

use matrix_sdk::ruma::{EventId, OwnedTransactionId, RoomId, UserId};
use matrix_sdk::{Client, Room, RoomState};
use serde_json::{Value, json};

use super::direct::DirectRooms;
use super::pacing::{GIVING_WAY, Pacing};
use super::trouble::{Trouble, is_rate_limit, retrying};
use super::{markup, rooms};
use crate::model::{Event, Notice, OutboxJob, Place, Platform, QueuedJob, Report, Urgency};
use crate::service::{Composed, Courier, Hub, Undelivered, composed};
use crate::view::{Attachment, Message, Words};

pub struct Postman {
    client: Client,
    direct_rooms: DirectRooms,
    pacing: Pacing,
}

impl Courier for Postman {
    const PLATFORM: Platform = Platform::Matrix;

    /// The transaction id makes a second attempt harmless.
    async fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        _tried_before: bool,
    ) -> Result<Option<String>, Undelivered> {
        if self.pacing.must_give_way(queued.urgency) {
            return Err(Undelivered::Yields(GIVING_WAY));
        }
        match &queued.job {
            OutboxJob::Say(notice) => self.say(hub, notice, queued).await.map(Some),
            OutboxJob::Retire {
                place,
                message,
                delete: true,
            } => self
                .redact(place, message, &queued.key)
                .await
                .map(|()| None),
            // There are no buttons to take off, and a thread needs no making.
            OutboxJob::Retire { .. } | OutboxJob::OpenThread { .. } => Ok(None),
        }
    }
}

impl Postman {
    pub fn new(client: Client) -> Postman {
        Postman {
            direct_rooms: DirectRooms::new(client.clone()),
            client,
            pacing: Pacing::new(),
        }
    }

    fn room(&self, place: &Place) -> Result<Room, Trouble> {
        let room = <&RoomId>::try_from(&*place.channel)
            .ok()
            .and_then(|id| self.client.get_room(id));
        room.filter(|room| room.state() == RoomState::Joined)
            .ok_or(Trouble::NotInRoom)
    }

    async fn room_for(&self, notice: &Notice) -> Result<Room, Trouble> {
        if !notice.place.is_direct() {
            return self.room(&notice.place);
        }
        let user = UserId::parse(&notice.place.channel).map_err(|_| Trouble::NotInRoom)?;
        match notice.fallback {
            // What has somewhere else to go does not wait on an invitation, nor pester with one.
            Some(_) => self
                .direct_rooms
                .joined_by(&user)
                .await?
                .ok_or(Trouble::NotInRoom),
            None => self.direct_rooms.open(&user).await,
        }
    }

    /// A board that stays is harmless, so nothing here is worth giving up on a room for.
    async fn redact(&self, place: &Place, message: &str, key: &str) -> Result<(), Undelivered> {
        let (Ok(room), Ok(event)) = (self.room(place), EventId::parse(message)) else {
            return Ok(());
        };
        match self
            .pacing
            .try_once(room.redact(&event, None, Some(key.into())))
            .await
        {
            Err(trouble) if trouble.may_pass() => Err(trouble.into()),
            _ => Ok(()),
        }
    }

    async fn say(
        &self,
        hub: &Hub,
        notice: &Notice,
        queued: &QueuedJob,
    ) -> Result<String, Undelivered> {
        let room = self.room_for(notice).await?;
        let Composed {
            message,
            attachment,
        } = composed(hub, notice, self.largest_file(notice).await).await?;
        let is_cheap_to_repeat = attachment.is_none() && queued.urgency != Urgency::Turn;
        let content = self.content(&room, &message, attachment, notice).await?;
        let transaction = OwnedTransactionId::from(queued.key.clone());
        let send = || {
            room.send_raw("m.room.message", content.clone())
                .with_transaction_id(&transaction)
        };
        let sent = match is_cheap_to_repeat {
            true => self.pacing.try_once(send()).await,
            false => self.pacing.insist(queued.urgency, send).await,
        };
        match sent {
            Ok(sent) => Ok(sent.response.event_id.to_string()),
            // A spam filter answers 403 too, for one message.
            Err(trouble @ Trouble::Refused(403 | 404))
                if notice.place.is_direct() || !rooms::may_post(&room).await =>
            {
                Err(Undelivered::PlaceLost(trouble.to_string()))
            }
            Err(trouble) => Err(trouble.into()),
        }
    }

    /// In bytes. Only a player's data is cut to fit.
    async fn largest_file(&self, notice: &Notice) -> usize {
        let Event::Report(Report::Data { .. }) = notice.event else {
            return usize::MAX;
        };
        let limit = self.client.load_or_fetch_max_upload_size().await;
        limit
            .ok()
            .and_then(|bytes| bytes.try_into().ok())
            .unwrap_or(usize::MAX)
    }

    /// The message goes as text if the homeserver will not take its file.
    async fn content(
        &self,
        room: &Room,
        message: &Message,
        attachment: Option<Attachment>,
        notice: &Notice,
    ) -> Result<Value, Trouble> {
        let mut content = text_content(message, notice);
        let Some(attachment) = attachment else {
            return Ok(content);
        };
        match self.attach(room, attachment, &mut content).await {
            Ok(()) => Ok(content),
            Err(trouble) if matches!(trouble, Trouble::OverQuota) || !trouble.may_pass() => {
                tracing::warn!("a message goes without its file, as {trouble}");
                let words = Words::new(notice.language, Platform::Matrix);
                Ok(text_content(&message.without_attachment(words), notice))
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// Makes the message a file, with its text as the caption.
    async fn attach(
        &self,
        room: &Room,
        file: Attachment,
        content: &mut Value,
    ) -> Result<(), Trouble> {
        content["msgtype"] = json!(if file.size.is_some() {
            "m.image"
        } else {
            "m.file"
        });
        content["filename"] = json!(file.name);
        content["info"] = json!({"mimetype": file.media_type, "size": file.bytes.len()});
        if let Some((width, height)) = file.size {
            (content["info"]["w"], content["info"]["h"]) = (json!(width), json!(height));
        }
        if room.latest_encryption_state().await?.is_encrypted() {
            let upload = || async {
                self.client
                    .upload_encrypted_file(&mut &file.bytes[..])
                    .await
            };
            content["file"] = json!(retrying(is_rate_limit, upload).await?);
        } else {
            let media_type = file
                .media_type
                .parse()
                .unwrap_or(mime::APPLICATION_OCTET_STREAM);
            let upload = || {
                self.client
                    .media()
                    .upload(&media_type, file.bytes.clone(), None)
            };
            content["url"] = json!(retrying(is_rate_limit, upload).await?.content_uri);
        }
        Ok(())
    }
}

fn text_content(message: &Message, notice: &Notice) -> Value {
    let pinged: Vec<&str> = message
        .pings
        .iter()
        .map(|person| &*person.user)
        .filter(|user| user.starts_with('@'))
        .collect();
    let mut content = json!({
        // Push rules silence notices, and other bots do not answer them.
        "msgtype": if pinged.is_empty() { "m.notice" } else { "m.text" },
        "body": markup::plain(&message.text),
        "format": "org.matrix.custom.html",
        "formatted_body": markup::html(&message.text),
        "m.mentions": {"user_ids": pinged},
    });
    match (&notice.place.thread, &notice.reply_to) {
        (Some(root), asked) => {
            content["m.relates_to"] = json!({"rel_type": "m.thread", "event_id": root, "is_falling_back": asked.is_none(),
                                             "m.in_reply_to": {"event_id": asked.as_ref().unwrap_or(root)}});
        }
        (None, Some(asked)) => {
            content["m.relates_to"] = json!({"m.in_reply_to": {"event_id": asked}})
        }
        (None, None) => {}
    }
    content
}
