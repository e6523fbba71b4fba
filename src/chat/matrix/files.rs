//! Files that people send with a command.

use std::time::Duration;

use matrix_sdk::media::{MediaFormat, MediaRequestParameters};
use matrix_sdk::ruma::EventId;
use matrix_sdk::ruma::events::room::MediaSource;
use matrix_sdk::ruma::events::room::message::FileMessageEventContent;
use matrix_sdk::{Client, Room};
use serde::Deserialize;
use serde_json::Value;

use super::history::as_json;
use crate::command::quoted;
use crate::model::Refusal;
use crate::transcript;

/// The SDK sets a download no limit of its own.
const PATIENCE: Duration = Duration::from_secs(20);

/// The file that a command is the caption of, or else replies to.
pub async fn fetch(
    room: &Room,
    captioned: Option<Value>,
    reply_to: Option<String>,
) -> Option<Result<Vec<u8>, Refusal>> {
    let content = match captioned {
        Some(content) => content,
        None => as_json(
            room.event(&EventId::parse(reply_to?).ok()?, None)
                .await
                .ok()?
                .raw(),
        )["content"]
            .take(),
    };
    let file = FileMessageEventContent::deserialize(&content)
        .ok()
        .filter(|_| content["msgtype"] == "m.file")?;
    Some(download(room, file).await)
}

async fn download(room: &Room, file: FileMessageEventContent) -> Result<Vec<u8>, Refusal> {
    let (client, unreadable) = (
        room.client(),
        Refusal::FileUnreadable {
            name: quoted(file.filename()),
        },
    );
    let stated = file
        .info
        .as_ref()
        .and_then(|info| info.size)
        .map_or(0, u64::from);
    transcript::check_size(stated.try_into().unwrap_or(usize::MAX))?;
    let fetched = async {
        check_true_size(&client, &file.source).await?;
        let request = MediaRequestParameters {
            source: file.source,
            format: MediaFormat::File,
        };
        client
            .media()
            .get_media_content(&request, false)
            .await
            .map_err(|_| unreadable.clone())
    };
    tokio::time::timeout(PATIENCE, fetched)
        .await
        .map_err(|_| unreadable.clone())?
}

/// A sender can state any size, and the SDK reads a file whole. Other failures are left for it to find.
async fn check_true_size(client: &Client, source: &MediaSource) -> Result<(), Refusal> {
    let address = match source {
        MediaSource::Plain(address) => address,
        MediaSource::Encrypted(file) => &file.url,
    };
    let (Ok((server, id)), Some(token)) = (address.parts(), client.access_token()) else {
        return Ok(());
    };
    let homeserver = client.homeserver();
    let url = format!(
        "{}/_matrix/client/v1/media/download/{server}/{id}",
        homeserver.as_str().trim_end_matches('/')
    );
    let Ok(mut response) = client
        .http_client()
        .get(url)
        .bearer_auth(token)
        .send()
        .await
    else {
        return Ok(());
    };
    let mut size = 0;
    while let Ok(Some(chunk)) = response.chunk().await {
        size += chunk.len();
        transcript::check_size(size)?;
    }
    Ok(())
}
