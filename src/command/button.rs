//! What a button stands for. Its id says it all, so a button needs no memory and outlives a restart.
//!
//! Old messages keep their ids: add forms, and never change one.

use std::fmt;

use crate::model::{
    BoardPage, Command, Exercise, GameId, Level, Offer, OfferId, Refusal, Target, Terms,
};
use crate::rules::{Kind, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    Accept(GameId),
    Decline(GameId),
    Cancel(GameId),
    Rematch(GameId),
    Rules(Kind),
    /// Opens the picker, or goes back to its first step.
    Pick(GameId, u32),
    Piece(GameId, u32, Square),
    Preview(GameId, u32, String),
    Play(GameId, u32, String),
    /// An offer by its kind and number, and whether it is accepted.
    AnswerOffer(GameId, Offer, u32, bool),
    // Only on messages from before offers had numbers.
    AcceptDraw(GameId),
    DeclineOffer(GameId),
    AcceptTakeback(GameId, u32),
    Page(BoardPage),
    Forget,
    Hint(GameId),
    Replay(GameId),
    /// The whole review, or one turning point.
    Review(GameId, Option<u32>),
    Practice(Kind),
    /// Shows an exercise, or one piece's moves in it.
    Study(Exercise, Option<Square>),
    /// Tries a move, or with none gives up.
    Answer(Exercise, Option<String>),
    Puzzle(Kind),
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tap::Accept(id) => write!(f, "accept/{id}"),
            Tap::Decline(id) => write!(f, "decline/{id}"),
            Tap::Cancel(id) => write!(f, "cancel/{id}"),
            Tap::Rematch(id) => write!(f, "rematch/{id}"),
            Tap::Rules(kind) => write!(f, "rules/{}", kind.id()),
            Tap::Pick(id, turn) => write!(f, "pick/{id}/{turn}"),
            Tap::Piece(id, turn, square) => write!(f, "piece/{id}/{turn}/{square}"),
            Tap::Preview(id, turn, notation) => write!(f, "preview/{id}/{turn}/{notation}"),
            Tap::Play(id, turn, notation) => write!(f, "play/{id}/{turn}/{notation}"),
            Tap::AnswerOffer(id, offer, number, agrees) => {
                write!(
                    f,
                    "offer/{id}/{}/{number}/{}",
                    <&str>::from(offer),
                    if *agrees { "yes" } else { "no" }
                )
            }
            Tap::AcceptDraw(id) => write!(f, "draw/{id}"),
            Tap::DeclineOffer(id) => write!(f, "refuse/{id}"),
            Tap::AcceptTakeback(id, turn) => write!(f, "takeback/{id}/{turn}"),
            Tap::Page(BoardPage {
                kind,
                is_monthly,
                number,
            }) => {
                write!(
                    f,
                    "page/{}/{}/{number}",
                    kind.map_or("all", Kind::id),
                    if *is_monthly { "month" } else { "ever" }
                )
            }
            Tap::Forget => f.write_str("forget"),
            Tap::Hint(id) => write!(f, "hint/{id}"),
            Tap::Replay(id) => write!(f, "replay/{id}"),
            Tap::Review(id, point) => write!(f, "review/{id}/{}", point.unwrap_or(0)),
            Tap::Practice(kind) => write!(f, "practice/{}", kind.id()),
            Tap::Study(exercise, square) => {
                write!(
                    f,
                    "study/{}/{}",
                    path(exercise),
                    square.map(String::from).unwrap_or_default()
                )
            }
            Tap::Answer(exercise, notation) => {
                write!(
                    f,
                    "answer/{}/{}",
                    path(exercise),
                    notation.as_deref().unwrap_or_default()
                )
            }
            Tap::Puzzle(kind) => write!(f, "puzzle/{}", kind.id()),
        }
    }
}

fn path(
    Exercise {
        course,
        kind,
        number,
    }: &Exercise,
) -> String {
    format!("{}/{}/{number}", <&str>::from(course), kind.id())
}

impl Tap {
    pub fn parse(id: &str) -> Result<Tap, Refusal> {
        let parts: Vec<&str> = id.splitn(5, '/').collect();
        Tap::from_parts(&parts).ok_or(Refusal::UnknownButton)
    }

