//! The gateway's events that mean something to the bot.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::*;

use super::reading::place_at;
use crate::club::Extent;
use crate::model::{Language, Place};

/// Parts of a user or member that the bot never reads, and that serenity refuses in forms which Discord allows.
const ORNAMENTS: [&str; 5] = [
    "avatar_decoration_data",
    "collectibles",
    "primary_guild",
    "avatar",
    "banner",
];

pub enum Incoming {
    Ready(ApplicationId),
    Interaction(Box<Interaction>),
    Unreadable(Unreadable),
    Lost(Place, Extent),
}

/// Enough of an interaction to answer it.
#[derive(Deserialize)]
pub struct Unreadable {
    pub id: InteractionId,
    pub token: String,
    pub application_id: ApplicationId,
    #[serde(rename = "type")]
    kind: InteractionType,
    locale: Option<String>,
}

impl Unreadable {
    pub fn language(&self) -> Language {
        self.locale
            .as_deref()
            .and_then(Language::from_locale)
            .unwrap_or_default()
    }
}

impl Incoming {
    pub fn from_event(event: Event) -> Option<Incoming> {
        Some(match event {
            Event::Ready(ReadyEvent { ready, .. }) => Incoming::Ready(ready.application.id),
            Event::InteractionCreate(event) => Incoming::Interaction(Box::new(event.interaction)),
            Event::ChannelDelete(ChannelDeleteEvent { channel, .. }) => Incoming::Lost(
                place_at(Some(channel.guild_id), channel.id, None),
                Extent::WithItsThreads,
            ),
            Event::ThreadDelete(ThreadDeleteEvent { thread, .. }) => Incoming::Lost(
                place_at(Some(thread.guild_id), thread.id, Some(thread.parent_id)),
                Extent::Exactly,
            ),
            // With `unavailable` it is an outage, not a removal.
            Event::GuildDelete(GuildDeleteEvent { guild, .. }) if !guild.unavailable => {
                Incoming::Lost(
                    place_at(Some(guild.id), guild.id.get().into(), None),
                    Extent::WholeCommunity,
                )
            }
            // serenity gives this name to any event that it cannot parse, too.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                return salvage(event.value);
            }
            _ => return None,
        })
    }
}

fn salvage(mut interaction: Value) -> Option<Incoming> {
    strip_ornaments(&mut interaction);
    if let Ok(interaction) = Interaction::deserialize(&interaction) {
        return Some(Incoming::Interaction(Box::new(interaction)));
    }
    // The parser's own error may quote what the person typed.
    tracing::warn!(
        "an interaction from Discord could not be read; a newer Sixtyfour may know its form"
    );
    let unreadable = Unreadable::deserialize(&interaction).ok()?;
    (unreadable.kind != InteractionType::Autocomplete).then_some(Incoming::Unreadable(unreadable))
}

fn strip_ornaments(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_ornaments),
        _ => {}
    }
}
