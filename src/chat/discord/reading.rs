//! From an interaction to a request.

use std::collections::HashMap;

use serenity::all::*;

use crate::command::{Call, Directory, Spec, Tap, quoted};
use crate::model::{
    self, Language, Permission, Person, Place, Platform, Readers, Refusal, Request,
};

/// Command and component interactions have the same fields, but no type in common.
macro_rules! request {
    ($interaction:expr, $command:expr) => {{
        let (interaction, user) = ($interaction, &$interaction.user);
        let nick = interaction
            .member
            .as_ref()
            .and_then(|member| member.nick.as_deref());
        let place = place(
            interaction.guild_id,
            interaction.channel_id,
            interaction.channel.as_ref(),
        );
        Request {
            key: Some(interaction.id.to_string()),
            person: person(user, nick),
            locale: Language::from_locale(&interaction.locale),
            manages: (interaction
                .member
                .as_ref()
                .and_then(|member| member.permissions))
            .is_some_and(|has| has.manage_guild() || has.administrator()),
            is_tentative: false,
            in_reply_to: None,
            missing_permissions: interaction
                .guild_id
                .and(interaction.app_permissions)
                .map_or(vec![], |has| missing(has, &place)),
            command: $command,
            place,
        }
    }};
}

pub fn slash_request(
    interaction: &CommandInteraction,
    command: Result<model::Command, Refusal>,
) -> Request {
    request!(interaction, command)
}

pub fn tap_request(interaction: &ComponentInteraction) -> Request {
    request!(interaction, tap(interaction).map(Tap::command))
}

pub fn tap(interaction: &ComponentInteraction) -> Result<Tap, Refusal> {
    match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            Tap::parse(values.first().map_or("", String::as_str))
        }
        _ => Tap::parse(&interaction.data.custom_id),
    }
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person::new(user.id.to_string(), nick.unwrap_or(user.display_name()))
}

fn place(guild: Option<GuildId>, id: ChannelId, channel: Option<&PartialChannel>) -> Place {
    let is_thread = |channel: &&PartialChannel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    };
    place_at(
        guild,
        id,
        channel
            .filter(is_thread)
            .and_then(|thread| thread.parent_id),
    )
}

/// With a parent, `id` is a thread's.
pub fn place_at(guild: Option<GuildId>, id: ChannelId, parent: Option<ChannelId>) -> Place {
    Place::new(
        Platform::Discord,
        guild.map_or_else(|| "direct".to_owned(), |guild| guild.to_string()),
        parent.unwrap_or(id).to_string(),
    )
    .in_thread(parent.map(|_| id.to_string()))
    .read_by(if guild.is_some() {
        Readers::Others
    } else {
        Readers::OnePerson
    })
}

fn missing(has: Permissions, place: &Place) -> Vec<Permission> {
    let to_send = match place.thread {
        Some(_) => (
            Permission::SendMessagesInThreads,
            Permissions::SEND_MESSAGES_IN_THREADS,
        ),
        None => (Permission::SendMessages, Permissions::SEND_MESSAGES),
    };
    let needed = [
        (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
        to_send,
        (Permission::AttachFiles, Permissions::ATTACH_FILES),
    ];
    needed
        .into_iter()
        .filter(|(_, bit)| !has.contains(*bit) && !has.administrator())
        .map(|(name, _)| name)
        .collect()
}

pub fn option_text(value: &CommandDataOptionValue) -> Option<String> {
    match value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => Some(text.clone()),
        CommandDataOptionValue::Integer(number) => Some(number.to_string()),
        CommandDataOptionValue::Boolean(truth) => Some(truth.to_string()),
        CommandDataOptionValue::User(user) => Some(user.to_string()),
        CommandDataOptionValue::Attachment(file) => Some(file.to_string()),
        _ => None,
    }
}

/// `file` is the text of the command's attachment.
pub fn slash_command(
    interaction: &CommandInteraction,
    file: Option<Result<String, Refusal>>,
) -> Result<model::Command, Refusal> {
    let (data, me) = (&interaction.data, interaction.application_id.get());
    let spec = Spec::named(&data.name)?;
    let given = |option: &CommandDataOption| {
        Some((spec.option(&option.name)?.name, option_text(&option.value)?))
    };
    let values: HashMap<_, _> = data.options.iter().filter_map(given).collect();
    Call {
        spec,
        values,
        directory: &Resolved {
            known: &data.resolved,
            me,
            file,
        },
    }
    .command()
}

struct Resolved<'a> {
    known: &'a CommandDataResolved,
    /// A bot's user has its application's id.
    me: u64,
    file: Option<Result<String, Refusal>>,
}

impl Directory for Resolved<'_> {
    fn person(&self, id: &str) -> Result<Person, Refusal> {
        let user = id
            .parse()
            .ok()
            .and_then(|id: UserId| self.known.users.get(&id));
        let user = user.ok_or_else(|| Refusal::UnknownPerson { typed: quoted(id) })?;
        let person = person(
            user,
            self.known
                .members
                .get(&user.id)
                .and_then(|member| member.nick.as_deref()),
        );
        match user.bot {
            true if user.id.get() == self.me => Ok(Person::computer()),
            true => Err(Refusal::IsBot { person }),
            false => Ok(person),
        }
    }

    fn file(&self, _: Option<&str>) -> Result<Option<String>, Refusal> {
        self.file.clone().transpose()
    }
}
