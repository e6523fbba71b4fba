//! The text of each refusal.

use super::declaration::declare_texts;
use super::phrases::Phrase;
use crate::model::{LadderRefusal, Permission, Refusal, TournamentRefusal, VoteRefusal};
use crate::view::text::Text;

declare_texts! {
    Refusal {
        // Reading the command.
        TooLong { limit } => "refusal-too-long",
        UnknownCommand { typed, suggestion } => "refusal-unknown-command",
        UnknownGame { typed, suggestion, known } => "refusal-unknown-game",
        UnknownPerson { typed } => "refusal-unknown-person",
        SeveralPeople { typed, ids } => "refusal-several-people",
        MissingOption { option, usage } => "refusal-missing-option",
        RepeatedOption { option } => "refusal-repeated-option",
        ExtraWords { typed, usage } => "refusal-extra-words",
        NoSuchSide { kind, names } => "refusal-no-such-side",
        NoHandicaps { kind } => "refusal-no-handicaps",
        BadChoice { option, typed, choices } => "refusal-bad-choice",
        BadNumber { option, typed } => "refusal-bad-number",
        OutOfRange { option, most } => "refusal-out-of-range",
        BadSquare { typed } => "refusal-bad-square",
        BadPace { typed } => "refusal-bad-pace",
        BadLength { typed } => "refusal-bad-length",
        BadZone { typed } => "refusal-bad-zone",
        BadQuietHours { typed } => "refusal-bad-quiet-hours",
        BadTimeOfDay { typed } => "refusal-bad-time-of-day",
        BadPeriod { typed } => "refusal-bad-period",
        NoSuchChoice { typed } => "refusal-no-such-choice",
        NothingNamed { typed } => "refusal-nothing-named",
        LevelWithoutComputer => "refusal-level-without-computer",
        UnknownButton => "refusal-unknown-button",
        Undecryptable => "refusal-undecryptable",
        Edited => "refusal-edited",
        Missed => "refusal-missed",
        ReplyToNothing => "refusal-reply-to-nothing",
        ReplyToOther { id } => "refusal-reply-to-other",
        SentTwice { id } => "refusal-sent-twice",

        // Challenges.
        ChallengeSelf => "refusal-challenge-self",
        IsBot { person } => "refusal-is-bot",
        NeedsCommunity => "refusal-needs-community",
        TooManyChallenges { limit } => "refusal-too-many-challenges",
        TooManyGames { person, limit } => "refusal-too-many-games",
        NoChallenge => "refusal-no-challenge",
        NothingToCancel => "refusal-nothing-to-cancel",
        ChallengeGone { id } => "refusal-challenge-gone",
        AlreadyStarted { id } => "refusal-already-started",
        NotStarted { id } => "refusal-not-started",
        NotInvited { id } => "refusal-not-invited",
        OwnChallenge { id } => "refusal-own-challenge",
        OpenChallenge { id } => "refusal-open-challenge",
        NotHost { id } => "refusal-not-host",
        RematchOffered { id } => "refusal-rematch-offered",
        Barred { person } => "refusal-barred",
        Unwelcome { person } => "refusal-unwelcome",

        // Play between places.
        BadCode { typed } => "refusal-bad-code",
        NoSuchCode => "refusal-no-such-code",
        TooManyWrongCodes { limit } => "refusal-too-many-wrong-codes",
        BetweenServersOff => "refusal-between-servers-off",
        NeedsBot => "refusal-needs-bot",
        AnswersAreHidden => "refusal-answers-are-hidden",
        HasBlocked { person } => "refusal-has-blocked",
        NobodyToBlock => "refusal-nobody-to-block",
        NotBlocked => "refusal-not-blocked",
        TooManyBlocks { limit } => "refusal-too-many-blocks",

        // Games.
        NoGame => "refusal-no-game",
        NoSuchGame { id } => "refusal-no-such-game",
        NotYourGame { id } => "refusal-not-your-game",
        NotYourTurn { id, person } => "refusal-not-your-turn",
        GameOver { id } => "refusal-game-over",
        StillRunning { id } => "refusal-still-running",
        TooLateToCancel { id } => "refusal-too-late-to-cancel",
        AlreadyOffered => "refusal-already-offered",
        NoOffer => "refusal-no-offer",
        NothingToTakeBack => "refusal-nothing-to-take-back",

        // Over days.
        ConditionOnOwnTurn { id } => "refusal-condition-on-own-turn",
        ConditionUnanswered { notation } => "refusal-condition-unanswered",
        TooManyConditions { lines, moves } => "refusal-too-many-conditions",
        ConditionsArePrivate => "refusal-conditions-are-private",
        NotOnVacation => "refusal-not-on-vacation",
        VacationTooLong { left } => "refusal-vacation-too-long",

        // Importing.
        NothingToImport => "refusal-nothing-to-import",
        UploadTooLarge { mebibytes } => "refusal-upload-too-large",
FileTooLarge { kibibytes } => "refusal-file-too-large",
        UnknownEncoding { typed } => "refusal-unknown-encoding",
        ImportWrongEncoding { likely } => "refusal-import-wrong-encoding",
        ImportBadLine { line, typed } => "refusal-import-bad-line",
        ImportUndecodedMove { line, typed } => "refusal-import-undecoded-move",
        ImportNoSuchNumber { count } => "refusal-import-no-such-number",
        ImportSendAgain { number } => "refusal-import-send-again",
        ImportNullMove { line, typed } => "refusal-import-null-move",
        ImportMisnumbered { line, number, expected } => "refusal-import-misnumbered",
ImportMissingMove { line, number } => "refusal-import-missing-move",
        FileUnreadable { name } => "refusal-file-unreadable",
        ImportNotUtf8 => "refusal-import-not-utf8",
        ImportWhichGame => "refusal-import-which-game",
        ImportUnclosed { line, opener } => "refusal-import-unclosed",
        ImportBadPosition { line, why } => "refusal-import-bad-position",
        ImportTooLong { limit } => "refusal-import-too-long",
        ImportFinished => "refusal-import-finished",

        // Learning.
        NoLichessPuzzles => "refusal-no-lichess-puzzles",
        OnlyChessPuzzles => "refusal-only-chess-puzzles",
        NoSuchPuzzle { typed } => "refusal-no-such-puzzle",
        NoSuchTheme { typed, nearest } => "refusal-no-such-theme",
        NoExercise => "refusal-no-exercise",
        GameOrExercise { id } => "refusal-game-or-exercise",
        HintOnlyInPractice => "refusal-hint-only-in-practice",
        LivePosition => "refusal-live-position",
        NothingToReview { id } => "refusal-nothing-to-review",

        // Club life.
        NeedsClock => "refusal-needs-clock",
        CannotCallOff { id } => "refusal-cannot-call-off",
        FuturePeriod => "refusal-future-period",

        // Managing.
        NotManager => "refusal-not-manager",
        LastChannel => "refusal-last-channel",
        GlobalGame { id } => "refusal-global-game",
        NoSpace => "refusal-no-space",
        NotSpaceModerator => "refusal-not-space-moderator",
        NothingToVoid { id } => "refusal-nothing-to-void",

        // The bot itself.
        TooFast { limit } => "refusal-too-fast",
        TooManyJobs { limit } => "refusal-too-many-jobs",
        Busy => "refusal-busy",
        Trouble => "refusal-trouble",
    }
    otherwise |words| {
        Refusal::SeveralGames { typed, .. } => words.text(Phrase::RefusalSeveralGames { typed }),
        Refusal::MissingPermissions { permissions } => {
            let names = permissions.iter().map(|permission| words.text(permission));
            let permissions = Text::join(names, ", ");
            words.text(Phrase::RefusalMissingPermissions { permissions })
        },
        Refusal::WrongChannel { channels } => {
            let channels = Text::join(channels.iter().map(Text::link), ", ");
            words.text(Phrase::RefusalWrongChannel { channels })
        },
        Refusal::WhichOne { choices, buttons } => words.text(Phrase::RefusalWhichOne {
            example: choices.first().map(|first| first.id),
            answerable: !buttons.is_empty(),
        }),
        Refusal::WhichGame { purpose } => words.text(Phrase::ChooseGame { purpose: *purpose }),
        Refusal::Tournament { why } => words.text(why),
        Refusal::Ladder { why } => words.text(why),
        Refusal::Vote { why } => words.text(why),
        Refusal::Stale { id, .. } => words.text(Phrase::RefusalStale { id: *id }),
        Refusal::Illegal { why } | Refusal::Compelled { why, .. } => words.text(why),
        Refusal::ConditionIllegal { number, why } => {
            let which_move = Phrase::RefusalConditionIllegal { number: *number };
            Text::sentences([words.text(which_move), words.text(why)])
        },
        Refusal::ImportBadMove { typed, line, why, .. } => {
            let which_move = Phrase::RefusalImportBadMove { typed, line: *line };
            Text::sentences([words.text(which_move), words.text(why)])
        },
        Refusal::ImportTakenFor { kind, why } => {
            let guess = Phrase::RefusalImportTakenFor { title: *kind };
            Text::lines([words.text(&**why), words.text(guess)])
        },
        Refusal::ImportWhichOf { .. } => words.text(Phrase::RefusalImportWhichOf),
        Refusal::ImportFromList { why, .. } => words.text(&**why),
        Refusal::NoLessons { kind, known } => words.text(Phrase::RefusalNoLessons {
            title: *kind,
            kind: kind.id(),
            known,
        }),
    }
}

