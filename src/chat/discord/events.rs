//! The gateway's events that mean something to the bot.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelDeleteEvent, Event, GuildDeleteEvent, Interaction, InteractionId,
    InteractionType, ThreadDeleteEvent,
};

use super::places;
use crate::model::{Extent, Language, Place};

/// Parts of a user or member that the bot never reads, and that serenity refuses in forms which
/// Discord allows.
const COSMETIC_FIELDS: [&str; 5] = [
    "avatar_decoration_data",
    "collectibles",
    "primary_guild",
    "avatar",
    "banner",
];

pub enum GatewayEvent {
    Ready(ApplicationId),
    Interaction(Box<Interaction>),
    Unreadable(UnreadableInteraction),
    /// A channel or thread was deleted, or the bot was removed from a server.
    PlaceLost(Place, Extent),
}

/// Enough of an interaction to answer it.
#[derive(Deserialize)]
pub struct UnreadableInteraction {
    pub id: InteractionId,
    pub token: String,
    pub application_id: ApplicationId,
    #[serde(rename = "type")]
    kind: InteractionType,
    locale: Option<String>,
}

impl UnreadableInteraction {
    pub fn language(&self) -> Language {
        let locale = self.locale.as_deref();
        locale.and_then(Language::from_locale).unwrap_or_default()
    }
}

impl GatewayEvent {
    pub fn from_serenity(event: Event) -> Option<GatewayEvent> {
        match event {
            Event::Ready(event) => Some(GatewayEvent::Ready(event.ready.application.id)),
            Event::InteractionCreate(event) => {
                Some(GatewayEvent::Interaction(Box::new(event.interaction)))
            }
            Event::ChannelDelete(ChannelDeleteEvent { channel, .. }) => {
                let place = places::channel(Some(channel.guild_id), channel.id);
                Some(GatewayEvent::PlaceLost(place, Extent::WithItsThreads))
            }
            Event::ThreadDelete(ThreadDeleteEvent { thread, .. }) => {
                let place = places::thread(Some(thread.guild_id), thread.parent_id, thread.id);
                Some(GatewayEvent::PlaceLost(place, Extent::Exactly))
            }
            // With `unavailable` it is an outage, not a removal.
            Event::GuildDelete(GuildDeleteEvent { guild, .. }) if !guild.unavailable => {
                let place = places::whole_server(guild.id);
                Some(GatewayEvent::PlaceLost(place, Extent::WholeCommunity))
            }
            // serenity also calls an event unknown if it cannot parse it.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => parse_again(event.value),
            _ => None,
        }
    }
}

/// Parses an interaction that serenity could not, without the fields that are likely to blame.
fn parse_again(mut interaction: Value) -> Option<GatewayEvent> {
    remove_cosmetic_fields(&mut interaction);
    if let Ok(interaction) = Interaction::deserialize(&interaction) {
        return Some(GatewayEvent::Interaction(Box::new(interaction)));
    }
    // The parser's own error may quote what the person typed.
    tracing::warn!(
        "an interaction from Discord could not be read; a newer Sixtyfour may know its form"
    );
    let unreadable = UnreadableInteraction::deserialize(&interaction).ok()?;
    // Autocomplete cannot be answered with a message.
    if unreadable.kind == InteractionType::Autocomplete {
        return None;
    }
    Some(GatewayEvent::Unreadable(unreadable))
}

fn remove_cosmetic_fields(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !COSMETIC_FIELDS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_cosmetic_fields);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_cosmetic_fields),
        _ => {}
    }
}
