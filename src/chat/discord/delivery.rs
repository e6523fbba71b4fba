//! Does the outbox's jobs: posts messages, retires old ones and opens threads.

use std::str::FromStr;

use jiff::{SignedDuration, Timestamp};
use reqwest::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::{
    ChannelId, CreateAllowedMentions, EditMessage, EditThread, MessageId, Nonce, UserId,
};
use serenity::http::{LightMethod, Route};

use super::api::{Api, ApiError, code};
use super::payload::Payload;
use crate::model::{Notice, OutboxJob, Place, Platform, QueuedJob, Sent};
use crate::service::{Delivery, DeliveryError, Hub, composed};
use crate::view::Words;

/// Discord remembers a nonce for "a few minutes". After this long, the channel itself is searched
/// for a message that may have been sent.
const NONCE_MEMORY: SignedDuration = SignedDuration::from_secs(60);
/// The most messages that Discord lists at once.
const MESSAGES_SEARCHED: u32 = 100;
/// In bytes, in any channel.
const LARGEST_FILE: usize = 10 << 20;
/// A week, which is the longest that Discord lets a quiet thread stay open.
const THREAD_IDLE_MINUTES: u32 = 7 * 24 * 60;

/// The codes that mean that nothing more can be posted in a place.
const PLACE_IS_LOST: [u32; 6] = [
    code::UNKNOWN_CHANNEL,
    code::UNKNOWN_GUILD,
    code::MISSING_ACCESS,
    code::MISSING_PERMISSIONS,
    code::THREAD_ARCHIVED,
    code::THREAD_LOCKED,
];

#[derive(Deserialize)]
struct OpenedChannel {
    id: ChannelId,
}

#[derive(Deserialize)]
struct PostedMessage {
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

impl Delivery for Api {
    const PLATFORM: Platform = Platform::Discord;

    async fn deliver(
        &self,
        hub: &Hub,
        queued: &QueuedJob,
        tried_before: bool,
    ) -> Result<Sent, DeliveryError> {
        match &queued.job {
            OutboxJob::Say(notice) => {
                let deduplication = if tried_before && is_nonce_too_old(queued) {
                    Deduplication::BySearch
                } else {
                    Deduplication::ByNonce
                };
                let message = say(self, hub, notice, queued, deduplication).await?;
                return Ok(Sent::message(message));
            }
            OutboxJob::Retire {
                place,
                message,
                delete: true,
            } => ignore_refusal(self.delete(message_route(place, message)?).await)?,
            OutboxJob::Retire { place, message, .. } => {
                ignore_refusal(remove_buttons(self, message_route(place, message)?).await)?
            }
            OutboxJob::OpenThread { place, name } => open_thread(self, place, name).await?,
        }
        Ok(Sent::default())
    }
}

/// What keeps a message from being posted twice.
#[derive(PartialEq)]
enum Deduplication {
    ByNonce,
    /// An earlier attempt may have worked, and Discord may have forgotten its nonce.
    BySearch,
}

fn is_nonce_too_old(queued: &QueuedJob) -> bool {
    Timestamp::now().duration_since(queued.created_at) > NONCE_MEMORY
}

async fn say(
    api: &Api,
    hub: &Hub,
    notice: &Notice,
    queued: &QueuedJob,
    deduplication: Deduplication,
) -> Result<MessageId, DeliveryError> {
    let channel = channel_of(api, &notice.place).await?;
    let mut composed = composed(hub, notice, LARGEST_FILE).await?;
    let words = Words::new(notice.language, Platform::Discord);
    let payload = Payload::of(&mut composed, LARGEST_FILE, words);
    if deduplication == Deduplication::BySearch
        && let Some(message) = find_posted(api, channel, &payload, queued.created_at).await?
    {
        return Ok(message);
    }

    let posted = match post(api, channel, &payload, &queued.key).await {
        Err(error) if payload.file.is_some() && error.is_about_file() => {
            let as_text = Payload::without_file(&composed.message, words);
            post(api, channel, &as_text, &queued.key).await
        }
        posted => posted,
    };
    match posted {
        Ok(response) => Ok(read_json::<PostedMessage>(response).await?.id),
        Err(error) if notice.place.is_direct() => Err(lost_unless_passing(error)),
        Err(error) => Err(error.into()),
    }
}

/// The channel to post in. A direct message's channel must be asked for.
async fn channel_of(api: &Api, place: &Place) -> Result<ChannelId, DeliveryError> {
    if !place.is_direct() {
        return parse_id(place.innermost());
    }
    let recipient: UserId = parse_id(&place.channel)?;
    let body = json!({"recipient_id": recipient});
    let opened = api.post(Route::UserMeDmChannels, &body).await;
    let response = opened.map_err(lost_unless_passing)?;
    Ok(read_json::<OpenedChannel>(response).await?.id)
}

/// Posts a message with `key` as its nonce, and reopens the thread if that has been archived.
async fn post(
    api: &Api,
    channel_id: ChannelId,
    payload: &Payload,
    key: &str,
) -> Result<Response, ApiError> {
    let nonce = Nonce::String(key.to_owned());
    let body = payload.as_message().nonce(nonce).enforce_nonce(true);
    let route = Route::ChannelMessages { channel_id };
    let attempt = || api.send(LightMethod::Post, route, &body, payload.file.as_ref());
    match attempt().await {
        Err(error) if error.code() == code::THREAD_ARCHIVED => {
            let reopen = EditThread::new().archived(false);
            api.patch(Route::Channel { channel_id }, &reopen).await?;
            attempt().await
        }
        posted => posted,
    }
}

/// Looks in the channel for a message that was queued at this time.
async fn find_posted(
    api: &Api,
    channel_id: ChannelId,
    payload: &Payload,
    queued_at: Timestamp,
) -> Result<Option<MessageId>, ApiError> {
    // The margin allows for a clock that differs from Discord's.
    let after = first_id_at(queued_at - NONCE_MEMORY);
    let query = [
        ("after", after.to_string()),
        ("limit", MESSAGES_SEARCHED.to_string()),
    ];
    let route = Route::ChannelMessages { channel_id };
    let recent: Vec<PostedMessage> = match api.get(route, &query).await {
        Ok(recent) => recent,
        Err(error) if error.is_transient() => return Err(error),
        Err(_) => return Ok(None),
    };
    // A message that went without its file has a few more lines.
    let content = payload.content.trim();
    let is_it = |posted: &&PostedMessage| posted.author.bot && posted.content.starts_with(content);
    Ok(recent.iter().find(is_it).map(|posted| posted.id))
}

/// The lowest id that Discord can give out at this time. An id begins with its time.
fn first_id_at(time: Timestamp) -> i64 {
    /// The start of 2015, in Unix milliseconds.
    const DISCORD_EPOCH: i64 = 1_420_070_400_000;
    const BITS_AFTER_TIME: u32 = 22;
    let milliseconds = time.as_millisecond() - DISCORD_EPOCH;
    milliseconds.max(1) << BITS_AFTER_TIME
}

fn message_route(place: &Place, message: &str) -> Result<Route<'static>, DeliveryError> {
    Ok(Route::ChannelMessage {
        channel_id: parse_id(place.innermost())?,
        message_id: parse_id(message)?,
    })
}

