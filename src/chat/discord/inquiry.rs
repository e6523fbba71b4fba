//! From an interaction to its answer, however long that takes.

use serenity::all::*;
use serenity::futures::future::OptionFuture;
use serenity::http::Route;

use super::api::Api;
use super::reading;
use crate::command::{Spec, quoted};
use crate::model::{Command, Event, Notice, Permission, Platform, Refusal, Request};
use crate::service::{Asker, Composed, Hub};
use crate::transcript;
use crate::view::Words;

/// Where an answer goes. The first response fixes that, even if it only defers.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Everyone,
    Asker,
    /// It replaces the private message that was tapped.
    InPlace,
}

pub struct Inquiry<'a> {
    request: Request,
    /// Set if the request's command is still to be read, because that is slow.
    unread: Option<&'a CommandInteraction>,
    /// A private thread, and the bot, which may be no member of it.
    doubtful_thread: Option<(ChannelId, UserId)>,
    /// Who sees the answer, unless it is a refusal.
    pub audience: Audience,
    /// In bytes.
    pub largest_file: usize,
}

pub struct Answer {
    pub composed: Composed,
    pub words: Words,
    pub is_refusal: bool,
}

/// An interaction's permissions do not tell whether the bot is in a private thread.
fn doubtful_thread(
    channel: Option<&PartialChannel>,
    permissions: Option<Permissions>,
    application: ApplicationId,
) -> Option<(ChannelId, UserId)> {
    let thread = channel.filter(|channel| channel.kind == ChannelType::PrivateThread)?;
    let enters_any = permissions.is_some_and(|has| has.manage_threads() || has.administrator());
    // A bot's user has its application's id.
    (!enters_any).then_some((thread.id, application.get().into()))
}

impl<'a> Inquiry<'a> {
    pub fn slash(interaction: &'a CommandInteraction) -> Inquiry<'a> {
        let is_slow_to_read = Spec::named(&interaction.data.name).is_ok_and(Spec::takes_file);
        let command = if is_slow_to_read {
            Err(Refusal::NothingToImport)
        } else {
            reading::slash_command(interaction, None)
        };
        let is_public = matches!(
            command,
            Ok(Command::Replay(_) | Command::Leaderboard(_) | Command::Profile(..))
        );
        Inquiry {
            request: reading::slash_request(interaction, command),
            unread: is_slow_to_read.then_some(interaction),
            doubtful_thread: doubtful_thread(
                interaction.channel.as_ref(),
                interaction.app_permissions,
                interaction.application_id,
            ),
            audience: if is_public {
                Audience::Everyone
            } else {
                Audience::Asker
            },
            largest_file: interaction.attachment_size_limit as usize,
        }
    }

    pub fn tap(interaction: &ComponentInteraction) -> Inquiry<'a> {
        let request = reading::tap_request(interaction);
        let is_private = interaction
            .message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let audience = match request.command {
            _ if is_private
                && reading::tap(interaction).is_ok_and(|tap| tap.continues_in_place()) =>
            {
                Audience::InPlace
            }
            // Someone who turns a leaderboard's pages does not post each one.
            Ok(Command::Replay(_)) => Audience::Everyone,
            _ => Audience::Asker,
        };
        Inquiry {
            request,
            unread: None,
            doubtful_thread: doubtful_thread(
                interaction.channel.as_ref(),
                interaction.app_permissions,
                interaction.application_id,
            ),
            audience,
            largest_file: interaction.attachment_size_limit as usize,
        }
    }

    pub fn asker(&self) -> Asker {
        (Platform::Discord, self.request.person.user.clone())
    }

    /// `None` for a repeated interaction, which had its answer the first time.
    pub async fn work_out(
        self,
        api: &Api,
        hub: &Hub,
        turned_away: Option<Refusal>,
    ) -> Option<Answer> {
        let (asker, largest_file) = (self.asker(), self.largest_file);
        let place = self.request.place.clone();
        let refusal = |why, language| Notice {
            language,
            ..Notice::new(place.clone(), Event::Refused(why))
        };
        let locale = self.request.locale.unwrap_or_default();
        let reply = match turned_away.map_or_else(|| hub.admit(&self.request), Err) {
            Ok(()) => self.ask_club(api, hub).await.transpose()?,
            Err(why) => Err(why),
        };
        let reply = reply.unwrap_or_else(|why| refusal(why, locale));

        let words = Words::new(reply.language, Platform::Discord);
        let is_refusal = matches!(reply.event, Event::Refused(_));
        Some(
            match hub
                .pool()
                .compose_answer(reply, asker.clone(), largest_file)
                .await
            {
                Ok(composed) => Answer {
                    composed,
                    words,
                    is_refusal,
                },
                Err(why) => {
                    let composed = hub
                        .pool()
                        .compose_answer(refusal(why, words.language), asker, largest_file)
                        .await;
                    Answer {
                        composed: composed.ok()?,
                        words,
                        is_refusal: true,
                    }
                }
            },
        )
    }

    async fn ask_club(mut self, api: &Api, hub: &Hub) -> Result<Option<Notice>, Refusal> {
        if let Some(interaction) = self.unread {
            self.request.command = read_with_file(api, hub, self.asker(), interaction).await;
        }
        if let Some((channel_id, user_id)) = self.doubtful_thread
            && self
                .request
                .command
                .as_ref()
                .is_ok_and(may_bring_posts_here)
        {
            let member = api
                .get::<serde_json::Value>(
                    Route::ChannelThreadMember {
                        channel_id,
                        user_id,
                    },
                    &[],
                )
                .await;
            if member.is_err_and(|error| !error.may_pass()) {
                self.request
                    .missing_permissions
                    .push(Permission::ThreadMember);
            }
        }
        let response = hub
            .handle(self.request)
            .await
            .map_err(|_| Refusal::Trouble)?;
        Ok(response.map(|response| response.reply))
    }
}

/// Only these are worth a question to Discord, which counts each refusal against the bot.
fn may_bring_posts_here(command: &Command) -> bool {
    use Command::*;
    match command {
        Challenge(_) | Accept(_) | Rematch(_) | Import { .. } | Settings(_) => true,
        // These can take up a game whose channel is lost.
        Board(target) | Move { target, .. } => target.turn.is_none(),
        _ => false,
    }
}

async fn read_with_file(
    api: &Api,
    hub: &Hub,
    asker: Asker,
    interaction: &CommandInteraction,
) -> Result<Command, Refusal> {
    let ticket = hub.pool().slow_ticket(asker)?;
    let attached = interaction.data.resolved.attachments.values().next();
    let file = OptionFuture::from(attached.map(|file| download(api, file))).await;
    let interaction = interaction.clone();
    let read =
        move || reading::slash_command(&interaction, file.map(|bytes| transcript::decode(&bytes?)));
    ticket
        .worker()
        .await
        .run(read)
        .await
        .unwrap_or(Err(Refusal::Trouble))
}

async fn download(api: &Api, file: &Attachment) -> Result<Vec<u8>, Refusal> {
    transcript::check_size(file.size as usize)?;
    let bytes = async {
        api.client
            .get(&file.url)
            .send()
            .await?
            .error_for_status()?
            .bytes()
            .await
    };
    Ok(bytes
        .await
        .map_err(|_| Refusal::FileUnreadable {
            name: quoted(&file.filename),
        })?
        .into())
}
