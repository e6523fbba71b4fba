//! Where the bot is spoken to, and where it speaks.

use serde::{Deserialize, Serialize};

use super::{Person, Platform};

/// A spot in a chat, in the platform's own ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub platform: Platform,
    /// A Discord server or a Matrix room.
    pub community: String,
    pub channel: String,
    pub thread: Option<String>,
    #[serde(skip)]
    pub readers: Readers,
}

/// Who can read what the bot says in a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readers {
    /// Nobody but one person is there, or can join or read unasked.
    OnePerson,
    #[default]
    Others,
}

impl PartialEq for Place {
    fn eq(&self, other: &Place) -> bool {
        self.same_channel(other) && self.thread == other.thread
    }
}

impl Eq for Place {}

impl Place {
    const DIRECT: &str = "@";

    /// A channel that others can read, and that the bot can post in.
    pub fn new(
        platform: Platform,
        community: impl Into<String>,
        channel: impl Into<String>,
    ) -> Place {
        Place {
            platform,
            community: community.into(),
            channel: channel.into(),
            thread: None,
            readers: Readers::Others,
        }
    }

    /// A direct message to a person, whose id stands in for the channel.
    pub fn direct(platform: Platform, person: &Person) -> Place {
        Place::new(platform, Place::DIRECT, &person.user).read_by(Readers::OnePerson)
    }

    pub fn in_thread(self, thread: Option<String>) -> Place {
        Place { thread, ..self }
    }

    pub fn read_by(self, readers: Readers) -> Place {
        Place { readers, ..self }
    }

    pub fn is_direct(&self) -> bool {
        self.community == Place::DIRECT
    }

    pub fn is_private(&self) -> bool {
        self.readers == Readers::OnePerson
    }

    pub fn without_thread(&self) -> Place {
        self.clone().in_thread(None)
    }

    /// The thread, or else the channel.
    pub fn innermost(&self) -> &str {
        self.thread.as_deref().unwrap_or(&self.channel)
    }

    pub fn same_channel(&self, other: &Place) -> bool {
        self.platform == other.platform
            && self.community == other.community
            && self.channel == other.channel
    }
}
