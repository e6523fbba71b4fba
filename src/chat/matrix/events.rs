//! What an event could mean to the bot, as far as the event alone tells.
//!
//! Clients send odd events, and ruma's whole event types refuse one for any odd field. So each
//! part that the bot needs is read by itself, and one that is malformed counts as absent.

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::events::TimelineEventType;
use matrix_sdk::ruma::events::relation::RelationType;
use matrix_sdk::ruma::events::room::encrypted::{OriginalSyncRoomEncryptedEvent, Relation};
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::events::room::message::{
    FileMessageEventContent, MessageFormat, TextMessageEventContent,
};
use matrix_sdk::ruma::serde::{JsonObject, Raw};
use matrix_sdk::ruma::{MilliSecondsSinceUnixEpoch, OwnedEventId};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::markup;

/// An event that the bot may act on.
#[derive(Debug)]
pub struct RoomEvent {
    pub id: String,
    pub sender: String,
    /// The root of the thread that it is in.
    pub thread: Option<String>,
    /// Its sender changed it before the bot read it.
    pub is_edited: bool,
    pub kind: EventKind,
}

#[derive(Debug, PartialEq)]
pub enum EventKind {
    Message(TextMessage),
    /// A thumb or a tick on a message: up, or down.
    Reaction {
        on: String,
        agrees: bool,
    },
    /// Its key has not come.
    Undecrypted(RawEvent),
    Edit {
        of: String,
        /// The new text, unless the edit is malformed.
        text: Option<String>,
    },
    OwnInvitation,
    OwnJoin,
    OwnDeparture,
    /// Someone else has left.
    Departure,
    Upgrade,
}

#[derive(Debug, PartialEq)]
pub struct TextMessage {
    /// With each pill replaced by its Matrix ID.
    pub text: String,
    pub reply_to: Option<String>,
    /// The event itself, if it is a file and the text is its caption.
    pub file: Option<RawEvent>,
}

/// Any event of a room's timeline, as it came.
#[derive(Clone, Debug)]
pub struct RawEvent(Raw<JsonObject>);

impl From<&TimelineEvent> for RawEvent {
    fn from(event: &TimelineEvent) -> RawEvent {
        RawEvent(event.raw().clone().cast_unchecked())
    }
}

impl PartialEq for RawEvent {
    fn eq(&self, other: &RawEvent) -> bool {
        self.0.json().get() == other.0.json().get()
    }
}

impl RawEvent {
    #[cfg(test)]
    pub fn from_json(json: &serde_json::Value) -> RawEvent {
        RawEvent(Raw::new(json).unwrap().cast_unchecked())
    }

    /// The value at a path of field names.
    fn get<T: DeserializeOwned>(&self, path: &[&str]) -> Option<T> {
        let (last, parents) = path.split_last()?;
        let mut parent: Option<Raw<JsonObject>> = None;
        for name in parents {
            let object = parent.as_ref().unwrap_or(&self.0);
            parent = Some(object.get_field(name).ok()??);
        }
        parent.as_ref().unwrap_or(&self.0).get_field(last).ok()?
    }

    fn has_string(&self, path: &[&str], expected: &str) -> bool {
        self.get::<String>(path).as_deref() == Some(expected)
    }

    pub fn id(&self) -> Option<String> {
        self.get(&["event_id"])
    }

    pub fn event_type(&self) -> Option<TimelineEventType> {
        self.get(&["type"])
    }

    pub fn sent_at(&self) -> Option<MilliSecondsSinceUnixEpoch> {
        self.get(&["origin_server_ts"])
    }

    /// Whether this user sent it, and it is no change of the room's state.
    pub fn is_message_from(&self, user: &str) -> bool {
        self.has_string(&["sender"], user) && self.get::<IgnoredAny>(&["state_key"]).is_none()
    }

    pub fn as_encrypted(&self) -> &Raw<OriginalSyncRoomEncryptedEvent> {
        self.0.cast_ref_unchecked()
    }

    pub fn file(&self) -> Option<FileMessageEventContent> {
        if !self.has_msgtype("m.file") {
            return None;
        }
        self.get(&["content"])
    }

