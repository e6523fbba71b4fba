//! Posts the outbox to rooms: a message's text, then its picture, then the reactions that answer it.

use matrix_sdk::ruma::events::reaction::ReactionEventContent;
use matrix_sdk::ruma::events::relation::Annotation;
use matrix_sdk::ruma::events::room::MediaSource;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedTransactionId, RoomId, UserId};
use matrix_sdk::{Client, Room};

use super::content::{self, MessageContent};
use super::direct::DirectRooms;
use super::error::{FORBIDDEN, MatrixError, NOT_FOUND};
use super::pacing::{GIVE_WAY_PAUSE, Pacing};
use super::retry::past_rate_limit;
use super::rooms;
use crate::model::{
    Choice, Event, Notice, OutboxJob, Place, Platform, QueuedJob, Report, Sent, Urgency,
};
use crate::service::{Composed, Delivery, DeliveryError, Hub, composed};
use crate::view::{Attachment, Words};

pub struct RoomDelivery {
    client: Client,
    direct_rooms: DirectRooms,
    pacing: Pacing,
}

impl Delivery for RoomDelivery {
    const PLATFORM: Platform = Platform::Matrix;

    /// The job's key is its transaction id, which makes a second attempt harmless.
    async fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        _tried_before: bool,
    ) -> Result<Sent, DeliveryError> {
        if self.pacing.must_give_way(queued.urgency) {
            return Err(DeliveryError::RetryAfter(GIVE_WAY_PAUSE));
        }
        match &queued.job {
            OutboxJob::Say(notice) => self.say(hub, notice, queued).await,
            OutboxJob::Retire {
                place,
                message,
                delete: true,
            } => {
                self.redact(place, message, &queued.key).await?;
                Ok(Sent::default())
            }
            // There are no buttons to take off, and a thread needs no making.
            OutboxJob::Retire { .. } | OutboxJob::OpenThread { .. } => Ok(Sent::default()),
        }
    }
}

impl RoomDelivery {
    pub fn new(client: Client) -> RoomDelivery {
        RoomDelivery {
            direct_rooms: DirectRooms::new(client.clone()),
            client,
            pacing: Pacing::new(),
        }
    }

    async fn say(
        &self,
        hub: &Hub,
        notice: &Notice,
        queued: &QueuedJob,
    ) -> Result<Sent, DeliveryError> {
        let room = self.room_for(notice).await?;
        let composed = composed(hub, notice, self.largest_file(notice).await).await?;
        let mut sent = Sent {
            messages: Vec::new(),
            choices: composed.message.choices(),
        };
        let parts = self.parts(&room, composed, notice).await?;
        let is_cheap_to_repeat = parts.len() == 1 && queued.urgency != Urgency::Turn;

        let mut text_event = None;
        for (index, content) in parts.iter().enumerate() {
            let transaction = transaction_id(queued, index);
            let send = || {
                room.send_raw("m.room.message", content)
                    .with_transaction_id(&transaction)
            };
            let outcome = if is_cheap_to_repeat {
                self.pacing.try_once(send()).await
            } else {
                self.pacing.try_until_allowed(queued.urgency, send).await
            };
            let event = match outcome {
                Ok(outcome) => outcome.response.event_id,
                Err(error) => return Err(failure(error, &room, &notice.place).await),
            };
            sent.messages.push(event.to_string());
            text_event.get_or_insert(event);
            // Someone may answer this part before the rest is out.
            hub.part_sent(notice.clone(), sent.clone()).await;
        }
        if let Some(event) = text_event {
            self.offer_reactions(&room, event, &sent.choices, queued)
                .await;
        }
        Ok(sent)
    }

    /// Puts a thumb under a question for each answer that it takes. Its text says how to answer
    /// without them, so a thumb that fails is not tried again.
    async fn offer_reactions(
        &self,
        room: &Room,
        question: OwnedEventId,
        choices: &[Choice],
        queued: &QueuedJob,
    ) {
        for (mark, thumb) in [(Choice::YES, "👍"), (Choice::NO, "👎")] {
            let is_offered = choices.iter().any(|choice| choice.mark == mark);
            if !is_offered || self.pacing.must_give_way(Urgency::Other) {
                continue;
            }
            let reaction =
                ReactionEventContent::new(Annotation::new(question.clone(), thumb.into()));
            let transaction = format!("{}-{mark}", queued.key);
            let send = room.send(reaction).with_transaction_id(transaction.into());
            self.pacing.try_once(send).await.ok();
        }
    }

