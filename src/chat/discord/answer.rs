//! From an interaction to its answer, however long that takes.

use serenity::all::{
    Attachment, ChannelId, CommandInteraction, ComponentInteraction, MessageFlags, UserId,
};
use serenity::http::Route;

use super::api::Api;
use super::interaction::{self, InteractionFields};
use super::leftovers::Role;
use super::slash::{self, SlashCommand};
use crate::club::Response;
use crate::command::{SentFile, Tap};
use crate::model::{
    Command, Event, GameId, LadderCommand, Notice, Permission, Platform, Reach, Refusal, Request,
    TournamentAction, TournamentCommand, VoteCommand,
};
use crate::service::{Asker, Composed, Hub};
use crate::text::spelling::quoted;
use crate::transcript;
use crate::view::Words;

/// Who sees an answer. The first response fixes that, even if it only defers.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Everyone,
    Asker,
    /// The asker, in place of the private message that was tapped.
    InPlace,
}

/// A slash command or a tap that waits for its answer.
pub struct PendingRequest<'a> {
    request: Request,
    /// Set if the request's command is still to be read from this, because it may have a file.
    unread: Option<&'a CommandInteraction>,
    /// A private thread that the bot may be no member of.
    thread_to_check: Option<ChannelId>,
    bot: UserId,
    /// Who sees the answer, unless it is a refusal.
    pub audience: Audience,
    /// In bytes.
    pub largest_file: usize,
}

pub struct ComposedAnswer {
    pub composed: Composed,
    pub words: Words,
    pub role: Role,
    /// The game that it is about.
    pub about: Option<GameId>,
    /// It is a refusal in words alone, which must not take a screen's place or be public.
    pub is_bare_refusal: bool,
    /// The answer itself, if it is to be drawn again once the computer has moved.
    pub awaits_computer: Option<Box<Notice>>,
    /// News for this place, if the bot cannot post here. Only this interaction can show it.
    pub follow_ups: Vec<Notice>,
}

impl<'a> PendingRequest<'a> {
    fn new(
        fields: InteractionFields,
        command: Result<Command, Refusal>,
        audience: Audience,
    ) -> PendingRequest<'a> {
        PendingRequest {
            request: fields.request(command),
            unread: None,
            thread_to_check: fields.thread_that_may_exclude_bot(),
            bot: fields.bot_user(),
            audience,
            largest_file: fields.largest_file,
        }
    }

    pub fn slash(interaction: &'a CommandInteraction) -> PendingRequest<'a> {
        let fields = InteractionFields::of_command(interaction);
        let invoked = SlashCommand::of(&interaction.data);
        if invoked.is_ok_and(|invoked| invoked.spec.takes_file()) {
            let until_read = Err(Refusal::NothingToImport);
            return PendingRequest {
                unread: Some(interaction),
                ..PendingRequest::new(fields, until_read, Audience::Asker)
            };
        }
        let command = slash::read(interaction, None);
        let audience = match command {
            Ok(
                Command::Replay(_)
                | Command::Leaderboard(_)
                | Command::Profile { .. }
                | Command::Ladder(LadderCommand::Show(..))
                | Command::Tournament(TournamentCommand::Act(_, TournamentAction::Standings { .. })),
            ) => Audience::Everyone,
            _ => Audience::Asker,
        };
        PendingRequest::new(fields, command, audience)
    }

    pub fn tap(interaction: &ComponentInteraction) -> PendingRequest<'a> {
        let flags = interaction.message.flags.unwrap_or_default();
        let is_private = flags.contains(MessageFlags::EPHEMERAL);
        let tap = interaction::tap(interaction);
        let audience = match &tap {
            Ok(tap) if is_private && tap.continues_in_place() => Audience::InPlace,
            Ok(Tap::Replay(_)) => Audience::Everyone,
            // Even a leaderboard: someone who turns its pages does not post each one.
            _ => Audience::Asker,
        };
        let fields = InteractionFields::of_component(interaction);
        PendingRequest::new(fields, tap.map(Tap::command), audience)
    }

    pub fn asker(&self) -> Asker {
        (Platform::Discord, self.request.person.user.clone())
    }

    /// Does what is asked and composes the answer, or says why the request was `turned_away`.
    ///
    /// `None` for a repeated interaction, which had its answer the first time.
    pub async fn answer(
        self,
        api: &Api,
        hub: &Hub,
        turned_away: Option<Refusal>,
    ) -> Option<ComposedAnswer> {
        let asker = self.asker();
        let largest_file = self.largest_file;
        let request = self.request.clone();
        let response = match turned_away {
            Some(why) => hub.turn_away(request.clone(), why).await?,
            None => {
                hub.answer(request.clone(), |_| self.complete(api, hub))
                    .await?
            }
        };
        let language = response.reply.language;
        match compose(hub, response, asker.clone(), largest_file).await {
            Ok(answer) => Some(answer),
            Err(why) => {
                let mut apology = Response::refusal(&request, why);
                apology.reply.language = language;
                compose(hub, apology, asker, largest_file).await.ok()
            }
        }
    }

    /// Adds what takes a download or a question to Discord.
    async fn complete(mut self, api: &Api, hub: &Hub) -> Request {
        if let Some(interaction) = self.unread {
            self.request.command = read_with_file(api, hub, self.asker(), interaction).await;
        }
        if let Some(thread) = self.thread_to_check
            && let Ok(command) = &self.request.command
            && may_bring_posts_here(command)
            && is_outside_thread(api, thread, self.bot).await
        {
            let missing = &mut self.request.missing_permissions;
            missing.push(Permission::ThreadMember);
        }
        self.request
    }
}

