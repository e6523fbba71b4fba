//! The texts of the smaller enums: receipts, what a move does, and the values of settings.

use super::declaration::declare_texts;
use super::phrases::Phrase;
use crate::command::HelpSection;
use crate::model::{Challengers, Language, Organisers, PieceSet, Receipt, Reminders, Theme};
use crate::rules::Action;

declare_texts! {
    Receipt {
        Challenged { id } => "done-challenged",
        Accepted { id } => "done-accepted",
        Declined { id } => "done-declined",
        Cancelled { id } => "done-cancelled",
        Moved { id, notation } => "done-moved",
        Resigned { id } => "done-resigned",
        Offered { id } => "done-offered",
        Agreed { id } => "done-agreed",
        ComputerAgreed { id } => "done-computer-agreed",
        SentPrivately => "done-sent-privately",
        TakenUp { id } => "done-taken-up",
        Forgotten => "done-forgotten",
        Voided { id } => "done-voided",
        Ended { id } => "done-ended",
        Barred { person } => "done-barred",
        Unbarred { person } => "done-unbarred",
        Blocked { person } => "done-blocked",
        Unblocked { person } => "done-unblocked",
        Rebuilding => "done-rebuilding",
        Rebuilt { games } => "done-rebuilt",
        Created { tournament } => "done-created",
        Entered { tournament, person, count } => "done-entered",
        Withdrew { tournament, person } => "done-withdrew",
        Begun { tournament } => "done-begun",
        Scrapped { tournament } => "done-scrapped",
        OnLadder { kind, rank } => "done-on-ladder",
        OffLadder { kind } => "done-off-ladder",
    }
}

declare_texts! {
    Action {
        Drop => "action-drop",
        Step => "action-step",
        Remove => "action-remove",
        Stack => "action-stack",
        Capture => "action-capture",
        Castle => "action-castle",
        Promote { role } => "action-promote",
        Deploy => "action-deploy",
        Exit => "action-exit",
        Pass => "action-pass",
        Promotion => "action-promotion",
        SetUp { formation } => "action-set-up",
    }
    otherwise |words| {
        Action::Merge { height, .. } => words.text(Phrase::ActionMerge { height: *height }),
    }
}

declare_texts! {
    HelpSection {
        Start => "group-start",
        Play => "group-play",
        Club => "group-club",
        Learn => "group-learn",
        Keep => "group-keep",
        Manage => "group-manage",
    }
}

declare_texts! {
    Language {
        English => "choice-en",
        Polish => "choice-pl",
    }
}

declare_texts! {
    Reminders {
        Channel => "choice-channel",
        Dm => "choice-dm",
        Off => "choice-off",
    }
}

declare_texts! {
    Theme {
        Wood => "choice-wood",
        Green => "choice-green",
        Blue => "choice-blue",
        Grey => "choice-grey",
    }
}

declare_texts! {
    Challengers {
        Anyone => "choice-anyone",
        Known => "choice-known",
        Nobody => "choice-nobody",
    }
}

declare_texts! {
    Organisers {
        Anyone => "choice-anyone",
        Managers => "choice-managers",
    }
}

declare_texts! {
    PieceSet {
        Readable => "choice-readable",
        Traditional => "choice-traditional",
    }
}
