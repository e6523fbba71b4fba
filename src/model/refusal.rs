//! Why a request changed nothing.

use strum::VariantNames;

use super::{
    GameId, GameList, GameRecord, LadderRefusal, Listing, Permission, Person, Place, Purpose,
    TournamentRefusal, UploadId, VoteRefusal,
};
use crate::rules::{Illegal, Kind, Side};
use crate::text::spelling::nearest;

/// The view has a text for each.
#[derive(Clone, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    // Reading the command.
    TooLong {
        limit: usize,
    },
    UnknownCommand {
        typed: String,
        suggestion: Option<String>,
    },
    UnknownGame {
        typed: String,
        suggestion: Option<String>,
        known: Vec<String>,
    },
    SeveralGames {
        typed: String,
        kinds: Vec<Kind>,
    },
    UnknownPerson {
        typed: String,
    },
    SeveralPeople {
        typed: String,
        ids: Vec<String>,
    },
    MissingOption {
        option: String,
        usage: String,
    },
    RepeatedOption {
        option: String,
    },
    ExtraWords {
        typed: String,
        usage: String,
    },
    NoSuchSide {
        kind: Kind,
        names: Vec<String>,
    },
    NoHandicaps {
        kind: Kind,
    },
    BadChoice {
        option: String,
        typed: String,
        choices: Vec<String>,
    },
    BadNumber {
        option: String,
        typed: String,
    },
    OutOfRange {
        option: String,
        most: u32,
    },
    BadSquare {
        typed: String,
    },
    BadPace {
        typed: String,
    },
    BadLength {
        typed: String,
    },
    BadZone {
        typed: String,
    },
    BadTimeOfDay {
        typed: String,
    },
    BadQuietHours {
        typed: String,
    },
    BadPeriod {
        typed: String,
    },
    WhichGame {
        purpose: Purpose,
    },
    NoSuchChoice {
        typed: String,
    },
    NothingNamed {
        typed: String,
    },
    LevelWithoutComputer,
    UnknownButton,
    Undecryptable,
    Edited,
    Missed,
    ReplyToNothing,
    ReplyToOther {
        id: GameId,
    },
    SentTwice {
        id: GameId,
    },

    // Challenges.
    ChallengeSelf,
    IsBot {
        person: Person,
    },
    NeedsCommunity,
    MissingPermissions {
        permissions: Vec<Permission>,
    },
    TooManyChallenges {
        limit: usize,
    },
    TooManyGames {
        person: Person,
        limit: usize,
    },
    NoChallenge,
    NothingToCancel,
    ChallengeGone {
        id: GameId,
    },
    AlreadyStarted {
        id: GameId,
    },
    NotStarted {
        id: GameId,
    },
    NotInvited {
        id: GameId,
    },
    OwnChallenge {
        id: GameId,
    },
    OpenChallenge {
        id: GameId,
    },
    NotHost {
        id: GameId,
    },
    RematchOffered {
        id: GameId,
    },
    WrongChannel {
        channels: Vec<Place>,
    },
    Barred {
        person: Person,
    },
    Unwelcome {
        person: Person,
    },

    // Play between places.
    BadCode {
        typed: String,
    },
    NoSuchCode,
    TooManyWrongCodes {
        limit: usize,
    },
    BetweenServersOff,
    NeedsBot,
    AnswersAreHidden,
    HasBlocked {
        person: Person,
    },
    NobodyToBlock,
    NotBlocked,
    TooManyBlocks {
        limit: usize,
    },

    // Games.
    NoGame,
    NoSuchGame {
        id: GameId,
    },
    WhichOne {
        choices: Vec<Listing>,
        /// For each choice, the id of a button that gives the command again for it. Empty if the
        /// command fits no button.
        buttons: Vec<String>,
    },
    NotYourGame {
        id: GameId,
    },
    NotYourTurn {
        id: GameId,
        person: Person,
    },
    GameOver {
        id: GameId,
    },
    StillRunning {
        id: GameId,
    },
    Stale {
        id: GameId,
        /// The game as it stands, and the player's side in it.
        live: Option<(Box<GameRecord>, Side)>,
    },
    Illegal {
        why: Illegal,
    },
    /// An illegal move, where the reason names the moves to choose from instead.
    Compelled {
        why: Illegal,
        game: Box<GameRecord>,
    },
    TooLateToCancel {
        id: GameId,
    },
    AlreadyOffered,
    NoOffer,
    NothingToTakeBack,

    // Over days.
    ConditionOnOwnTurn {
        id: GameId,
    },
    ConditionIllegal {
        number: usize,
        why: Illegal,
    },
    ConditionUnanswered {
        notation: String,
    },
    TooManyConditions {
        lines: usize,
        moves: usize,
    },
    ConditionsArePrivate,
    NotOnVacation,
    VacationTooLong {
        left: u32,
    },

    // Importing.
    NothingToImport,
    UploadTooLarge {
        mebibytes: usize,
    },
    /// Only in messages that an earlier release queued.
    FileTooLarge {
        kibibytes: usize,
    },
    FileUnreadable {
        name: String,
    },
    UnknownEncoding {
        typed: String,
    },
    /// Only in messages that an earlier release queued.
    ImportNotUtf8,
    /// The moves of a file are not in the encoding that it was read in.
    ImportWrongEncoding {
        likely: Vec<String>,
    },
    ImportBadLine {
        line: usize,
        typed: String,
    },
    ImportUndecodedMove {
        line: usize,
        typed: String,
    },
    /// The record fits all of these games.
    ImportWhichOf {
        upload: UploadId,
        number: u32,
        kinds: Vec<Kind>,
    },
    /// One game of a file cannot be imported, but others may.
    ImportFromList {
        why: Box<Refusal>,
        list: GameList,
    },
    /// The record does not say which game it is, and fits none. This one came nearest.
    ImportTakenFor {
        kind: Kind,
        why: Box<Refusal>,
    },
    ImportNoSuchNumber {
        count: u32,
    },
    /// The upload is no longer kept, or that game of it never was.
    ImportSendAgain {
        number: u32,
    },
    ImportNullMove {
        line: usize,
        typed: String,
    },
    ImportMisnumbered {
        line: usize,
        number: u32,
        expected: u32,
    },
    ImportMissingMove {
        line: usize,
        number: u32,
    },
    /// Only in messages that an earlier release queued.
    ImportWhichGame,
    ImportUnclosed {
        line: usize,
        opener: String,
    },
    ImportBadPosition {
        line: usize,
        why: String,
    },
    ImportBadMove {
        ply: usize,
        line: usize,
        typed: String,
        why: Illegal,
    },
    ImportTooLong {
        limit: usize,
    },
    ImportFinished,

    // Learning.
    /// Only in messages that an earlier release queued.
    NoLessons {
        kind: Kind,
        known: Vec<String>,
    },
    NoLichessPuzzles,
    OnlyChessPuzzles,
    NoSuchPuzzle {
        typed: String,
    },
    NoSuchTheme {
        typed: String,
        nearest: Option<String>,
    },
    NoExercise,
    GameOrExercise {
        id: GameId,
    },
    HintOnlyInPractice,
    LivePosition,
    NothingToReview {
        id: GameId,
    },

    // Club life.
    NeedsClock,
    CannotCallOff {
        id: GameId,
    },
    FuturePeriod,
    Tournament {
        why: TournamentRefusal,
    },
    Ladder {
        why: LadderRefusal,
    },
    Vote {
        why: VoteRefusal,
    },

    // Managing.
    NotManager,
    LastChannel,
    GlobalGame {
        id: GameId,
    },
    NoSpace,
    NotSpaceModerator,
    NothingToVoid {
        id: GameId,
    },

    // The bot itself.
    TooFast {
        limit: u32,
    },
    TooManyJobs {
        limit: usize,
    },
    Busy,
    Trouble,
}

impl Refusal {
    /// The game whose board comes with the refusal.
    pub fn game_shown(&self) -> Option<&GameRecord> {
        match self {
            Refusal::Compelled { game, .. }
            | Refusal::Stale {
                live: Some((game, _)),
                ..
            } => Some(game),
            _ => None,
        }
    }

    /// Why `typed` names no single game: it fits several, or none.
    pub fn unknown_game(typed: String) -> Refusal {
        let kinds = Kind::called(&typed);
        if !kinds.is_empty() {
            return Refusal::SeveralGames { typed, kinds };
        }
        let ids = || Kind::all().map(Kind::id);
        Refusal::UnknownGame {
            suggestion: nearest(&typed, ids()).map(str::to_owned),
            known: ids().map(str::to_owned).collect(),
            typed,
        }
    }
}

impl From<TournamentRefusal> for Refusal {
    fn from(why: TournamentRefusal) -> Refusal {
        Refusal::Tournament { why }
    }
}

impl From<LadderRefusal> for Refusal {
    fn from(why: LadderRefusal) -> Refusal {
        Refusal::Ladder { why }
    }
}

impl From<VoteRefusal> for Refusal {
    fn from(why: VoteRefusal) -> Refusal {
        Refusal::Vote { why }
    }
}