    /// A board that stays is harmless, so no failure here is a reason to give a room up.
    async fn redact(&self, place: &Place, message: &str, key: &str) -> Result<(), MatrixError> {
        let Some(room) = self.joined_room(place) else {
            return Ok(());
        };
        let Ok(event) = EventId::parse(message) else {
            return Ok(());
        };
        let redaction = room.redact(&event, None, Some(key.into()));
        match self.pacing.try_once(redaction).await {
            Err(error) if error.is_transient() => Err(error),
            _ => Ok(()),
        }
    }

    fn joined_room(&self, place: &Place) -> Option<Room> {
        let id = <&RoomId>::try_from(&*place.channel).ok()?;
        rooms::joined(&self.client, id)
    }

    async fn room_for(&self, notice: &Notice) -> Result<Room, MatrixError> {
        let place = &notice.place;
        if !place.is_direct() {
            return self.joined_room(place).ok_or(MatrixError::NotInRoom);
        }
        let user = UserId::parse(&place.channel).map_err(|_| MatrixError::NotInRoom)?;
        if notice.fallback.is_none() {
            return self.direct_rooms.open(&user).await;
        }
        // What has somewhere else to go does not wait on an invitation, nor pester with one.
        let room = self.direct_rooms.joined_by(&user).await?;
        room.ok_or(MatrixError::NotInRoom)
    }

    /// In bytes. Only a player's data is cut to fit.
    async fn largest_file(&self, notice: &Notice) -> usize {
        if let Event::Report(Report::Data { .. }) = notice.event
            && let Ok(limit) = self.client.load_or_fetch_max_upload_size().await
        {
            return limit.try_into().unwrap_or(usize::MAX);
        }
        usize::MAX
    }

    /// The text, and then the file. Words stand in for a file that the homeserver will not take.
    async fn parts(
        &self,
        room: &Room,
        composed: Composed,
        notice: &Notice,
    ) -> Result<Vec<MessageContent>, MatrixError> {
        let message = &composed.message;
        let text = content::text(message, notice);
        let Some(file) = &composed.attachment else {
            return Ok(vec![text]);
        };
        match self.upload(room, file).await {
            Ok(source) => Ok(vec![text, content::file(notice, file, source)]),
            Err(error) if matches!(error, MatrixError::OverQuota) || !error.is_transient() => {
                tracing::warn!("a message goes without its file, as {error}");
                let words = Words::new(notice.language, Platform::Matrix);
                Ok(vec![content::text(
                    &message.without_attachment(words),
                    notice,
                )])
            }
            Err(error) => Err(error),
        }
    }

    async fn upload(&self, room: &Room, file: &Attachment) -> Result<MediaSource, MatrixError> {
        if room.latest_encryption_state().await?.is_encrypted() {
            let upload = || async {
                let mut bytes = file.bytes.as_slice();
                self.client.upload_encrypted_file(&mut bytes).await
            };
            let encrypted = past_rate_limit(upload).await?;
            return Ok(MediaSource::Encrypted(Box::new(encrypted)));
        }
        let media = self.client.media();
        let media_type = file.media_type.parse();
        let media_type = media_type.unwrap_or(mime::APPLICATION_OCTET_STREAM);
        let upload = || media.upload(&media_type, file.bytes.clone(), None);
        let uploaded = past_rate_limit(upload).await?;
        Ok(MediaSource::Plain(uploaded.content_uri))
    }
}

/// The first part has the job's own key.
fn transaction_id(queued: &QueuedJob, part: usize) -> OwnedTransactionId {
    match part {
        0 => queued.key.as_str().into(),
        _ => format!("{}-{part}", queued.key).into(),
    }
}

async fn failure(error: MatrixError, room: &Room, place: &Place) -> DeliveryError {
    if is_place_lost(&error, room, place).await {
        DeliveryError::PlaceLost(error.to_string())
    } else {
        error.into()
    }
}

async fn is_place_lost(error: &MatrixError, room: &Room, place: &Place) -> bool {
    if !matches!(error, MatrixError::Status(FORBIDDEN | NOT_FOUND)) {
        return false;
    }
    // A spam filter answers 403 too, for one message.
    place.is_direct() || !rooms::may_post(room).await
}
