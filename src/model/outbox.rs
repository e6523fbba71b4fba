//! Events on their way out.

use jiff::Timestamp;
use strum::FromRepr;

use super::{Choice, Event, GameId, Language, PieceSet, Place, PlayerId, Theme, Zone};

/// An event on its way to its readers.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub place: Place,
    pub language: Language,
    pub event: Event,
    /// The key of the request that this answers.
    pub reply_to: Option<String>,
    pub theme: Theme,
    pub piece_set: PieceSet,
    pub zone: Zone,
    /// Where it goes instead, if it is a direct message and that is refused.
    pub fallback: Option<Place>,
    /// The platform's id for whoever asked for a slow answer, which waits behind their own.
    pub asker: Option<String>,
    /// The player whom it is mainly for.
    pub reader: Option<PlayerId>,
    /// For an answer, the game that its request was found to be about.
    pub about: Option<GameId>,
}

impl Notice {
    pub fn new(place: Place, event: Event) -> Notice {
        Notice {
            place,
            language: Language::default(),
            event,
            reply_to: None,
            theme: Theme::default(),
            piece_set: PieceSet::default(),
            zone: Zone::default(),
            fallback: None,
            asker: None,
            reader: None,
            about: None,
        }
    }
}

/// One row of the outbox.
#[derive(Clone, Debug, PartialEq)]
pub enum OutboxJob {
    Say(Box<Notice>),
    /// Take the buttons off an outdated post.
    Retire {
        place: Place,
        message: String,
        /// Or remove the whole post.
        delete: bool,
    },
    /// Make the place's thread, from the message that has the thread's id.
    OpenThread {
        place: Place,
        name: String,
    },
}

/// A job as it waits in the outbox.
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

/// What a job has put in a chat.
#[derive(Clone, Debug, Default)]
pub struct Sent {
    /// The platform's ids, in order. A message may go out in several parts.
    pub messages: Vec<String>,
    /// What a reply can choose from, where there are no buttons.
    pub choices: Vec<Choice>,
}

impl Sent {
    pub fn message(id: impl ToString) -> Sent {
        Sent {
            messages: vec![id.to_string()],
            choices: Vec::new(),
        }
    }
}

/// A queue sends its most urgent job first. The numbers are stored.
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

    pub fn notice(&self) -> Option<&Notice> {
        match self {
            OutboxJob::Say(notice) => Some(notice),
            OutboxJob::Retire { .. } | OutboxJob::OpenThread { .. } => None,
        }
    }

    pub fn event(&self) -> Option<&Event> {
        self.notice().map(|notice| &notice.event)
    }

    /// The game or challenge that it is news of. An answer is no news, since anyone can ask for any
    /// number of them.
    pub fn news_of(&self) -> Option<GameId> {
        match self {
            OutboxJob::Say(notice) if notice.reply_to.is_none() => notice.event.subject(),
            _ => None,
        }
    }

    /// The name of the queue that it waits in. Slow answers and tidying have their own, so that
    /// they hold up no channel.
    pub fn queue(&self) -> String {
        let channel = self.place().innermost();
        match self {
            OutboxJob::Say(notice) if let Some(asker) = &notice.asker => slow_queue(asker),
            OutboxJob::Retire { .. } => format!("tidy {channel}"),
            OutboxJob::Say(_) | OutboxJob::OpenThread { .. } => channel.to_owned(),
        }
    }

    pub fn urgency(&self) -> Urgency {
        // A thread's first turn needs the thread.
        if let OutboxJob::OpenThread { .. } = self {
            return Urgency::Turn;
        }
        match self.event() {
            Some(Event::Turn { game, .. }) if game.is_practice() => Urgency::PracticeTurn,
            Some(Event::Turn { .. }) => Urgency::Turn,
            _ => Urgency::Other,
        }
    }
}

/// The name of the queue of one person's slow answers.
pub fn slow_queue(user: &str) -> String {
    format!("slow {user}")
}
