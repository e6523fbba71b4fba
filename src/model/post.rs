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
    /// A game's first board, where it comes with the rules. Tidying leaves it.
    Rules,
    /// Any other message that is good for one turn only, such as a picker or a reminder.
    Aside,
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

    /// The game that a move in reply to this post is for, with the turn if the post shows one.
    pub fn target(self) -> Target {
        match self.role {
            PostRole::Board | PostRole::Rules | PostRole::Aside => {
                Target::at_turn(self.game, self.turn)
            }
            _ => Target::game(self.game),
        }
    }

    /// What saying yes or no to this post means.
    pub fn answer(self, agrees: bool) -> Option<Command> {
        let offer = match self.role {
            PostRole::Challenge if agrees => {
                return Some(Command::Accept(Target::challenge(self.game)));
            }
            PostRole::Challenge => return Some(Command::Decline(Target::challenge(self.game))),
            PostRole::Board | PostRole::Rules | PostRole::Aside | PostRole::Mention => return None,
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
