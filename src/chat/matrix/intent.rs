//! What an event asks of the bot, if anything.

use matrix_sdk::Room;

use super::addressing::Speech;
use super::chatter::Chatter;
use super::events::{EventKind, RoomEvent, TextMessage};
use super::people;
use crate::command::LONGEST_COMMAND;
use crate::model::{Choice, Command, Place, Refusal, Remark};
use crate::service::Hub;

pub enum Intent {
    /// It is understood already, and has found its game.
    Command(Result<Command, Refusal>),
    /// A command's line, which is parsed only once its sender's allowance has been checked.
    Unparsed(String),
}

/// One event, in the place where it was said.
pub struct Hearing<'a> {
    pub hub: &'a Hub,
    pub room: &'a Room,
    pub chatter: &'a Chatter,
    pub place: &'a Place,
    pub event: &'a RoomEvent,
}

impl Hearing<'_> {
    pub async fn intent(&self) -> Option<Intent> {
        match &self.event.kind {
            EventKind::Message(message) => {
                let intent = self.intent_of_message(message).await?;
                if self.event.is_edited {
                    // Refusing it lets the edit, which follows, take its place.
                    return Some(Intent::Command(Err(Refusal::Edited)));
                }
                Some(intent)
            }
            EventKind::Reaction { on, agrees } => {
                let answer = self.remark(Choice::mark_of(*agrees), Some(on));
                self.understand(answer).await
            }
            EventKind::Undecrypted(raw) if raw.edited_event().is_none() => {
                let admission = self.hub.admission();
                let may_complain = admission.may_complain(self.place, &self.event.sender);
                may_complain.then_some(Intent::Command(Err(Refusal::Undecryptable)))
            }
            _ => None,
        }
    }

    async fn intent_of_message(&self, message: &TextMessage) -> Option<Intent> {
        let own_names = people::own_names(self.room).await;
        let reply_to = message.reply_to.as_ref();
        match Speech::of(&message.text, &own_names, self.place.is_private()) {
            Speech::Command(line) => Some(Intent::Unparsed(line)),
            Speech::Addressed(text) => {
                let remark = Remark {
                    is_addressed: true,
                    ..self.remark(&text, reply_to)
                };
                // Parsing it finds why it is no command.
                Some(
                    self.understand(remark)
                        .await
                        .unwrap_or(Intent::Unparsed(text)),
                )
            }
            Speech::Chat(text) => {
                let intent = self.understand(self.remark(&text, reply_to)).await;
                if intent.is_none() {
                    self.chatter.note(self.place);
                }
                intent
            }
        }
    }

    fn remark(&self, text: &str, in_reply_to: Option<&String>) -> Remark {
        Remark {
            place: self.place.clone(),
            user: self.event.sender.clone(),
            text: text.to_owned(),
            is_addressed: false,
            in_reply_to: in_reply_to.cloned(),
            last_chat: self.chatter.last_in(self.place),
        }
    }

    async fn understand(&self, remark: Remark) -> Option<Intent> {
        if remark.text.len() > LONGEST_COMMAND {
            return None;
        }
        let understood = self
            .hub
            .with_club_retrying(move |club, now| club.understand(&remark, now));
        Some(Intent::Command(Ok(understood.await.ok()??)))
    }
}
