//! Posts the outbox to channels.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::json;
use serenity::all::*;
use serenity::http::{LightMethod, Request, Route};

use super::api::{self, Api};
use super::payload::Payload;
use crate::model::{Notice, OutboxJob, Place, Platform, QueuedJob};
use crate::service::{Composed, Courier, Hub, Undelivered, composed};
use crate::view::Words;

/// Discord remembers a nonce for "a few minutes". After this, the channel itself is checked for the message.
const NONCE_MEMORY: SignedDuration = SignedDuration::from_secs(60);
const THREAD_ARCHIVED: u32 = 50083;
const THREAD_EXISTS: u32 = 160004;
/// No such channel, no such server, no access, no permission, an archived thread, a locked one.
const PLACE_IS_LOST: [u32; 6] = [10003, 10004, 50001, 50013, THREAD_ARCHIVED, 160005];
/// In bytes, in any channel.
const LARGEST_FILE: usize = 10 << 20;

#[derive(Deserialize)]
struct Sent {
    id: MessageId,
    #[serde(default)]
    content: String,
    #[serde(default)]
    author: Author,
}

#[derive(Default, Deserialize)]
struct Author {
    #[serde(default)]
    bot: bool,
}

impl From<api::Error> for Undelivered {
    fn from(error: api::Error) -> Undelivered {
        match error {
            _ if error.may_pass() => Undelivered::NotNow(error.to_string()),
            _ if PLACE_IS_LOST.contains(&error.code()) => Undelivered::PlaceLost(error.to_string()),
            _ => Undelivered::Rejected(error.to_string()),
        }
    }
}

fn lost_unless_passing(error: api::Error) -> Undelivered {
    if error.may_pass() {
        error.into()
    } else {
        Undelivered::PlaceLost(error.to_string())
    }
}

fn id<T: std::str::FromStr>(text: &str) -> Result<T, Undelivered> {
    text.parse()
        .map_err(|_| Undelivered::Rejected("not a Discord id".to_owned()))
}

impl Courier for Api {
    const PLATFORM: Platform = Platform::Discord;

    async fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        tried_before: bool,
    ) -> Result<Option<String>, Undelivered> {
        match &queued.job {
            OutboxJob::Say(notice) => self
                .say(hub, notice, queued, tried_before)
                .await
                .map(|message| Some(message.to_string())),
            OutboxJob::Retire {
                place,
                message,
                delete,
            } => self.retire(place, message, *delete).await.map(|()| None),
            OutboxJob::OpenThread { place, name } => {
                self.open_thread(place, name).await.map(|()| None)
            }
        }
    }
}

impl Api {
    async fn channel(&self, place: &Place) -> Result<ChannelId, Undelivered> {
        if !place.is_direct() {
            return id(place.innermost());
        }
        let body = json!({"recipient_id": id::<UserId>(&place.channel)?});
        let opened = self
            .send(LightMethod::Post, Route::UserMeDmChannels, &body, None)
            .await
            .map_err(lost_unless_passing)?;
        Ok(opened
            .json::<Sent>()
            .await
            .map_err(api::Error::from)?
            .id
            .get()
            .into())
    }

    /// Whatever the refusal, the game goes back to its channel.
    async fn open_thread(&self, place: &Place, name: &str) -> Result<(), Undelivered> {
        let route = Route::ChannelMessageThreads {
            channel_id: id(&place.channel)?,
            message_id: id(place.innermost())?,
        };
        match self
            .send(
                LightMethod::Post,
                route,
                &json!({"name": name, "auto_archive_duration": 10080}),
                None,
            )
            .await
        {
            Err(error) if error.code() != THREAD_EXISTS => Err(lost_unless_passing(error)),
            _ => Ok(()),
        }
    }

    async fn say(
        &self,
        hub: &Hub,
        notice: &Notice,
        queued: &QueuedJob,
        tried_before: bool,
    ) -> Result<MessageId, Undelivered> {
        let channel_id = self.channel(&notice.place).await?;
        let Composed {
            message,
            attachment,
        } = composed(hub, notice, LARGEST_FILE).await?;
        let words = Words::new(notice.language, Platform::Discord);
        let payload = Payload::within(LARGEST_FILE, &message, attachment, words);
        if tried_before
            && Timestamp::now().duration_since(queued.created_at) > NONCE_MEMORY
            && let Some(message) = self
                .find_sent(channel_id, &payload.content, queued.created_at)
                .await?
        {
            return Ok(message);
        }

        let response = match self.post(channel_id, &payload, &queued.key).await {
            Err(error) if payload.file.is_some() && error.is_about_file() => {
                let as_text = Payload::new(&message.without_attachment(words), None, words);
                self.post(channel_id, &as_text, &queued.key).await
            }
            response => response,
        };
        let response = if notice.place.is_direct() {
            response.map_err(lost_unless_passing)?
        } else {
            response?
        };
        Ok(response.json::<Sent>().await.map_err(api::Error::from)?.id)
    }

    async fn post(
        &self,
        channel_id: ChannelId,
        payload: &Payload,
        key: &str,
    ) -> Result<reqwest::Response, api::Error> {
        let body = payload
            .as_message()
            .nonce(Nonce::String(key.to_owned()))
            .enforce_nonce(true);
        let post = || {
            self.send(
                LightMethod::Post,
                Route::ChannelMessages { channel_id },
                &body,
                payload.file.as_ref(),
            )
        };
        match post().await {
            Err(error) if error.code() == THREAD_ARCHIVED => {
                let reopen = EditThread::new().archived(false);
                self.send(
                    LightMethod::Patch,
                    Route::Channel { channel_id },
                    &reopen,
                    None,
                )
                .await?;
                post().await
            }
            response => response,
        }
    }

    /// A message that went without its file has a few more lines.
    async fn find_sent(
        &self,
        channel_id: ChannelId,
        content: &str,
        since: Timestamp,
    ) -> Result<Option<MessageId>, api::Error> {
        // A message's id begins with its time, in milliseconds since 2015.
        let after = ((since - NONCE_MEMORY).as_millisecond() - 1_420_070_400_000).max(1) << 22;
        let query = [("after", &*after.to_string()), ("limit", "100")];
        match self
            .get::<Vec<Sent>>(Route::ChannelMessages { channel_id }, &query)
            .await
        {
            Ok(recent) => Ok(recent
                .into_iter()
                .find(|sent| sent.author.bot && sent.content.starts_with(content.trim()))
                .map(|sent| sent.id)),
            Err(error) if error.may_pass() => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Buttons that stay are harmless, so nothing here is worth giving up on a channel for.
    async fn retire(&self, place: &Place, message: &str, delete: bool) -> Result<(), Undelivered> {
        let route = Route::ChannelMessage {
            channel_id: id(place.innermost())?,
            message_id: id(message)?,
        };
        let edit = EditMessage::new()
            .components(vec![])
            .allowed_mentions(CreateAllowedMentions::new());
        let done = match delete {
            true => self.perform(Request::new(route, LightMethod::Delete)).await,
            false => self.send(LightMethod::Patch, route, &edit, None).await,
        };
        match done {
            Err(error) if error.may_pass() => Err(error.into()),
            _ => Ok(()),
        }
    }
}