    /// `None` for all that the bot never acts on, such as notices, redactions and its own messages.
    pub fn read(&self, own_id: &str) -> Option<RoomEvent> {
        let sender: String = self.get(&["sender"])?;
        let relation = self.get(&["content", "m.relates_to"]);
        let kind = match self.event_type()? {
            TimelineEventType::RoomMember => self.membership_change(own_id)?,
            TimelineEventType::RoomTombstone => EventKind::Upgrade,
            _ if sender == own_id => return None,
            // Its new text is inside the ciphertext.
            TimelineEventType::RoomEncrypted => self.undecrypted()?,
            _ if self.is_edit() => EventKind::Edit {
                of: self.edited_event()?,
                text: self.edited_text(),
            },
            TimelineEventType::Reaction => reaction(relation.as_ref()?)?,
            TimelineEventType::RoomMessage => EventKind::Message(self.message(relation.as_ref())?),
            _ => return None,
        };
        let thread = match relation {
            Some(Relation::Thread(thread)) => Some(thread.event_id.to_string()),
            _ => None,
        };
        let editor = ["unsigned", "m.relations", "m.replace", "sender"];
        Some(RoomEvent {
            id: self.id()?,
            is_edited: self.has_string(&editor, &sender),
            sender,
            thread,
            kind,
        })
    }

    /// Even a malformed edit must not pass for a new message.
    fn is_edit(&self) -> bool {
        self.get(&["content", "m.relates_to", "rel_type"]) == Some(RelationType::Replacement)
    }

    fn edited_text(&self) -> Option<String> {
        let content: TextMessageEventContent = self.get(&["content", "m.new_content"])?;
        let is_text = self.has_string(&["content", "m.new_content", "msgtype"], "m.text");
        let text = text_with_pills(&content).unwrap_or(content.body);
        is_text.then(|| text.trim().replace("\r\n", "\n"))
    }

    /// The event that this one edits. An encrypted edit shows that much too.
    pub fn edited_event(&self) -> Option<String> {
        let edited = self.get(&["content", "m.relates_to", "event_id"])?;
        self.is_edit().then_some(edited)
    }

    fn has_msgtype(&self, msgtype: &str) -> bool {
        self.has_string(&["content", "msgtype"], msgtype)
    }

    fn membership_change(&self, own_id: &str) -> Option<EventKind> {
        use MembershipState::{Ban, Invite, Join, Leave};
        let is_own = self.has_string(&["state_key"], own_id);
        // A new name or avatar comes as another join.
        let was_joined = self.get(&["unsigned", "prev_content", "membership"]) == Some(Join);
        match self.get(&["content", "membership"])? {
            Join if is_own && !was_joined => Some(EventKind::OwnJoin),
            Invite if is_own => Some(EventKind::OwnInvitation),
            Leave | Ban if is_own => Some(EventKind::OwnDeparture),
            Leave | Ban => Some(EventKind::Departure),
            _ => None,
        }
    }

    fn undecrypted(&self) -> Option<EventKind> {
        // A redacted event has none.
        self.get::<IgnoredAny>(&["content", "ciphertext"])?;
        Some(EventKind::Undecrypted(self.clone()))
    }

    fn message(&self, relation: Option<&Relation>) -> Option<TextMessage> {
        // A file has the same fields for its caption.
        let content: TextMessageEventContent = self.get(&["content"])?;
        let file = if self.has_msgtype("m.text") {
            None
        } else if self.is_file_with_caption(&content.body) {
            Some(self.clone())
        } else {
            return None;
        };
        let quoted = relation.and_then(quoted_event);
        // In a thread, every message names the one before it, for clients without threads.
        let is_fallback =
            matches!(relation, Some(Relation::Thread(thread)) if thread.is_falling_back);
        let text = match text_with_pills(&content) {
            Some(text) => text,
            None if quoted.is_some() => without_quotation(&content.body),
            None => content.body,
        };
        Some(TextMessage {
            text: text.trim().replace("\r\n", "\n"),
            reply_to: match quoted {
                Some(id) if !is_fallback => Some(id.to_string()),
                _ => None,
            },
            file,
        })
    }

    fn is_file_with_caption(&self, body: &str) -> bool {
        let filename: Option<String> = self.get(&["content", "filename"]);
        self.has_msgtype("m.file") && filename.is_some_and(|filename| filename != body)
    }
}

fn reaction(relation: &Relation) -> Option<EventKind> {
    let Relation::Annotation(annotation) = relation else {
        return None;
    };
    // By the first character, so that skin tones and variation selectors make no difference.
    let agrees = match annotation.key.chars().next()? {
        '👍' | '✅' | '✔' | '☑' | '🤝' | '👌' => true,
        '👎' | '❌' | '❎' | '✖' | '🚫' => false,
        _ => return None,
    };
    Some(EventKind::Reaction {
        on: annotation.event_id.to_string(),
        agrees,
    })
}