declare_texts! {
    TournamentRefusal {
        NoneHere => "refusal-tournament-none-here",
        NoSuch { id } => "refusal-tournament-no-such",
        OnlyManagers => "refusal-tournament-only-managers",
        NotOrganiser { id } => "refusal-tournament-not-organiser",
        TooManyHere { limit } => "refusal-tournament-too-many-here",
        TooManyOwn { limit } => "refusal-tournament-too-many-own",
        NameTooLong { limit } => "refusal-tournament-name-too-long",
        RoundsNeedSwiss => "refusal-tournament-rounds-need-swiss",
        BadStart { typed } => "refusal-tournament-bad-start",
        StartOutOfRange { days } => "refusal-tournament-start-out-of-range",
        Full { id, limit } => "refusal-tournament-full",
        NotEntered { id, person } => "refusal-tournament-not-entered",
        TooFew { id, count } => "refusal-tournament-too-few",
        NotStarted { id } => "refusal-tournament-not-started",
        AlreadyStarted { id } => "refusal-tournament-already-started",
        Ended { id } => "refusal-tournament-ended",
        TrfNeedsSwiss => "refusal-tournament-trf-needs-swiss",
    }
    otherwise |words| {
        TournamentRefusal::Which { action, choices } => words.text(Phrase::RefusalTournamentWhich {
            action,
            example: choices.first().map(|first| first.id),
        }),
        TournamentRefusal::Elsewhere { id, place } => {
            let place = Text::link(place);
            words.text(Phrase::RefusalTournamentElsewhere { id: *id, place })
        },
    }
}

