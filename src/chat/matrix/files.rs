//! Files that people send with a command.

use std::time::Duration;

use matrix_sdk::media::{MediaFormat, MediaRequestParameters};
use matrix_sdk::ruma::EventId;
use matrix_sdk::ruma::events::room::MediaSource;
use matrix_sdk::ruma::events::room::message::FileMessageEventContent;
use matrix_sdk::{Client, Room};

use super::events::{RawEvent, TextMessage};
use crate::command::SentFile;
use crate::model::Refusal;
use crate::text::spelling::quoted;
use crate::transcript;

/// The SDK sets a download no limit of its own.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(20);

/// The file that a message is the caption of, or else replies to.
pub async fn fetch(room: &Room, message: &TextMessage) -> Option<Result<SentFile, Refusal>> {
    let file = match &message.file {
        Some(event) => event.file()?,
        None => {
            let id = EventId::parse(message.reply_to.as_deref()?).ok()?;
            let replied_to = room.event(&id, None).await.ok()?;
            RawEvent::from(&replied_to).file()?
        }
    };
    Some(download(&room.client(), file).await)
}

async fn download(client: &Client, file: FileMessageEventContent) -> Result<SentFile, Refusal> {
    if let Some(info) = &file.info
        && let Some(stated_size) = info.size
    {
        transcript::check_size(stated_size.try_into().unwrap_or(usize::MAX))?;
    }
    let unreadable = || Refusal::FileUnreadable {
        name: quoted(file.filename()),
    };
    let fetching = async {
        check_true_size(client, &file.source).await?;
        let request = MediaRequestParameters {
            source: file.source.clone(),
            format: MediaFormat::File,
        };
        let use_cache = false;
        let bytes = client.media().get_media_content(&request, use_cache).await;
        let bytes = bytes.map_err(|_| unreadable())?;
        Ok(SentFile::new(file.filename(), bytes))
    };
    tokio::time::timeout(DOWNLOAD_TIMEOUT, fetching)
        .await
        .map_err(|_| unreadable())?
}

/// A sender can state any size, and the SDK reads a file whole. So the bytes are counted first.
/// Any other failure is left for the SDK to find.
async fn check_true_size(client: &Client, source: &MediaSource) -> Result<(), Refusal> {
    let Some(url) = download_url(client, source) else {
        return Ok(());
    };
    let Some(token) = client.access_token() else {
        return Ok(());
    };
    let request = client.http_client().get(url).bearer_auth(token);
    let Ok(mut response) = request.send().await else {
        return Ok(());
    };
    let mut size = 0;
    while let Ok(Some(chunk)) = response.chunk().await {
        size += chunk.len();
        transcript::check_size(size)?;
    }
    Ok(())
}

fn download_url(client: &Client, source: &MediaSource) -> Option<String> {
    let address = match source {
        MediaSource::Plain(address) => address,
        MediaSource::Encrypted(file) => &file.url,
    };
    let (server, id) = address.parts().ok()?;
    let homeserver = client.homeserver();
    let base = homeserver.as_str().trim_end_matches('/');
    Some(format!(
        "{base}/_matrix/client/v1/media/download/{server}/{id}"
    ))
}
