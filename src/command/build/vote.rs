//! The subcommands of `/vote`.

use super::{Built, level};
use crate::command::values::OptionValues;
use crate::model::{Command, VoteCommand};

pub fn show(_: &OptionValues) -> Built {
    Ok(Command::Vote(VoteCommand::Show))
}

pub fn start(values: &OptionValues) -> Built {
    Ok(Command::Vote(VoteCommand::Start {
        kind: values.require("game", OptionValues::game)?,
        level: level(values)?.unwrap_or_default(),
        pace: values.pace("pace")?,
    }))
}

pub fn cast(values: &OptionValues) -> Built {
    // This is what `/vote` alone comes to.
    let typed = values.typed_move("move")?;
    Ok(Command::Vote(
        typed.map_or(VoteCommand::Show, VoteCommand::Cast),
    ))
}

pub fn stop(_: &OptionValues) -> Built {
    Ok(Command::Vote(VoteCommand::Stop))
}