async fn compose(
    hub: &Hub,
    response: Response,
    asker: Asker,
    largest_file: usize,
) -> Result<ComposedAnswer, Refusal> {
    let role = Role::of(&response);
    let reply = response.reply;
    let mut follow_ups = response.news;
    follow_ups.retain(|news| news.place == reply.place && news.place.reach == Reach::Answering);
    Ok(ComposedAnswer {
        follow_ups,
        words: Words::new(reply.language, Platform::Discord),
        role,
        about: reply.about,
        is_bare_refusal: matches!(reply.event, Event::Refused(_)) && role == Role::Aside,
        awaits_computer: reply.event.awaited_game().map(|_| Box::new(reply.clone())),
        composed: hub
            .pool()
            .compose_answer(reply, asker, largest_file)
            .await?,
    })
}

/// Whether a command may make the bot post where it was given. Only then is it worth asking about
/// a private thread, since Discord counts each refusal against the bot.
fn may_bring_posts_here(command: &Command) -> bool {
    match command {
        Command::Challenge(_)
        | Command::Accept(_)
        | Command::AcceptCode(_)
        | Command::Invite(_)
        | Command::Seek(..)
        | Command::Rematch(_)
        | Command::Import(..)
        | Command::Settings(_)
        | Command::Tournament(
            TournamentCommand::Create(_) | TournamentCommand::Act(_, TournamentAction::Start),
        )
        | Command::Ladder(LadderCommand::Join(_) | LadderCommand::Challenge(..))
        | Command::Vote(VoteCommand::Start { .. }) => true,
        // When typed, these can take up a game whose channel is lost.
        Command::Board(target) | Command::Move { target, .. } => target.turn.is_none(),
        _ => false,
    }
}

/// Whether Discord says that the user is no member of the thread. In an outage it says nothing.
async fn is_outside_thread(api: &Api, channel_id: ChannelId, user_id: UserId) -> bool {
    let route = Route::ChannelThreadMember {
        channel_id,
        user_id,
    };
    let member = api.get::<serde_json::Value>(route, &[]).await;
    member.is_err_and(|error| !error.is_transient())
}

/// Downloads the command's attachment, and reads the command as slow work.
async fn read_with_file(
    api: &Api,
    hub: &Hub,
    asker: Asker,
    interaction: &CommandInteraction,
) -> Result<Command, Refusal> {
    let ticket = hub.pool().slow_ticket(asker)?;
    let _room = hub.pool().room_for_file().await;
    let file = match interaction.data.resolved.attachments.values().next() {
        Some(attachment) => Some(download(api, attachment).await),
        None => None,
    };
    let interaction = interaction.clone();
    let read = move || slash::read(&interaction, file);
    ticket.run(read).await.unwrap_or(Err(Refusal::Trouble))
}

async fn download(api: &Api, attachment: &Attachment) -> Result<SentFile, Refusal> {
    transcript::check_size(attachment.size as usize)?;
    let bytes = fetch(&api.client, &attachment.url).await;
    let file = bytes.map(|bytes| SentFile::new(&attachment.filename, bytes));
    file.map_err(|_| Refusal::FileUnreadable {
        name: quoted(&attachment.filename),
    })
}

async fn fetch(client: &reqwest::Client, url: &str) -> reqwest::Result<Vec<u8>> {
    let response = client.get(url).send().await?.error_for_status()?;
    Ok(response.bytes().await?.into())
}
