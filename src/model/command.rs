//! What a person can ask of the club.

use jiff::SignedDuration;

use super::{
    Change, Exercise, GameId, LeaderboardPage, Level, OfferId, Pace, Person, Transcript, Verdict,
};
use crate::rules::{Kind, Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(ChallengeTerms),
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
    /// A move for an exercise, or with none its solution. With no exercise, the one that the player
    /// is at.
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
    Leaderboard(LeaderboardPage),
    Profile(Option<Person>, Option<Kind>),
    Settings(Vec<Change>),
    Admin(Ruling),
    ForgetMe {
        confirmed: bool,
    },
}

impl Command {
    /// The running game or the challenge that the command is about, if it is about one.
    pub fn target_mut(&mut self) -> Option<&mut Target> {
        use Command::*;
        match self {
            Accept(target)
            | Decline(target)
            | Cancel(target)
            | Board(target)
            | Resign(target)
            | Draw(target)
            | Takeback(target)
            | ClearConditions(target)
            | Hint(target)
            | Export(target)
            | AnswerOffer { target, .. }
            | If { target, .. }
            | Move { target, .. }
            | Pick { target, .. }
            | Preview { target, .. }
            | Moves { target, .. } => Some(target),
            _ => None,
        }
    }

    /// Whether its answer can take long enough to hold up others.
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

/// Which game a command is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// With `None`, the club finds the only game that fits.
    pub id: Option<GameId>,
    /// The turn that a button was made for.
    pub turn: Option<u32>,
}

impl Target {
    /// A game at whatever turn it stands.
    pub fn game(id: GameId) -> Target {
        Target {
            id: Some(id),
            turn: None,
        }
    }

    /// A challenge, and nothing that has come of it. Its buttons carry turn 0.
    pub fn challenge(id: GameId) -> Target {
        Target {
            id: Some(id),
            turn: Some(0),
        }
    }
}

/// What a challenger asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeTerms {
    pub kind: Kind,
    pub opponent: Option<Person>,
    pub side: Option<Side>,
    pub rated: bool,
    /// `None` is the community's usual one.
    pub pace: Option<Pace>,
    /// For a game against the computer.
    pub level: Option<Level>,
}

impl ChallengeTerms {
    /// The person moves first.
    pub fn practice(kind: Kind, level: Option<Level>) -> ChallengeTerms {
        ChallengeTerms {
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

/// A moderator's decision.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Void(GameId),
    /// With no verdict, the game does not count.
    End(GameId, Option<Verdict>),
    Bar(Person),
    Unbar(Person),
    Rebuild,
}
