//! From a message or a reaction to a request.

use std::future::ready;

use matrix_sdk::Room;

use super::addressing::{CommandLine, command_in};
use super::bookmarks::BookmarkGuard;
use super::error::MatrixError;
use super::events::{EventKind, RoomEvent, TextMessage};
use super::people::{self, Roster};
use super::{direct, files, rooms};
use crate::command::{self, CommandSpec, Directory};
use crate::model::{Command, Person, Platform, Refusal, Request};
use crate::service::{Hub, Ticket};
use crate::transcript;

/// What an event asks of the bot.
enum Intent {
    Command(Result<Command, Refusal>),
    /// A command's line, which is parsed only once its sender's allowance has been checked.
    Unparsed(String),
}

/// Does what an event asks, if it is meant for the bot, and returns whether it was.
///
/// The replies of [`Hub::answer`] are not needed here: they reach the room through the outbox.
pub async fn answer(
    hub: &Hub,
    room: &Room,
    event: RoomEvent,
    guard: &BookmarkGuard,
) -> Result<bool, MatrixError> {
    let Some(intent) = intent(hub, room, &event).await else {
        return Ok(false);
    };
    let roster = Roster::of(room).await?;
    let request = blank_request(room, &roster, &event).await;
    match (intent, event.kind) {
        (Intent::Unparsed(line), EventKind::Message(message)) if takes_file(&line) => {
            let import = FileCommand {
                room: room.clone(),
                message,
                line,
                roster,
            };
            import.start(hub, request, guard).await;
        }
        (Intent::Unparsed(line), _) => {
            let parse = |request| ready(with_command(request, command::parse_line(&line, &roster)));
            hub.answer(request, parse).await;
        }
        (Intent::Command(command), _) => answer_command(hub, request, command).await,
    }
    Ok(true)
}

pub async fn holds_command(room: &Room, events: &[RoomEvent]) -> bool {
    if events.is_empty() {
        return false;
    }
    let own_names = people::own_names(room).await;
    events.iter().any(|event| match &event.kind {
        EventKind::Message(message) => command_in(&message.text, &own_names).is_some(),
        _ => false,
    })
}

async fn intent(hub: &Hub, room: &Room, event: &RoomEvent) -> Option<Intent> {
    match &event.kind {
        EventKind::Message(message) => {
            let intent = intent_of_message(hub, room, message).await?;
            if event.is_edited {
                // Neither text is safe to play: the opponent may have answered the first.
                return Some(Intent::Command(Err(Refusal::Edited)));
            }
            Some(intent)
        }
        EventKind::Reaction { on, agrees } => {
            let message = on.clone();
            let post = hub
                .with_club_retrying(move |club, _| club.post(Platform::Matrix, &message))
                .await
                .ok()??;
            let command = post.answer(*agrees)?;
            Some(Intent::Command(Ok(command)))
        }
        EventKind::Undecrypted(_) => {
            let place = rooms::place(room.room_id());
            let may_complain = hub.admission().may_complain(&place, &event.sender);
            may_complain.then_some(Intent::Command(Err(Refusal::Undecryptable)))
        }
        _ => None,
    }
}

/// A message holds a command, or is a move in reply to a board, or else is ordinary chat.
async fn intent_of_message(hub: &Hub, room: &Room, message: &TextMessage) -> Option<Intent> {
    let text = &message.text;
    let own_names = people::own_names(room).await;
    if let Some(line) = command_in(text, &own_names) {
        return Some(Intent::Unparsed(line.to_owned()));
    }
    if text.len() > command::LONGEST_COMMAND {
        return None;
    }

    let board = message.reply_to.clone()?;
    let typed = match CommandLine::find(text, &own_names) {
        Some(line) => line.text().to_owned(),
        None => text.clone(),
    };
    let found = hub
        .with_club_retrying(move |club, _| club.move_in_reply(Platform::Matrix, &board, &typed))
        .await;
    match found {
        Ok(command) => Some(Intent::Command(Ok(command?))),
        Err(_) => Some(Intent::Command(Err(Refusal::Trouble))),
    }
}

/// A request with everything but its command.
async fn blank_request(room: &Room, roster: &Roster, event: &RoomEvent) -> Request {
    let sender = &event.sender;
    let place = rooms::place(room.room_id())
        .in_thread(event.thread.clone())
        .read_by(direct::readers(room, roster, sender));
    let mut request = Request::new(place, roster.by_id(sender), Err(Refusal::Trouble));
    request.key = Some(event.id.clone());
    request.manages = people::is_moderator(room, sender).await;
    match &event.kind {
        EventKind::Message(message) => request.in_reply_to = message.reply_to.clone(),
        // Onlookers' thumbs are applause, not answers.
        EventKind::Reaction { .. } => request.is_tentative = true,
        _ => {}
    }
    request
}

fn with_command(request: Request, command: Result<Command, Refusal>) -> Request {
    Request { command, ..request }
}

async fn answer_command(hub: &Hub, request: Request, command: Result<Command, Refusal>) {
    let complete = |request| ready(with_command(request, command));
    hub.answer(request, complete).await;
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
            let command = self.parse(ticket).await;
            hub.handle_or_apologise(with_command(request, command))
                .await;
        });
    }

    async fn parse(self, ticket: Ticket) -> Result<Command, Refusal> {
        let file = files::fetch(&self.room, &self.message).await;
        let parse = move || {
            let directory = RosterWithFile {
                roster: self.roster,
                file: file.map(|bytes| transcript::decode(&bytes?)),
            };
            command::parse_line(&self.line, &directory)
        };
        ticket.run(parse).await.unwrap_or(Err(Refusal::Trouble))
    }
}

struct RosterWithFile {
    roster: Roster,
    /// The text of the file that came with the command.
    file: Option<Result<String, Refusal>>,
}

impl Directory for RosterWithFile {
    fn person(&self, typed: &str) -> Result<Person, Refusal> {
        self.roster.person(typed)
    }

    fn file(&self, _name: Option<&str>) -> Result<Option<String>, Refusal> {
        self.file.clone().transpose()
    }
}
