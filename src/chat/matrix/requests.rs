//! From a message or a reaction to a request.

use std::future::ready;

use matrix_sdk::Room;

use super::addressing::Speech;
use super::bookmarks::BookmarkGuard;
use super::chatter::Chatter;
use super::error::MatrixError;
use super::events::{EventKind, RoomEvent, TextMessage};
use super::intent::{Hearing, Intent};
use super::people::{self, Roster};
use super::{direct, edits, files, rooms, spaces};
use crate::command::{self, CommandSpec, Directory, SentFile};
use crate::model::{Command, Person, Platform, Refusal, Request};
use crate::service::{Hub, Ticket};

/// Does what an event asks, if it is meant for the bot, and returns whether it was.
///
/// The replies of [`Hub::answer`] are not needed here: they reach the room through the outbox.
pub async fn answer(
    hub: &Hub,
    room: &Room,
    chatter: &Chatter,
    mut event: RoomEvent,
    guard: &BookmarkGuard,
) -> Result<bool, MatrixError> {
    let mut edits = None;
    if let EventKind::Edit {
        of,
        text: Some(text),
    } = &event.kind
    {
        let Some(edited) = edits::apply(room, &event, of, text).await else {
            return Ok(false);
        };
        edits = Some(of.clone());
        event = edited;
    }
    let place = rooms::place(room.room_id())
        .in_thread(event.thread.clone())
        .read_by(direct::readers(room, &event.sender).await?);
    let hearing = Hearing {
        hub,
        room,
        chatter,
        place: &place,
        event: &event,
    };
    let Some(intent) = hearing.intent().await else {
        return Ok(false);
    };

    let roster = Roster::of(room).await?;
    let mut request = Request {
        key: Some(event.id),
        manages: people::is_moderator(room, &event.sender).await,
        manages_space: spaces::is_moderator_of_parent(room, &event.sender).await?,
        // Onlookers' thumbs are applause, and an edited message has its answer with the edit.
        is_tentative: event.is_edited || matches!(event.kind, EventKind::Reaction { .. }),
        edits,
        ..Request::new(place, roster.by_id(&event.sender), Err(Refusal::Trouble))
    };
    match (intent, event.kind) {
        (Intent::Command(command), _) => {
            hub.answer(with_command(request, command), ready).await;
        }
        (Intent::Unparsed(line), EventKind::Message(message)) => {
            request.in_reply_to.clone_from(&message.reply_to);
            if takes_file(&line) {
                let import = FileCommand {
                    room: room.clone(),
                    message,
                    line,
                    roster,
                };
                import.start(hub, request, guard).await;
            } else {
                let parse =
                    |request| ready(with_command(request, command::parse_line(&line, &roster)));
                hub.answer(request, parse).await;
            }
        }
        (Intent::Unparsed(_), _) => {}
    }
    Ok(true)
}

pub async fn holds_command(room: &Room, events: &[RoomEvent]) -> bool {
    if events.is_empty() {
        return false;
    }
    let own_names = people::own_names(room).await;
    let is_direct = false;
    events.iter().any(|event| match &event.kind {
        EventKind::Message(message) => {
            matches!(
                Speech::of(&message.text, &own_names, is_direct),
                Speech::Command(_)
            )
        }
        _ => false,
    })
}

fn with_command(request: Request, command: Result<Command, Refusal>) -> Request {
    Request { command, ..request }
}

fn takes_file(line: &str) -> bool {
    let (name, _) = command::split_name(line);
    CommandSpec::named(name).is_ok_and(CommandSpec::takes_file)
}

/// A command with a whole game to read.
struct FileCommand {
    room: Room,
    message: TextMessage,
    line: String,
    roster: Roster,
}

impl FileCommand {
    /// It is answered beside the room's queue, where it would hold up everyone's moves.
    async fn start(self, hub: &Hub, request: Request, guard: &BookmarkGuard) {
        if let Err(why) = hub.admit(&request) {
            hub.turn_away(request, why).await;
            return;
        }
        let asker = (Platform::Matrix, request.person.user.clone());
        let ticket = match hub.pool().slow_ticket(asker) {
            Ok(ticket) => ticket,
            Err(why) => {
                hub.handle_or_apologise(with_command(request, Err(why)))
                    .await;
                return;
            }
        };
        let hub = hub.clone();
        let guard = guard.clone();
        tokio::spawn(async move {
            let _guard = guard;
            let command = self.parse(&hub, ticket).await;
            hub.handle_or_apologise(with_command(request, command))
                .await;
        });
    }

    async fn parse(self, hub: &Hub, ticket: Ticket) -> Result<Command, Refusal> {
        let _room = hub.pool().room_for_file().await;
        let file = files::fetch(&self.room, &self.message).await;
        let parse = move || {
            let directory = RosterWithFile {
                roster: self.roster,
                file,
            };
            command::parse_line(&self.line, &directory)
        };
        ticket.run(parse).await.unwrap_or(Err(Refusal::Trouble))
    }
}

struct RosterWithFile {
    roster: Roster,
    /// The file that came with the command.
    file: Option<Result<SentFile, Refusal>>,
}

impl Directory for RosterWithFile {
    fn person(&self, typed: &str) -> Result<Person, Refusal> {
        self.roster.person(typed)
    }

    fn file(&self, _name: Option<&str>) -> Result<Option<SentFile>, Refusal> {
        self.file.clone().transpose()
    }
}