fn quoted_event(relation: &Relation) -> Option<&OwnedEventId> {
    match relation {
        Relation::Reply(reply) => Some(&reply.in_reply_to.event_id),
        Relation::Thread(thread) => Some(&thread.in_reply_to.as_ref()?.event_id),
        _ => None,
    }
}

fn text_with_pills(content: &TextMessageEventContent) -> Option<String> {
    let formatted = content.formatted.as_ref()?;
    if formatted.format != MessageFormat::Html {
        return None;
    }
    markup::with_pills_as_ids(&formatted.body)
}

/// A reply's plain body may begin with the message that it replies to.
fn without_quotation(body: &str) -> String {
    let own_lines = body.lines().skip_while(|line| line.starts_with('>'));
    own_lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(event_type: &str, content: Value) -> Option<EventKind> {
        let event = json!({
            "type": event_type,
            "event_id": "$e",
            "sender": "@ann:hs",
            "content": content,
        });
        Some(RawEvent::from_json(&event).read("@bot:hs")?.kind)
    }

    fn message(text: &str, reply_to: Option<&str>) -> Option<EventKind> {
        Some(EventKind::Message(TextMessage {
            text: text.into(),
            reply_to: reply_to.map(Into::into),
            file: None,
        }))
    }

    fn read_related(body: &str, relation: Value) -> Option<EventKind> {
        let content = json!({"msgtype": "m.text", "body": body, "m.relates_to": relation});
        read("m.room.message", content)
    }

    #[test]
    fn notices_edits_and_redacted_events_hold_no_words() {
        let edit = json!({"rel_type": "m.replace", "event_id": "$1"});
        assert_eq!(
            read_related("!resign", edit),
            Some(EventKind::Edit {
                of: "$1".into(),
                text: None
            })
        );
        let malformed_edit = json!({"rel_type": "m.replace"});
        assert_eq!(read_related("!resign", malformed_edit), None);
        let notice = json!({"msgtype": "m.notice", "body": "!resign"});
        assert_eq!(read("m.room.message", notice), None);
        assert_eq!(read("m.room.message", json!({})), None);
        assert_eq!(read("m.room.encrypted", json!({})), None);
    }

    #[test]
    fn a_reply_loses_its_quotation() {
        let relation = json!({"m.in_reply_to": {"event_id": "$board"}});
        assert_eq!(
            read_related("> <@bot:hs> Byte\n> !resign\n\nc3-d4", relation),
            message("c3-d4", Some("$board"))
        );
    }

    #[test]
    fn a_threads_fallback_is_no_reply() {
        for (is_falling_back, reply_to) in [(true, None), (false, Some("$board"))] {
            let relation = json!({
                "rel_type": "m.thread",
                "event_id": "$root",
                "is_falling_back": is_falling_back,
                "m.in_reply_to": {"event_id": "$board"},
            });
            assert_eq!(read_related("d4", relation), message("d4", reply_to));
        }
    }

    #[test]
    fn a_malformed_part_does_not_hide_a_command() {
        let odd_parts = [
            ("m.relates_to", json!(null)),
            ("m.relates_to", json!("none")),
            ("m.relates_to", json!({"m.in_reply_to": {}})),
            ("m.mentions", json!({"user_ids": ["bob"]})),
            ("format", json!("org.matrix.custom.html")),
            ("formatted_body", json!(7)),
        ];
        for (field, value) in odd_parts {
            let content = json!({"msgtype": "m.text", "body": "!board", field: value});
            assert_eq!(
                read("m.room.message", content),
                message("!board", None),
                "{field}"
            );
        }
    }

    #[test]
    fn a_pill_becomes_its_id() {
        let html = "<mx-reply><a href=\"https://matrix.to/#/@x:hs\">x</a></mx-reply>\
                    !challenge byte <a href='https://matrix.to/#/%40bob%3Ahs?via=hs'>\
                    white &amp; <b>co</b></a>";
        let content = json!({
            "msgtype": "m.text",
            "body": "!challenge byte white & co",
            "format": "org.matrix.custom.html",
            "formatted_body": html,
        });
        assert_eq!(
            read("m.room.message", content),
            message("!challenge byte @bob:hs", None)
        );
    }
}