declare_texts! {
    LadderRefusal {
        Full { limit } => "refusal-ladder-full",
        NotOn { game } => "refusal-ladder-not-on",
        OpponentNotOn { person } => "refusal-ladder-opponent-not-on",
        AtTop => "refusal-ladder-at-top",
        OutOfReach { person, reach } => "refusal-ladder-out-of-reach",
        TooManyOut { limit } => "refusal-ladder-too-many-out",
        AlreadyPlaying { person, id } => "refusal-ladder-already-playing",
        Besieged { person, limit } => "refusal-ladder-besieged",
        TooOften { person, limit } => "refusal-ladder-too-often",
        OnVacation { person } => "refusal-ladder-on-vacation",
        NobodyFree => "refusal-ladder-nobody-free",
    }
}

declare_texts! {
    VoteRefusal {
        NoGame => "refusal-vote-no-game",
        AlreadyRunning { id } => "refusal-vote-already-running",
        OnlyMoves { id } => "refusal-vote-only-moves",
        MayNotStop => "refusal-vote-may-not-stop",
    }
}

declare_texts! {
    Permission {
        ViewChannel => "permission-view-channel",
        SendMessages => "permission-send-messages",
        SendMessagesInThreads => "permission-send-messages-in-threads",
        AttachFiles => "permission-attach-files",
        ThreadMember => "permission-thread-member",
        UseExternalApps => "permission-use-external-apps",
    }
}
