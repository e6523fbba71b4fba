//! Refusals, which are queued where answers are messages like any other.

use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{Illegal, Kind, Side};

stored_as! {
    Refusal => RefusalForm,
    Permission => PermissionForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Refusal", tag = "key", rename_all = "kebab-case")]
enum RefusalForm {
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
    NoGame,
    NoSuchGame {
        id: GameId,
    },
    WhichOne {
        choices: Vec<Listing>,
        #[serde(default)]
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
        #[serde(default)]
        live: Option<(Box<GameRecord>, Side)>,
    },
    Illegal {
        why: Illegal,
    },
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
    NothingToImport,
    UploadTooLarge {
        mebibytes: usize,
    },
    FileTooLarge {
        kibibytes: usize,
    },
    FileUnreadable {
        name: String,
    },
    UnknownEncoding {
        typed: String,
    },
    ImportNotUtf8,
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
    ImportWhichOf {
        upload: UploadId,
        number: u32,
        kinds: Vec<Kind>,
    },
    ImportFromList {
        why: Box<Refusal>,
        list: GameList,
    },
    ImportTakenFor {
        kind: Kind,
        why: Box<Refusal>,
    },
    ImportNoSuchNumber {
        count: u32,
    },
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
    TooFast {
        limit: u32,
    },
    TooManyJobs {
        limit: usize,
    },
    Busy,
    Trouble,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Permission", rename_all = "kebab-case")]
enum PermissionForm {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    ThreadMember,
    UseExternalApps,
}
