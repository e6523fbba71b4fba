//! What a person can ask of the club.

use jiff::SignedDuration;

use super::{
    Change, Code, Exercise, GameId, ImportSource, ImportTerms, LadderCommand, LeaderboardPage,
    Level, OfferId, Pace, Person, Player, PlayerId, Purpose, PuzzleWish, ReviewPage, Scope,
    TournamentAction, TournamentCommand, UploadId, Verdict, VoteCommand, Whose,
};
use crate::rules::{DropGroup, Handicap, Kind, Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(ChallengeTerms),
    Accept(Target),
    Decline(Target),
    Cancel(Target),
    Rematch(Target),
    /// A challenge for whoever is given its code.
    Invite(ChallengeTerms),
    AcceptCode(Code),
    /// With no pace, any will do.
    Seek(Kind, Option<Pace>),
    Lobby,
    Block(Whom),
    Unblock(Whom),
    Blocks,
    Move {
        target: Target,
        typed: String,
    },
    /// The picker: its pieces, or one piece's moves.
    Pick {
        target: Target,
        square: Option<Square>,
    },
    /// The picker, for some of the drops.
    PickDrop {
        target: Target,
        group: DropGroup,
    },
    /// Plays a move that was picked, or previews it for a player who confirms their moves.
    Choose {
        target: Target,
        notation: String,
    },
    /// How the board would look after a move.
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
    /// Asks the player whether they mean it, since a tap can slip.
    Consider(Target, Concession),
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
    /// One person's running games here, or everyone's.
    Watch(Option<Person>),
    History {
        whose: Whose,
        kind: Option<Kind>,
        page: u32,
    },
    Tournament(TournamentCommand),
    Ladder(LadderCommand),
    Vote(VoteCommand),
    Help {
        command: Option<String>,
    },
    Rules(Option<Kind>),
    ChooseGame(Purpose),
    /// With no step, the one that the player is at.
    Learn(Option<Kind>, Option<u32>),
    Puzzle(PuzzleWish),
    /// An exercise's picker.
    Study(Exercise, Option<Square>),
    /// An exercise's picker, for the drops of the piece with this letter.
    StudyHand(Exercise, char),
    /// A move for an exercise, or with none its solution. With no exercise, the one that the player
    /// is at.
    Answer(Option<Exercise>, Option<String>),
    Hint(Target),
    Review(Target, ReviewPage),
    /// One move of a finished game as a puzzle. Both sides' moves count, from 1.
    Retry(Target, u32),
    Replay(Target),
    Export(Target),
    /// A player's data, with their games from this number on.
    ExportAll(GameId),
    Import(ImportSource, ImportTerms),
    /// The list of all the games in an upload.
    UploadContents(UploadId),
    Leaderboard(LeaderboardPage),
    Profile {
        player: Option<Person>,
        kind: Option<Kind>,
        /// Whom to give the score against, if not the asker.
        versus: Option<Person>,
        scope: Scope,
    },
    Settings(Vec<Change>),
    Admin(Ruling),
    ForgetMe {
        confirmed: bool,
    },
    /// A command whose game is named by its kind or by a player, in place of a number.
    Named(GameName, Box<Command>),
    /// A reply that has the form of a numbered choice, but is none of those on offer.
    NoSuchChoice {
        typed: String,
    },
}

/// Someone to block or unblock. A stranger is in no place that the asker can name them from.
#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    Person(Person),
    /// A name that the platform does not know here.
    Called(String),
    /// The other player in this game, challenge or seek.
    OpponentIn(GameId),
    /// As a button names someone.
    Player(PlayerId),
}

/// A way of giving up the chance to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    Resign,
    Draw,
}

/// What a player may say in place of a game's number, as in `board chess` or `accept dan`.
#[derive(Clone, Debug, PartialEq)]
pub enum GameName {
    Kind { typed: String, kinds: Vec<Kind> },
    Player(Person),
}

impl GameName {
    pub fn as_typed(&self) -> &str {
        match self {
            GameName::Kind { typed, .. } => typed,
            GameName::Player(person) => &person.name,
        }
    }

    /// Whether it names a game or challenge of this kind, between these players.
    pub fn fits<'p>(&self, kind: Kind, mut players: impl Iterator<Item = &'p Player>) -> bool {
        match self {
            GameName::Kind { kinds, .. } => kinds.contains(&kind),
            GameName::Player(named) => players.any(|player| player.person.user == named.user),
        }
    }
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
            | Consider(target, _)
            | PickDrop { target, .. }
            | Choose { target, .. }
            | AnswerOffer { target, .. }
            | If { target, .. }
            | Move { target, .. }
            | Pick { target, .. }
            | Preview { target, .. }
            | Moves { target, .. } => Some(target),
            _ => None,
        }
    }

    /// The game, running or finished, or the challenge that the command is about.
    pub fn any_target_mut(&mut self) -> Option<&mut Target> {
        use Command::*;
        match self {
            Review(target, _) | Retry(target, _) | Replay(target) | Rematch(target) => Some(target),
            other => other.target_mut(),
        }
    }

    /// Whether it may play a move.
    pub fn is_move(&self) -> bool {
        matches!(self, Command::Move { .. } | Command::Choose { .. })
    }

    /// Whether its answer can take long enough to hold up others.
    pub fn is_slow(&self) -> bool {
        use Command::*;
        if let Tournament(command) = self {
            return command.is_report();
        }
        matches!(
            self,
            Hint(_)
                | Review(..)
                | Replay(_)
                | ExportAll(_)
                | Leaderboard(_)
                | Profile { .. }
                | History { .. }
                | Ladder(LadderCommand::Show(..))
        )
    }

    /// Whether running it again would change nothing.
    pub fn only_looks(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Pick { .. }
                | PickDrop { .. }
                | Consider(..)
                | ChooseGame(_)
                | Preview { .. }
                | Board(_)
                | Moves { .. }
                | Games
                | Lobby
                | Help { .. }
                | Rules(_)
                | Export(_)
                | Leaderboard(_)
                | Profile { .. }
                | Watch(_)
                | Tournament(
                    TournamentCommand::List
                        | TournamentCommand::Act(_, TournamentAction::Standings { .. })
                )
                | History { .. }
                | Ladder(LadderCommand::Show(..))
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

    /// A game, as long as it stands at this turn.
    pub fn at_turn(id: GameId, turn: u32) -> Target {
        Target {
            id: Some(id),
            turn: Some(turn),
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
    pub handicap: Option<&'static Handicap>,
}

impl ChallengeTerms {
    /// Open to anyone, and otherwise as usual.
    pub fn open(kind: Kind) -> ChallengeTerms {
        ChallengeTerms {
            kind,
            opponent: None,
            side: None,
            rated: true,
            pace: None,
            level: None,
            handicap: None,
        }
    }

    /// The person moves first.
    pub fn practice(kind: Kind, level: Option<Level>) -> ChallengeTerms {
        ChallengeTerms {
            kind,
            opponent: Some(Person::computer()),
            side: Some(kind.start().turn()),
            rated: false,
            pace: None,
            level,
            handicap: None,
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