/// An old message that stays is harmless, so no refusal to retire one is worth losing a channel
/// for.
fn ignore_refusal(retired: Result<Response, ApiError>) -> Result<(), ApiError> {
    match retired {
        Err(error) if error.is_transient() => Err(error),
        _ => Ok(()),
    }
}

async fn remove_buttons(api: &Api, message: Route<'_>) -> Result<Response, ApiError> {
    let edit = EditMessage::new()
        .components(vec![])
        .allowed_mentions(CreateAllowedMentions::new());
    api.patch(message, &edit).await
}

/// Opens a thread, which has the id of the message that it starts from. Whatever the refusal, the
/// game goes back to its channel.
async fn open_thread(api: &Api, place: &Place, name: &str) -> Result<(), DeliveryError> {
    let route = Route::ChannelMessageThreads {
        channel_id: parse_id(&place.channel)?,
        message_id: parse_id(place.innermost())?,
    };
    let body = json!({"name": name, "auto_archive_duration": THREAD_IDLE_MINUTES});
    match api.post(route, &body).await {
        Err(error) if error.code() != code::THREAD_EXISTS => Err(lost_unless_passing(error)),
        _ => Ok(()),
    }
}

async fn read_json<T: DeserializeOwned>(response: Response) -> Result<T, ApiError> {
    Ok(response.json().await?)
}

fn parse_id<T: FromStr>(text: &str) -> Result<T, DeliveryError> {
    text.parse()
        .map_err(|_| DeliveryError::Rejected("not a Discord id".to_owned()))
}

impl From<ApiError> for DeliveryError {
    fn from(error: ApiError) -> DeliveryError {
        if error.is_transient() || PLACE_IS_LOST.contains(&error.code()) {
            lost_unless_passing(error)
        } else {
            DeliveryError::Rejected(error.to_string())
        }
    }
}

fn lost_unless_passing(error: ApiError) -> DeliveryError {
    if error.is_transient() {
        DeliveryError::Transient(error.to_string())
    } else {
        DeliveryError::PlaceLost(error.to_string())
    }
}
