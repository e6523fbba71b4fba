//! What a button stands for. Its id says it all, so a button needs no memory and outlives a
//! restart.
//!
//! Old messages keep their ids: add forms, and never change one.

mod codec;
mod fields;
mod names;
#[cfg(test)]
mod tests;

use crate::model::{
    ChallengeTerms, Command, Exercise, GameId, LeaderboardPage, Level, Offer, OfferId, Refusal,
    Target,
};
use crate::rules::{Kind, Square};

/// The number that stands for an offer made before offers had numbers.
const UNNUMBERED: u32 = 0;

codec::buttons! {
    /// A button. Its id is its verb and then its fields, as in `piece/12/3/c3`.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Tap {
        "accept" => Accept(challenge: GameId),
        "decline" => Decline(challenge: GameId),
        "cancel" => Cancel(challenge: GameId),
        "rematch" => Rematch(game: GameId),
        "rules" => Rules(kind: Kind),
        /// Opens the picker, or goes back to its first step.
        "pick" => Pick(game: GameId, turn: u32),
        "piece" => Piece(game: GameId, turn: u32, square: Square),
        "preview" => Preview(game: GameId, turn: u32, notation: String),
        "play" => Play(game: GameId, turn: u32, notation: String),
        /// Answers the offer of this kind and number, with yes or no.
        "offer" => AnswerOffer(game: GameId, offer: Offer, number: u32, agrees: bool),
        "page" => Page(page: LeaderboardPage),
        "forget" => Forget,
        "hint" => Hint(game: GameId),
        "replay" => Replay(game: GameId),
        /// Shows the whole review, or one turning point.
        "review" => Review(game: GameId, point: Option<u32>),
        "practice" => Practice(kind: Kind),
        /// Shows an exercise, or one piece's moves in it.
        "study" => Study(exercise: Exercise, square: Option<Square>),
        /// Tries a move in an exercise, or with none gives up.
        "answer" => Answer(exercise: Exercise, notation: Option<String>),
        "puzzle" => Puzzle(kind: Kind),

        // These are only on messages from before offers had numbers.
        "draw" => AcceptDraw(game: GameId),
        "refuse" => DeclineOffer(game: GameId),
        "takeback" => AcceptTakeback(game: GameId, turn: u32),
    }
}

impl Tap {
    pub fn parse(id: &str) -> Result<Tap, Refusal> {
        Tap::from_id(id).ok_or(Refusal::UnknownButton)
    }

    /// Whether its answer is the next step of the same private message.
    pub fn continues_in_place(&self) -> bool {
        matches!(
            self,
            Tap::Pick(..)
                | Tap::Piece(..)
                | Tap::Preview(..)
                | Tap::Play(..)
                | Tap::Page(_)
                | Tap::Forget
                | Tap::Review(..)
                | Tap::Study(..)
                | Tap::Answer(..)
                | Tap::Puzzle(_)
        )
    }

    pub fn command(self) -> Command {
        match self {
            Tap::Accept(challenge) => Command::Accept(Target::challenge(challenge)),
            Tap::Decline(challenge) => Command::Decline(Target::challenge(challenge)),
            Tap::Cancel(challenge) => Command::Cancel(Target::challenge(challenge)),
            Tap::Rematch(game) => Command::Rematch(game),
            Tap::Rules(kind) => Command::Rules(Some(kind)),
            Tap::Pick(game, turn) => Command::Pick {
                target: at_turn(game, turn),
                square: None,
            },
            Tap::Piece(game, turn, square) => Command::Pick {
                target: at_turn(game, turn),
                square: Some(square),
            },
            Tap::Preview(game, turn, notation) => Command::Preview {
                target: at_turn(game, turn),
                notation,
            },
            Tap::Play(game, turn, notation) => Command::Move {
                target: at_turn(game, turn),
                typed: notation,
            },
            // An offer stands over its maker's own moves, so its buttons name no turn.
            Tap::AnswerOffer(game, offer, number, agrees) => Command::AnswerOffer {
                target: Target::game(game),
                offer: OfferId {
                    kind: Some(offer),
                    number,
                },
                agrees,
            },
            Tap::Page(page) => Command::Leaderboard(page),
            Tap::Forget => Command::ForgetMe { confirmed: true },
            Tap::Hint(game) => Command::Hint(Target::game(game)),
            Tap::Replay(game) => Command::Replay(Target::game(game)),
            Tap::Review(game, point) => Command::Review(Target::game(game), point),
            Tap::Practice(kind) => {
                Command::Challenge(ChallengeTerms::practice(kind, Level::new(1)))
            }
            Tap::Study(exercise, square) => Command::Study(exercise, square),
            Tap::Answer(exercise, notation) => Command::Answer(Some(exercise), notation),
            Tap::Puzzle(kind) => Command::Puzzle(Some(kind), None),
            Tap::AcceptDraw(game) => accept_unnumbered(Target::game(game), Offer::Draw),
            Tap::DeclineOffer(game) => decline_unnumbered(Target::game(game)),
            Tap::AcceptTakeback(game, turn) => {
                accept_unnumbered(at_turn(game, turn), Offer::Takeback)
            }
        }
    }
}

fn at_turn(game: GameId, turn: u32) -> Target {
    Target {
        id: Some(game),
        turn: Some(turn),
    }
}

fn accept_unnumbered(target: Target, offer: Offer) -> Command {
    Command::AnswerOffer {
        target,
        offer: OfferId {
            kind: Some(offer),
            number: UNNUMBERED,
        },
        agrees: true,
    }
}

fn decline_unnumbered(target: Target) -> Command {
    Command::AnswerOffer {
        target,
        offer: OfferId {
            kind: None,
            number: UNNUMBERED,
        },
        agrees: false,
    }
}
