//! Events on their way out, and the messages that came of them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, FromRepr, IntoStaticStr};

use super::*;

/// An event on its way to its readers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub place: Place,
    pub language: Language,
    pub event: Event,
    /// The key of the request that this answers.
    pub reply_to: Option<String>,
    #[serde(default)]
    pub theme: Theme,
    #[serde(default)]
    pub zone: Zone,
    /// Where it goes instead, if it is private and that is refused.
    #[serde(default)]
    pub fallback: Option<Place>,
    /// The platform's id for whoever asked for a slow answer, which waits behind their own.
    #[serde(default)]
    pub asker: Option<String>,
}

impl Notice {
    pub fn new(place: Place, event: Event) -> Notice {
        let (language, theme, zone) = Default::default();
        Notice {
            place,
            language,
            event,
            reply_to: None,
            theme,
            zone,
            fallback: None,
            asker: None,
        }
    }
}

/// A message of the bot's that can be acted on: by its buttons, a reply or a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub game: GameId,
    pub turn: u32,
    pub role: Role,
    /// The number of the offer that it makes.
    pub offer: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Challenge,
    Board,
    DrawOffer,
    TakebackOffer,
    /// Any other message about the game, by the bot or a player.
    Mention,
}

impl Post {
    pub fn mention(game: GameId) -> Post {
        Post {
            game,
            turn: 0,
            role: Role::Mention,
            offer: 0,
        }
    }

    /// What saying yes or no to this post means.
    pub fn answer(self, agrees: bool) -> Option<Command> {
        let challenge = Target {
            id: Some(self.game),
            turn: Some(0),
        };
        let answer_offer = |kind| Command::AnswerOffer {
            target: Target {
                id: Some(self.game),
                turn: None,
            },
            offer: OfferId {
                kind: Some(kind),
                number: self.offer,
            },
            agrees,
        };
        match self.role {
            Role::Challenge if agrees => Some(Command::Accept(challenge)),
            Role::Challenge => Some(Command::Decline(challenge)),
            Role::DrawOffer => Some(answer_offer(Offer::Draw)),
            Role::TakebackOffer => Some(answer_offer(Offer::Takeback)),
            Role::Board | Role::Mention => None,
        }
    }
}

/// The last event that the bot has read in a room. The default marks a room that is new to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub event: String,
    /// In milliseconds since 1970.
    pub sent_at: i64,
}

/// One row of the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OutboxJob {
    Say(Box<Notice>),
    /// Take the buttons off an outdated post.
    Retire {
        place: Place,
        message: String,
        /// Or remove the whole post.
        #[serde(default)]
        delete: bool,
    },
    /// Make the place's thread, from the message that has the thread's id.
    OpenThread {
        place: Place,
        name: String,
    },
}

#[derive(Clone, Debug)]
pub struct QueuedJob {
    pub id: i64,
    /// The same on every attempt, so that the platform can drop a repeat.
    pub key: String,
    pub created_at: Timestamp,
    /// Its own, or that of a turn which waits behind it.
    pub urgency: Urgency,
    pub job: OutboxJob,
}

/// A lane sends its most urgent errand first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Urgency {
    Turn = 0,
    /// No clock waits for it, and one person can make any number.
    PracticeTurn = 1,
    Other = 2,
}

impl OutboxJob {
    pub fn place(&self) -> &Place {
        match self {
            OutboxJob::Say(notice) => &notice.place,
            OutboxJob::Retire { place, .. } | OutboxJob::OpenThread { place, .. } => place,
        }
    }

    pub fn event(&self) -> Option<&Event> {
        if let OutboxJob::Say(notice) = self {
            Some(&notice.event)
        } else {
            None
        }
    }

    /// The game or challenge that it is news of. An answer is none, since anyone can ask for any number.
    pub fn news_of(&self) -> Option<GameId> {
        match self {
            OutboxJob::Say(notice) if notice.reply_to.is_none() => notice.event.subject(),
            _ => None,
        }
    }

    /// The queue that it waits in. Slow answers and tidying have their own, so that they hold up no channel.
    pub fn lane(&self) -> String {
        match self {
            OutboxJob::Say(notice) => notice
                .asker
                .as_deref()
                .map_or(notice.place.innermost().to_owned(), slow_lane),
            OutboxJob::Retire { place, .. } => format!("tidy {}", place.innermost()),
            OutboxJob::OpenThread { place, .. } => place.innermost().to_owned(),
        }
    }

    pub fn urgency(&self) -> Urgency {
        match (self, self.event()) {
            (_, Some(Event::Turn { game, .. })) if game.level.is_some() => Urgency::PracticeTurn,
            // A thread's first turn needs the thread.
            (_, Some(Event::Turn { .. })) | (OutboxJob::OpenThread { .. }, _) => Urgency::Turn,
            _ => Urgency::Other,
        }
    }
}

/// The lane of one person's slow answers.
pub fn slow_lane(user: &str) -> String {
    format!("slow {user}")
}
