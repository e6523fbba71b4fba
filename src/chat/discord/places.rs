//! Discord's servers, channels and threads as places.

use serenity::all::{ChannelId, GuildId};

use crate::model::{Place, Platform, Readers};

/// What stands for the server in a direct message's place. It is stored.
const NO_SERVER: &str = "direct";

/// A server's channel, or with no server a direct message.
pub fn channel(server: Option<GuildId>, channel: ChannelId) -> Place {
    let channel = channel.to_string();
    match server {
        Some(server) => Place::new(Platform::Discord, server.to_string(), channel),
        None => Place::new(Platform::Discord, NO_SERVER, channel).read_by(Readers::OnePerson),
    }
}

pub fn thread(server: Option<GuildId>, parent: ChannelId, thread: ChannelId) -> Place {
    channel(server, parent).in_thread(Some(thread.to_string()))
}

/// A place that stands for a whole server. Its channel means nothing.
pub fn whole_server(server: GuildId) -> Place {
    channel(Some(server), server.get().into())
}
