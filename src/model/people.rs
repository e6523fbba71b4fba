//! Who is speaking, and where.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::spelling::{clip, without_direction_marks};

const LONGEST_NAME: usize = 40;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    strum::EnumCount,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Platform {
    Console,
    Discord,
    Matrix,
}

impl Platform {
    /// Whether an answer is a message like any other, which all can see and which must keep its place among them.
    pub fn answers_in_the_open(self) -> bool {
        self == Platform::Matrix
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CommunityId(pub i64);

/// Someone as a platform knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// The platform's id for them.
    pub user: String,
    pub name: String,
}

impl Person {
    /// The name is kept to one short line that cannot reorder the text around it.
    pub fn new(user: impl Into<String>, name: &str) -> Person {
        let (user, name) = (user.into(), one_line(name));
        Person {
            name: clip(if name.is_empty() { &user } else { &name }, LONGEST_NAME),
            user,
        }
    }
}

/// Text without control characters, changes of writing direction or runs of spaces.
pub fn one_line(text: &str) -> String {
    let plain = without_direction_marks(text).replace(char::is_control, " ");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Someone as the club knows them, under their name in one community.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub person: Person,
}

/// A spot in a chat, in the platform's own ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub platform: Platform,
    /// A Discord server or a Matrix room.
    pub community: String,
    pub channel: String,
    pub thread: Option<String>,
}

impl Place {
    /// In place of a community: the channel is then a user's id.
    const PRIVATE: &str = "@";

    /// Wherever the platform lets the bot speak to one person alone.
    pub fn private(platform: Platform, person: &Person) -> Place {
        Place {
            platform,
            community: Place::PRIVATE.to_owned(),
            channel: person.user.clone(),
            thread: None,
        }
    }

    pub fn is_private(&self) -> bool {
        self.community == Place::PRIVATE
    }

    pub fn without_thread(&self) -> Place {
        Place {
            thread: None,
            ..self.clone()
        }
    }

    /// The thread, or else the channel.
    pub fn innermost(&self) -> &str {
        self.thread.as_deref().unwrap_or(&self.channel)
    }

    pub fn same_channel(&self, other: &Place) -> bool {
        (self.platform, &self.community, &self.channel)
            == (other.platform, &other.community, &other.channel)
    }
}
