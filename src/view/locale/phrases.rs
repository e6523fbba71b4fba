//! The texts that stand by themselves, each with its typed variables and its key in the locale
//! files.

use super::declaration::declare_texts;
use crate::model::{Closing, GameId, ListingState, Offer, Person, Purpose};
use crate::rules::Kind;
use crate::view::text::Text;

/// Defines [`Phrase`], and declares the text of each variant.
macro_rules! phrases {
    ($(
        $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? => $key:literal,
    )*) => {
        /// A text with its variables, in no language yet. A `title` is shown as a game's title, and
        /// a `kind` is its id. A `side`, `white_side` or `black_side` is the game's own name for
        /// that side, from `side_name`.
        pub enum Phrase<'a> {
            $($variant $({ $($field: $type),* })?,)*
        }

        declare_texts! {
            Phrase<'_> {
                $($variant $({ $($field),* })? => $key,)*
            }
        }
    };
}

phrases! {
    // Challenges.
    ChallengePersonal {
        guest: Text,
        host: &'a Person,
        title: Kind,
        id: GameId,
    } => "challenge-personal",
    ChallengeRematch {
        guest: Text,
        host: &'a Person,
        title: Kind,
        id: GameId,
    } => "challenge-rematch",
    ChallengeOpen { host: &'a Person, title: Kind, id: GameId } => "challenge-open",
    ChallengeTerms {
        rated: bool,
        side: Option<&'a str>,
        host: &'a Person,
        pace: Text,
        moves: usize,
    } => "challenge-terms",
    ChallengeHow { open: bool } => "challenge-how",
    ChallengeClosed {
        why: Closing,
        guest: Option<&'a Person>,
        host: &'a Person,
        title: Kind,
        id: GameId,
    } => "challenge-closed",

    // Turns.
    SideName { side: &'a str } => "side-name",
    Heading {
        title: Kind,
        id: GameId,
        white: &'a Person,
        white_side: &'a str,
        black: &'a Person,
        black_side: &'a str,
    } => "heading",
    Started { rated: bool } => "started",
    Resumed => "resumed",
    Played { player: &'a Person, notation: &'a str } => "played",
    Passed { player: &'a Person } => "passed",
    Captured { squares: &'a [String] } => "captured",
    Decayed { squares: &'a [String], count: usize } => "decayed",
    Scored { squares: &'a [String], side: &'a str } => "scored",
    YourMove { player: Text, side: &'a str } => "your-move",
    ToMove { player: &'a Person, side: &'a str } => "to-move",
    Thinking { player: &'a Person } => "thinking",
    ComputerWaits => "computer-waits",
    HowToMove { square: &'a str, example: &'a str } => "how-to-move",
    HowToDrop { example: &'a str } => "how-to-drop",
    HowToChoose { example: &'a str } => "how-to-choose",
    GameIsOver { players: Text } => "game-is-over",
    ComputerName { level: u8 } => "computer-name",
    UnnamedPlayer { side: &'a str } => "unnamed-player",
    ConfirmResigning => "confirm-resigning",
    ConfirmDraw => "confirm-draw",
    DrawStands => "draw-stands",
    Offered { offer: Offer, opponent: Text, player: &'a Person } => "offered",
    OfferDeclined { offer: Offer, player: &'a Person } => "offer-declined",
    TakenBack { count: usize } => "taken-back",
    LookBack { id: GameId, played: bool } => "look-back",
    Imported { id: GameId, more: bool } => "imported",

    // Choosing a move.
    PickPiece => "pick-piece",
    PickMove { square: &'a str } => "pick-move",
    PickSquare => "pick-square",
    PickFile => "pick-file",
    PickAny => "pick-any",
    ReplyWithMark { letters: bool } => "reply-with-mark",
    NumberedChoice { mark: &'a str, choice: Text } => "numbered-choice",
    ActionMerge { height: u8 } => "action-merge",
    PickConfirm { notation: Option<&'a str> } => "pick-confirm",
    PickRange { first: &'a str, last: &'a str } => "pick-range",
    Moves { player: &'a Person, count: usize, square: Option<&'a str> } => "moves",
    MovesOfOne { square: &'a str } => "moves-of-one",

    // Buttons.
    ButtonAccept => "button-accept",
    ButtonDecline => "button-decline",
    ButtonCancel => "button-cancel",
    ButtonRules => "button-rules",
    ButtonMove => "button-move",
    ButtonBack => "button-back",
    ButtonConfirm => "button-confirm",
    ButtonRematch => "button-rematch",
    ButtonPrevious => "button-previous",
    ButtonNext => "button-next",
    ButtonMonth => "button-month",
    ButtonAllTime => "button-all-time",
    ButtonHint => "button-hint",
    ButtonPlayIt => "button-play-it",
    ButtonReplay => "button-replay",
    ButtonReview => "button-review",
    ButtonSolve => "button-solve",
    ButtonShow => "button-show",
    ButtonAnother => "button-another",
    ButtonPractice => "button-practice",
    ButtonForget => "button-forget",
    ButtonFile { file: &'a str } => "button-file",
    ButtonRefresh => "button-refresh",
    ButtonTakeback => "button-takeback",
    ButtonDraw => "button-draw",
    ButtonResign => "button-resign",
    ButtonDoDraw => "button-do-draw",
    ButtonDoResign => "button-do-resign",
    ButtonBoard => "button-board",
    ButtonGames => "button-games",
    ButtonHelp => "button-help",
    ButtonLearn => "button-learn",
    ButtonChallenge => "button-challenge",
    ButtonCatalogue => "button-catalogue",
    ButtonCommands => "button-commands",
    ButtonLeaderboard => "button-leaderboard",
    ButtonAcceptNamed { name: &'a str } => "button-accept-named",
    ButtonCancelNamed { name: &'a str } => "button-cancel-named",

    // Pictures.
    TallyInHand { count: u8 } => "tally-in-hand",
    TallyOnBoard { count: u8 } => "tally-on-board",
    TallyScore { won: u8, needed: u8 } => "tally-score",
    PictureAlt { title: Kind, side: &'a str, position: &'a str } => "picture-alt",
    BannerToMove { side: &'a str } => "banner-to-move",
    BannerLastMove { notation: &'a str } => "banner-last-move",
    BannerPreview => "banner-preview",
    BannerWins { side: &'a str } => "banner-wins",
    BannerDraw => "banner-draw",
    BannerNoResult => "banner-no-result",
    BannerCause { cause: &'a str } => "banner-cause",
    NoPicture => "no-picture",
    NoFile => "no-file",

    // Lists and exports.
    Games => "games",
    GamesNone => "games-none",
    GamesElsewhere { count: usize } => "games-elsewhere",
    Listing {
        title: Kind,
        id: GameId,
        state: ListingState,
        others: Text,
        count: usize,
        link: Text,
    } => "listing",
    ListingMore { ids: Text } => "listing-more",
    Exported { title: Kind, id: GameId } => "exported",
    ExportedAll => "exported-all",
    ExportedPart { id: GameId } => "exported-part",

    // Time.
    Days { count: i64 } => "days",
    Hours { count: i64 } => "hours",
    Minutes { count: i64 } => "minutes",
    Pace { length: Text } => "pace",
    PaceNone => "pace-none",
    Deadline { time: Text } => "deadline",
    ClockOnVacation { player: &'a Person } => "clock-on-vacation",
    ClockAwaits { player: &'a Person } => "clock-awaits",
    ClockUnseen { player: &'a Person } => "clock-unseen",
    Reminder { player: Text, place: Text, time: Option<Text>, loses: bool } => "reminder",
    Stranded { id: GameId } => "stranded",
    AwaitsInvitation { room: Text } => "awaits-invitation",
    VacationOn { time: Text } => "vacation-on",
    VacationOff => "vacation-off",
    VacationLeft { count: u32 } => "vacation-left",
    Away { opponents: Text, player: &'a Person, time: Text } => "away",
    Back { player: &'a Person } => "back",
    Conditions { count: usize } => "conditions",
    Condition { theirs: &'a str, mine: &'a str } => "condition",
    ConditionsHere => "conditions-here",

    // Ratings.
    Ratings { changes: Text } => "ratings",
    RatingChange { player: &'a Person, rating: Text, change: Text } => "rating-change",
    OverLimit => "over-limit",
    Settling => "settling",
    NotCounted => "not-counted",
    Voided => "voided",
    Record { wins: u32, draws: u32, losses: u32 } => "record",
    Leaderboard { what: Text, period: Text } => "leaderboard",
    LeaderboardOverall => "leaderboard-overall",
    LeaderboardPeriod { monthly: bool, page: u32, pages: u32 } => "leaderboard-period",
    LeaderboardRow {
        rank: usize,
        player: &'a Person,
        rating: Text,
        record: Text,
    } => "leaderboard-row",
    LeaderboardEmpty => "leaderboard-empty",
    Provisional => "provisional",
    Profile { player: &'a Person, count: usize } => "profile",
    ProfileRow { title: Kind, rating: Text, rank: usize, record: Text } => "profile-row",
    Streak { count: usize, halves: f64 } => "streak",
    HeadToHead { rival: &'a Person, record: Text } => "head-to-head",
    HistoryAlt { title: Kind, first: f64, last: f64 } => "history-alt",

    // Settings.
    Setting { option: &'a str, value: Text } => "setting",
    SettingPuzzle { place: Text, time: &'a str, zone: &'a str } => "setting-puzzle",
    SettingsOwn => "settings-own",
    SettingsCommunity => "settings-community",
    SettingsChanged => "settings-changed",
    SettingsHow => "settings-how",
    ChoiceAuto => "choice-auto",
    ChoiceOn => "choice-on",
    ChoiceOff => "choice-off",
    ChoiceAny => "choice-any",
    ChoiceAll => "choice-all",
    ConfirmForgetting => "confirm-forgetting",

    // Help and rules.
    Greeting => "greeting",
    Help { games: &'a [&'a str] } => "help",
    HelpCommand { usage: &'a str, about: Text } => "help-command",
    HelpOption { option: &'a str, about: Text } => "help-option",
    HelpStart => "help-start",
    ChooseGame { purpose: Purpose } => "refusal-which-game",
    RulesPlay { kind: &'a str } => "rules-play",
    HelpMore => "help-more",
    RulesWhich => "rules-which",
    RulesEntry { kind: &'a str, pitch: Text } => "rules-entry",
    RulesLearn { family: &'a str } => "rules-learn",
    Brief { title: Kind } => "brief",

    // Hints, reviews and replays.
    Hint { notation: &'a str } => "hint",
    Replay { count: usize } => "replay",
    Review { count: usize, id: GameId } => "review",
    ReviewTitle => "review-title",
    ReviewPlayers { white: &'a Person, black: &'a Person } => "review-players",
    ReviewEven => "review-even",
    ReviewCaption { number: usize, notation: Option<&'a str> } => "review-caption",
    MoveNumber { number: usize } => "move-number",
    TurningPoint {
        number: usize,
        move_number: usize,
        player: &'a Person,
        played: Option<&'a str>,
        before: f64,
        after: f64,
        better: Option<&'a str>,
    } => "turning-point",

    // Lessons and puzzles.
    Lesson { title: Kind, number: u32, count: u32 } => "lesson",
    LessonNext => "lesson-next",
    LessonLast { title: Kind, kind: &'a str } => "lesson-last",
    Puzzle { daily: bool, title: Kind, number: u32 } => "puzzle",
    PuzzleTask { side: &'a str, moves: Option<u32> } => "puzzle-task",
    PuzzleDailyHow { kind: &'a str, number: u32 } => "puzzle-daily-how",
    PuzzleSequel { line: &'a [String] } => "puzzle-sequel",
    PuzzleNext => "puzzle-next",
    ExerciseHow { chosen: bool } => "exercise-how",
    ExerciseMissed { notation: &'a str } => "exercise-missed",
    ExerciseDone { notation: &'a str, solved: bool } => "exercise-done",

    // The refusals whose variables are not simply their fields.
    RefusalSeveralGames { typed: &'a str } => "refusal-several-games",
    RefusalMissingPermissions { permissions: Text } => "refusal-missing-permissions",
    RefusalWrongChannel { channels: Text } => "refusal-wrong-channel",
    RefusalWhichOne { example: Option<GameId>, answerable: bool } => "refusal-which-one",
    RefusalStale { id: GameId } => "refusal-stale",
    RefusalConditionIllegal { number: usize } => "refusal-condition-illegal",
    RefusalImportBadMove { typed: &'a str, line: usize } => "refusal-import-bad-move",
    RefusalNoLessons { title: Kind, kind: &'a str, known: &'a [String] } => "refusal-no-lessons",

    // The console.
    ConsoleWelcome { games: Text } => "console-welcome",
    ConsoleGame { kind: &'a str, pitch: Text } => "console-game",
    ConsoleResume { id: GameId } => "console-resume",
    ConsolePicture { path: &'a str } => "console-picture",
    ConsolePrivate { player: &'a Person } => "console-private",
    ConsoleChannel { place: Text } => "console-channel",
    ConsoleBadChannel => "console-bad-channel",
    ConsoleWaited { time: Text } => "console-waited",
    ConsoleBadWait { typed: &'a str } => "console-bad-wait",
    ConsoleRealClock => "console-real-clock",
}
