//! Messages that are already in a chat.

use strum::{EnumString, IntoStaticStr};

use super::{Command, GameId, Offer, OfferId, Target};

/// A message of the bot's that can be acted on: by its buttons, a reply or a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub game: GameId,
    pub turn: u32,
    pub role: Role,
    /// The number of the offer that it makes.
    pub offer: u32,
}

/// What a post is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Challenge,
    Board,
    DrawOffer,
    TakebackOffer,
    /// Any other message about the game, by the bot or a player.
    Mention,
}

impl From<Offer> for Role {
    fn from(offer: Offer) -> Role {
        match offer {
            Offer::Draw => Role::DrawOffer,
            Offer::Takeback => Role::TakebackOffer,
        }
    }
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
        let offer = match self.role {
            Role::Challenge if agrees => {
                return Some(Command::Accept(Target::challenge(self.game)));
            }
            Role::Challenge => return Some(Command::Decline(Target::challenge(self.game))),
            Role::Board | Role::Mention => return None,
            Role::DrawOffer => Offer::Draw,
            Role::TakebackOffer => Offer::Takeback,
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
