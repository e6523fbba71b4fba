//! What the adapters ask of the club.

use jiff::SignedDuration;

use super::*;
use crate::rules::{Kind, Side, Square};

#[derive(Clone, Debug)]
pub struct Request {
    /// The platform's id for the interaction or event. A request takes effect once for each.
    pub key: Option<String>,
    pub place: Place,
    pub person: Person,
    /// The language of the person's app, where the platform tells it.
    pub locale: Option<Language>,
    /// The person has Manage Server, or is a moderator of the room.
    pub manages: bool,
    /// It may not have been meant as a command, so a refusal is not worth saying.
    pub is_tentative: bool,
    /// The platform's id for the message that the command replies to.
    pub in_reply_to: Option<String>,
    /// What the bot needs to post here and lacks.
    pub missing_permissions: Vec<Permission>,
    /// What could not be read is still a request: it gets its answer once, and in order.
    pub command: Result<Command, Refusal>,
}

impl Request {
    /// A request about which the platform knows nothing more.
    pub fn new(place: Place, person: Person, command: Result<Command, Refusal>) -> Request {
        Request {
            key: None,
            place,
            person,
            locale: None,
            manages: false,
            is_tentative: false,
            in_reply_to: None,
            missing_permissions: vec![],
            command,
        }
    }

    /// Takes this request's place if it cannot be carried out, so that its sender still gets an answer.
    pub fn apology(&self) -> Request {
        Request {
            command: Err(Refusal::Trouble),
            in_reply_to: None,
            ..self.clone()
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    /// A place among the members of a private thread.
    ThreadMember,
}

/// Which game a command is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// `None` is the only one that fits.
    pub id: Option<GameId>,
    /// The turn that a button was made for.
    pub turn: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub kind: Kind,
    pub opponent: Option<Person>,
    pub side: Option<Side>,
    pub rated: bool,
    /// `None` is the community's usual one.
    pub pace: Option<Pace>,
    /// For a game against the computer.
    pub level: Option<Level>,
}

impl Terms {
    /// The person moves first.
    pub fn practice(kind: Kind, level: Option<Level>) -> Terms {
        Terms {
            kind,
            opponent: Some(Person::computer()),
            side: Some(kind.start().turn()),
            rated: false,
            pace: None,
            level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VacationWish {
    /// Starts one for as long as the allowance lasts, or ends the one that is on.
    Toggle,
    Longest,
    For(SignedDuration),
    End,
    Status,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Void(GameId),
    /// With no verdict, the game does not count.
    End(GameId, Option<Verdict>),
    Bar(Person),
    Unbar(Person),
    Rebuild,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(Terms),
    Accept(Target),
    Decline(Target),
    Cancel(Target),
    Rematch(GameId),
    Move {
        target: Target,
        typed: String,
    },
    /// The picker: its pieces, or one piece's moves.
    Pick {
        target: Target,
        square: Option<Square>,
    },
    /// The picker's last step: how the board would look.
    Preview {
        target: Target,
        notation: String,
    },
    Board(Target),
    Moves {
        target: Target,
        /// As typed, since each game has its own names for squares.
        square: Option<String>,
    },
    Resign(Target),
    /// Offers a draw, or accepts the one on offer.
    Draw(Target),
    /// Asks for a takeback, or grants the one asked for.
    Takeback(Target),
    AnswerOffer {
        target: Target,
        offer: OfferId,
        agrees: bool,
    },
    /// Adds a conditional line, or with none lists them.
    If {
        target: Target,
        line: Option<String>,
    },
    ClearConditions(Target),
    Vacation(VacationWish),
    Games,
    Help {
        command: Option<String>,
    },
    Rules(Option<Kind>),
    /// With no step, the one that the player is at.
    Learn(Option<Kind>, Option<u32>),
    Puzzle(Option<Kind>, Option<u32>),
    /// An exercise's picker.
    Study(Exercise, Option<Square>),
    /// A move for an exercise, or with none its solution. With no exercise, the one that the player is at.
    Answer(Option<Exercise>, Option<String>),
    Hint(Target),
    Review(Target, Option<u32>),
    Replay(Target),
    Export(Target),
    /// A player's data, with their games from this number on.
    ExportAll(GameId),
    /// With an opponent the game goes on; without, it is only shown.
    Import {
        transcript: Transcript,
        opponent: Option<Person>,
        side: Option<Side>,
        level: Option<Level>,
    },
    Leaderboard(BoardPage),
    Profile(Option<Person>, Option<Kind>),
    Settings(Vec<Change>),
    Admin(Ruling),
    ForgetMe {
        confirmed: bool,
    },
}

impl Command {
    /// The game or challenge that the command is about, if it is about one.
    pub fn target_mut(&mut self) -> Option<&mut Target> {
        use Command::*;
        match self {
            Accept(target) | Decline(target) | Cancel(target) | Board(target) | Resign(target)
            | Draw(target) => Some(target),
            Takeback(target)
            | AnswerOffer { target, .. }
            | If { target, .. }
            | ClearConditions(target) => Some(target),
            Hint(target) | Export(target) => Some(target),
            Move { target, .. }
            | Pick { target, .. }
            | Preview { target, .. }
            | Moves { target, .. } => Some(target),
            _ => None,
        }
    }

    pub fn is_slow(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Hint(_) | Review(..) | Replay(_) | ExportAll(_) | Leaderboard(_) | Profile(..)
        )
    }

    /// Whether running it again would change nothing.
    pub fn only_looks(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Pick { .. }
                | Preview { .. }
                | Board(_)
                | Moves { .. }
                | Games
                | Help { .. }
                | Rules(_)
                | Export(_)
                | Leaderboard(_)
                | Profile(..)
                | ExportAll(_)
                | Hint(_)
                | Review(..)
                | Replay(_)
        )
    }
}