    fn from_parts(parts: &[&str]) -> Option<Tap> {
        let game = |text: &str| text.parse().ok().map(GameId);
        Some(match *parts {
            ["accept", id] => Tap::Accept(game(id)?),
            ["decline", id] => Tap::Decline(game(id)?),
            ["cancel", id] => Tap::Cancel(game(id)?),
            ["rematch", id] => Tap::Rematch(game(id)?),
            ["rules", kind] => Tap::Rules(Kind::from_id(kind)?),
            ["pick", id, turn] => Tap::Pick(game(id)?, turn.parse().ok()?),
            ["piece", id, turn, square] => {
                Tap::Piece(game(id)?, turn.parse().ok()?, Square::parse(square)?)
            }
            ["preview", id, turn, notation] => {
                Tap::Preview(game(id)?, turn.parse().ok()?, notation.to_owned())
            }
            ["play", id, turn, notation] => {
                Tap::Play(game(id)?, turn.parse().ok()?, notation.to_owned())
            }
            ["offer", id, offer, number, answer @ ("yes" | "no")] => Tap::AnswerOffer(
                game(id)?,
                offer.parse().ok()?,
                number.parse().ok()?,
                answer == "yes",
            ),
            ["draw", id] => Tap::AcceptDraw(game(id)?),
            ["refuse", id] => Tap::DeclineOffer(game(id)?),
            ["takeback", id, turn] => Tap::AcceptTakeback(game(id)?, turn.parse().ok()?),
            ["page", kind, period @ ("month" | "ever"), number] => Tap::Page(BoardPage {
                kind: if kind == "all" {
                    None
                } else {
                    Some(Kind::from_id(kind)?)
                },
                is_monthly: period == "month",
                number: number.parse().ok()?,
            }),
            ["forget"] => Tap::Forget,
            ["hint", id] => Tap::Hint(game(id)?),
            ["replay", id] => Tap::Replay(game(id)?),
            ["review", id, point] => Tap::Review(
                game(id)?,
                Some(point.parse().ok()?).filter(|point| *point > 0),
            ),
            ["practice", kind] => Tap::Practice(Kind::from_id(kind)?),
            ["puzzle", kind] => Tap::Puzzle(Kind::from_id(kind)?),
            [step @ ("study" | "answer"), course, kind, number, last] => {
                let exercise = Exercise {
                    course: course.parse().ok()?,
                    kind: Kind::from_id(kind)?,
                    number: number.parse().ok()?,
                };
                match step {
                    "study" => Tap::Study(exercise, Square::parse(last)),
                    _ => Tap::Answer(exercise, (!last.is_empty()).then(|| last.to_owned())),
                }
            }
            _ => return None,
        })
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
        ) || matches!(
            self,
            Tap::Review(..) | Tap::Study(..) | Tap::Answer(..) | Tap::Puzzle(_)
        )
    }

    pub fn command(self) -> Command {
        let at = |id, turn| Target {
            id: Some(id),
            turn: Some(turn),
        };
        // An offer stands over its maker's own moves, so its buttons name no turn.
        let any_turn = |id| Target {
            id: Some(id),
            turn: None,
        };
        let answer = |target, kind, number, agrees| Command::AnswerOffer {
            target,
            offer: OfferId { kind, number },
            agrees,
        };
        match self {
            Tap::Accept(id) => Command::Accept(at(id, 0)),
            Tap::Decline(id) => Command::Decline(at(id, 0)),
            Tap::Cancel(id) => Command::Cancel(at(id, 0)),
            Tap::Rematch(id) => Command::Rematch(id),
            Tap::Rules(kind) => Command::Rules(Some(kind)),
            Tap::Pick(id, turn) => Command::Pick {
                target: at(id, turn),
                square: None,
            },
            Tap::Piece(id, turn, square) => Command::Pick {
                target: at(id, turn),
                square: Some(square),
            },
            Tap::Preview(id, turn, notation) => Command::Preview {
                target: at(id, turn),
                notation,
            },
            Tap::Play(id, turn, typed) => Command::Move {
                target: at(id, turn),
                typed,
            },
            Tap::AnswerOffer(id, offer, number, agrees) => {
                answer(any_turn(id), Some(offer), number, agrees)
            }
            Tap::AcceptDraw(id) => answer(any_turn(id), Some(Offer::Draw), 0, true),
            Tap::DeclineOffer(id) => answer(any_turn(id), None, 0, false),
            Tap::AcceptTakeback(id, turn) => answer(at(id, turn), Some(Offer::Takeback), 0, true),
            Tap::Page(page) => Command::Leaderboard(page),
            Tap::Forget => Command::ForgetMe { confirmed: true },
            Tap::Hint(id) => Command::Hint(any_turn(id)),
            Tap::Replay(id) => Command::Replay(any_turn(id)),
            Tap::Review(id, point) => Command::Review(any_turn(id), point),
            Tap::Practice(kind) => Command::Challenge(Terms::practice(kind, Level::new(1))),
            Tap::Study(exercise, square) => Command::Study(exercise, square),
            Tap::Answer(exercise, notation) => Command::Answer(Some(exercise), notation),
            Tap::Puzzle(kind) => Command::Puzzle(Some(kind), None),
        }
    }
}
