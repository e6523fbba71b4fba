//! The content of the events that the bot sends.

use matrix_sdk::ruma::events::AnyMessageLikeEventContent;
use matrix_sdk::ruma::events::relation::{Reply, Thread};
use matrix_sdk::ruma::events::room::message::{
    FileInfo, FileMessageEventContent, ImageMessageEventContent, MessageType, Relation,
    RoomMessageEventContent, RoomMessageEventContentWithoutRelation,
};
use matrix_sdk::ruma::events::room::{ImageInfo, MediaSource};
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedUserId, UInt, UserId};
use serde::Serialize;

use super::markup;
use crate::model::Notice;
use crate::view::{Attachment, Message};

/// The content of an `m.room.message`.
pub type MessageContent = Raw<AnyMessageLikeEventContent>;

type MessageRelation = Relation<RoomMessageEventContentWithoutRelation>;

/// Ruma's own mentions leave an empty list out. The bot's messages always have one.
#[derive(Serialize)]
struct WithMentions {
    #[serde(flatten)]
    content: RoomMessageEventContent,
    #[serde(rename = "m.mentions")]
    mentions: MentionedUsers,
}

#[derive(Serialize)]
struct MentionedUsers {
    user_ids: Vec<OwnedUserId>,
}

pub fn text(message: &Message, notice: &Notice) -> MessageContent {
    let plain = markup::plain(&message.text);
    let html = markup::html(&message.text);
    let pinged = pinged_users(message);
    let body = if pinged.is_empty() {
        // Push rules silence notices, and other bots do not answer them.
        MessageType::notice_html(plain, html)
    } else {
        MessageType::text_html(plain, html)
    };
    finish(body, pinged, relation(notice, notice.reply_to.as_deref()))
}

/// A file that has been uploaded to `source`. It has no caption, since some clients hide those.
pub fn file(notice: &Notice, file: &Attachment, source: MediaSource) -> MessageContent {
    let name = file.name.clone();
    let mimetype = Some(file.media_type.to_owned());
    let size = UInt::try_from(file.bytes.len()).ok();

    let body = if let Some((width, height)) = file.size {
        let mut info = ImageInfo::new();
        info.mimetype = mimetype;
        info.size = size;
        info.width = Some(width.into());
        info.height = Some(height.into());
        MessageType::Image(ImageMessageEventContent::new(name, source).info(Box::new(info)))
    } else {
        let mut info = FileInfo::new();
        info.mimetype = mimetype;
        info.size = size;
        MessageType::File(FileMessageEventContent::new(name, source).info(Box::new(info)))
    };
    // The text before it has quoted whatever it answers.
    finish(body, Vec::new(), relation(notice, None))
}

/// Adds whom the message pings and what it relates to.
fn finish(
    body: MessageType,
    user_ids: Vec<OwnedUserId>,
    relation: Option<MessageRelation>,
) -> MessageContent {
    let mut content = RoomMessageEventContent::new(body);
    content.relates_to = relation;
    let mentions = MentionedUsers { user_ids };
    Raw::new(&WithMentions { content, mentions })
        .expect("a message's content is JSON")
        .cast_unchecked()
}

/// The computer has no Matrix ID, and is left out.
fn pinged_users(message: &Message) -> Vec<OwnedUserId> {
    let pings = message.pings.iter();
    pings
        .filter_map(|person| UserId::parse(&person.user).ok())
        .collect()
}

fn relation(notice: &Notice, reply_to: Option<&str>) -> Option<MessageRelation> {
    let thread = event_id(notice.place.thread.as_deref());
    let reply_to = event_id(reply_to);
    match (thread, reply_to) {
        (Some(root), Some(asked)) => Some(Relation::Thread(Thread::reply(root, asked))),
        (Some(root), None) => Some(Relation::Thread(Thread::plain(root.clone(), root))),
        (None, Some(asked)) => Some(Relation::Reply(Reply::with_event_id(asked))),
        (None, None) => None,
    }
}

fn event_id(id: Option<&str>) -> Option<OwnedEventId> {
    EventId::parse(id?).ok()
}
