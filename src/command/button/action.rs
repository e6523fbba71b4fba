//! The buttons that give a command with nothing but the number of a game or a tournament.

use strum::{EnumString, IntoStaticStr};

use crate::model::{Command, Concession, Target, TournamentAction, TournamentFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameAction {
    Accept,
    Decline,
    Cancel,
    Board,
    Moves,
    ConsiderResigning,
    Resign,
    ConsiderDraw,
    Draw,
    Takeback,
    Conditions,
    ClearConditions,
    Export,
}

impl GameAction {
    pub(super) fn command(self, target: Target) -> Command {
        match self {
            GameAction::Accept => Command::Accept(target),
            GameAction::Decline => Command::Decline(target),
            GameAction::Cancel => Command::Cancel(target),
            GameAction::Board => Command::Board(target),
            GameAction::Moves => Command::Moves {
                target,
                square: None,
            },
            GameAction::ConsiderResigning => Command::Consider(target, Concession::Resign),
            GameAction::Resign => Command::Resign(target),
            GameAction::ConsiderDraw => Command::Consider(target, Concession::Draw),
            GameAction::Draw => Command::Draw(target),
            GameAction::Takeback => Command::Takeback(target),
            GameAction::Conditions => Command::If { target, line: None },
            GameAction::ClearConditions => Command::ClearConditions(target),
            GameAction::Export => Command::Export(target),
        }
    }
}

/// Each is named as its subcommand is, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentButton {
    Join,
    Leave,
    ConfirmLeaving,
    Start,
    Standings,
    Cancel,
    Export,
    Trf,
}

impl TournamentButton {
    pub(super) fn action(self) -> TournamentAction {
        match self {
            TournamentButton::Join => TournamentAction::Join,
            TournamentButton::Leave => TournamentAction::Leave { confirmed: false },
            TournamentButton::ConfirmLeaving => TournamentAction::Leave { confirmed: true },
            TournamentButton::Start => TournamentAction::Start,
            TournamentButton::Standings => TournamentAction::Standings { page: None },
            TournamentButton::Cancel => TournamentAction::Cancel,
            TournamentButton::Export => TournamentAction::Export(None),
            TournamentButton::Trf => TournamentAction::Export(Some(TournamentFile::Trf)),
        }
    }
}
