//! The subcommands of `/ladder`.

use super::Built;
use crate::command::values::OptionValues;
use crate::model::{Command, LadderCommand};

pub fn show(values: &OptionValues) -> Built {
    let command = LadderCommand::Show(values.game("game")?, values.number("page")?);
    Ok(Command::Ladder(command))
}

pub fn join(values: &OptionValues) -> Built {
    let kind = values.require("game", OptionValues::game)?;
    Ok(Command::Ladder(LadderCommand::Join(kind)))
}

pub fn leave(values: &OptionValues) -> Built {
    let kind = values.require("game", OptionValues::game)?;
    Ok(Command::Ladder(LadderCommand::Leave(kind)))
}

pub fn challenge(values: &OptionValues) -> Built {
    let kind = values.require("game", OptionValues::game)?;
    let opponent = values.person("player")?;
    Ok(Command::Ladder(LadderCommand::Challenge(kind, opponent)))
}
