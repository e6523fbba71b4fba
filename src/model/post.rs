//! Messages that are already in a chat.

use strum::{EnumString, IntoStaticStr};

use super::{Command, GameId, Offer, OfferId, Target};

/// A message of the bot's that can be acted on: by its buttons, a reply or a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub game: GameId,
    pub turn: u32,
    pub role: PostRole,
    /// The number of the offer that it makes, or 0 if it makes none.
    pub offer: u32,
}

/// What a post is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PostRole {
    Challenge,
    Board,
    DrawOffer,
    TakebackOffer,
    /// Any other message about the game, by the bot or a player.
    Mention,
}

impl From<Offer> for PostRole {
    fn from(offer: Offer) -> PostRole {
        match offer {
            Offer::Draw => PostRole::DrawOffer,
            Offer::Takeback => PostRole::TakebackOffer,
        }
    }
}

impl Post {
    pub fn mention(game: GameId) -> Post {
        Post {
            game,
            turn: 0,
            role: PostRole::Mention,
            offer: 0,
        }
    }

    /// What saying yes or no to this post means.
    pub fn answer(self, agrees: bool) -> Option<Command> {
        let offer = match self.role {
            PostRole::Challenge if agrees => {
                return Some(Command::Accept(Target::challenge(self.game)));
            }
            PostRole::Challenge => return Some(Command::Decline(Target::challenge(self.game))),
            PostRole::Board | PostRole::Mention => return None,
            PostRole::DrawOffer => Offer::Draw,
            PostRole::TakebackOffer => Offer::Takeback,
        };
        Some(Command::AnswerOffer {
            target: Target::game(self.game),
            offer: OfferId {
                kind: Some(offer),
                number: self.offer,
            },
            agrees,
        })
    }
}

/// The last event that the bot has read in a room. The default marks a room that is new to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub event: String,
    /// In milliseconds since 1970.
    pub sent_at: i64,
}
