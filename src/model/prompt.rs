//! Where there are no buttons: what the bot has asked, and what people say to it.

use jiff::Timestamp;

use super::{Exercise, Place};
use crate::rules::Kind;

/// What stands in for a button where there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What to say: a number, a letter, a square, a game, [`Choice::YES`] or [`Choice::NO`].
    pub mark: String,
    /// The id of the button.
    pub button: String,
}

impl Choice {
    pub const YES: &str = "yes";
    pub const NO: &str = "no";

    pub fn mark_of(agrees: bool) -> &'static str {
        if agrees { Choice::YES } else { Choice::NO }
    }
}

/// One of the bot's messages, as far as an answer to it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub choices: Vec<Choice>,
    pub exercise: Option<Exercise>,
    pub sent_at: Timestamp,
}

impl Prompt {
    pub fn offers_games(&self) -> bool {
        let is_game = |choice: &Choice| Kind::from_id(&choice.mark).is_some();
        self.choices.iter().any(is_game)
    }
}

/// A message that is no command, but may still be meant for the bot.
#[derive(Clone, Debug)]
pub struct Remark {
    pub place: Place,
    /// The platform's id for the speaker.
    pub user: String,
    pub text: String,
    /// It names the bot, or is said in a direct room.
    pub is_addressed: bool,
    /// The platform's id for the message that it replies to.
    pub in_reply_to: Option<String>,
    /// When people last chatted among themselves in this place.
    pub last_chat: Option<Timestamp>,
}
