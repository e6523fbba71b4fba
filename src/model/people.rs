//! Who is speaking.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::text::spelling::{clip, without_direction_marks};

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
