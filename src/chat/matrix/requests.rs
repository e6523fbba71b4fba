//! From one event to a request.

use matrix_sdk::Room;
use serde_json::Value;

use super::inbox::Inbox;
use super::marks::Unfinished;
use super::people::{self, Roster};
use super::reading::{self, Heard, What};
use super::rooms::place;
use super::trouble::Trouble;
use super::{direct, files};
use crate::command::{self, Spec};
use crate::model::{Command, Platform, Readers, Refusal, Request};
use crate::service::Ticket;
use crate::transcript;

enum Meaning {
    Command(Result<Command, Refusal>),
    /// A command's line, which is read only once its sender's allowance has been checked.
    Line(String),
}

/// The command in a message. `None` for ordinary chat, and for other bots' commands.
fn command_in<'a>(text: &'a str, own_names: &[String]) -> Option<&'a str> {
    match reading::command_line(text, own_names)? {
        ("", true) => Some("help"),
        (line, addressed) => match Spec::named(command::split_name(line).0) {
            Err(Refusal::UnknownCommand { suggestion, .. })
                if !addressed || suggestion.is_none() =>
            {
                None
            }
            _ => Some(line),
        },
    }
}

impl Inbox {
    /// Returns whether it was meant for the bot.
    pub(super) async fn act_on(
        &self,
        room: &Room,
        heard: Heard,
        unfinished: &Unfinished,
    ) -> Result<bool, Trouble> {
        match heard.what {
            What::OwnJoin => self.arrive(room, heard.id).await,
            What::Upgrade => self.follow_upgrade(room, &heard.sender).await,
            _ => match self.meaning(room, &heard).await {
                Some(meaning) => self.request(room, heard, meaning, unfinished).await?,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    pub(super) async fn holds_command(&self, room: &Room, events: &[Heard]) -> bool {
        if events.is_empty() {
            return false;
        }
        let names = people::own_names(room).await;
        events.iter().any(|heard| matches!(&heard.what, What::Words { text, .. } if command_in(text, &names).is_some()))
    }

    async fn meaning(&self, room: &Room, heard: &Heard) -> Option<Meaning> {
        match &heard.what {
            What::Words { text, reply_to, .. } => {
                let meaning = self.meaning_of_words(room, text, reply_to.clone()).await?;
                // Neither text is safe to play: the opponent may have answered the first.
                Some(if heard.is_edited {
                    Meaning::Command(Err(Refusal::Edited))
                } else {
                    meaning
                })
            }
            What::Verdict { on, agrees } => {
                let on = on.clone();
                let post = self
                    .hub
                    .insist(move |club, _| club.post(Platform::Matrix, &on))
                    .await
                    .ok()??;
                Some(Meaning::Command(Ok(post.answer(*agrees)?)))
            }
            What::Sealed(_) if self.may_complain(room, &heard.sender) => {
                Some(Meaning::Command(Err(Refusal::Undecryptable)))
            }
            _ => None,
        }
    }

    async fn meaning_of_words(
        &self,
        room: &Room,
        text: &str,
        reply_to: Option<String>,
    ) -> Option<Meaning> {
        let names = people::own_names(room).await;
        if let Some(line) = command_in(text, &names) {
            return Some(Meaning::Line(line.to_owned()));
        }
        if text.len() > command::LONGEST_COMMAND {
            return None;
        }
        let board = reply_to?;
        let typed = reading::command_line(text, &names)
            .map_or(text, |(line, _)| line)
            .to_owned();
        let reply = self
            .hub
            .insist(move |club, _| club.move_in_reply(Platform::Matrix, &board, &typed))
            .await;
        Some(Meaning::Command(
            reply.map_err(|_| Refusal::Trouble).transpose()?,
        ))
    }

    async fn request(
        &self,
        room: &Room,
        heard: Heard,
        meaning: Meaning,
        unfinished: &Unfinished,
    ) -> Result<(), Trouble> {
        let Heard {
            id,
            sender,
            thread,
            what,
            ..
        } = heard;
        let roster = Roster::of(room).await?;
        let readers = if direct::is_private(room, &roster, &sender) {
            Readers::OnePerson
        } else {
            Readers::Others
        };
        let mut request = Request {
            key: Some(id),
            manages: people::is_moderator(room, &sender).await,
            // Onlookers' thumbs are applause, not answers.
            is_tentative: matches!(what, What::Verdict { .. }),
            ..Request::new(
                place(room, thread).read_by(readers),
                roster.by_id(&sender),
                Err(Refusal::NothingToImport),
            )
        };
        let mut caption_of = None;
        if let What::Words { reply_to, file, .. } = what {
            (request.in_reply_to, caption_of) = (reply_to, file);
        }

        match (self.hub.admit(&request), meaning) {
            (Err(_), _) if !self.may_complain(room, &sender) => return Ok(()),
            (Err(too_fast), _) => request.command = Err(too_fast),
            (Ok(()), Meaning::Command(command)) => request.command = command,
            (Ok(()), Meaning::Line(line))
                if !Spec::named(command::split_name(&line).0).is_ok_and(Spec::takes_file) =>
            {
                request.command = command::parse_line(&line, &roster);
            }
            (Ok(()), Meaning::Line(line)) => {
                match self.hub.pool().slow_ticket((Platform::Matrix, sender)) {
                    Err(why) => request.command = Err(why),
                    Ok(ticket) => {
                        let import = Import {
                            room: room.clone(),
                            line,
                            roster,
                            caption_of,
                            ticket,
                        };
                        let (hub, unfinished) = (self.hub.clone(), unfinished.clone());
                        // Beside the room's queue, where it would hold up everyone's moves.
                        tokio::spawn(async move {
                            let _unfinished = unfinished;
                            request.command = import.read(request.in_reply_to.clone()).await;
                            hub.handle_or_apologise(request).await;
                        });
                        return Ok(());
                    }
                }
            }
        }
        self.hub.handle_or_apologise(request).await;
        Ok(())
    }
}

/// A command with a whole game to read.
struct Import {
    room: Room,
    line: String,
    roster: Roster,
    /// The content of the file's event, if the command is its caption.
    caption_of: Option<Value>,
    ticket: Ticket,
}

impl Import {
    async fn read(self, reply_to: Option<String>) -> Result<Command, Refusal> {
        let Import {
            room,
            line,
            mut roster,
            caption_of,
            ticket,
        } = self;
        let file = files::fetch(&room, caption_of, reply_to).await;
        let read = move || {
            roster.file = file.map(|bytes| transcript::decode(&bytes?));
            command::parse_line(&line, &roster)
        };
        ticket
            .worker()
            .await
            .run(read)
            .await
            .unwrap_or(Err(Refusal::Trouble))
    }
}
