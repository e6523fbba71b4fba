//! The buttons that give a command with nothing but a game's number.

use strum::{EnumString, IntoStaticStr};

use crate::model::{Command, Concession, Target};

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
