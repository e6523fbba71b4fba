//! The subcommands of `/tournament`.

use super::Built;
use crate::command::dates;
use crate::command::values::OptionValues;
use crate::model::*;
use crate::text::spelling::one_line;

pub fn create(values: &OptionValues) -> Built {
    let kind = values.require("game", OptionValues::game)?;
    let rounds = values.number("rounds")?;
    let format = match (values.choice_as("format")?, rounds) {
        (None | Some(TournamentFormat::Swiss), Some(_)) => TournamentFormat::Swiss,
        (Some(_), Some(_)) => return Err(TournamentRefusal::RoundsNeedSwiss.into()),
        (format, None) => format.unwrap_or(TournamentFormat::RoundRobin),
    };
    let bad_start = |typed| TournamentRefusal::BadStart { typed }.into();
    Ok(Command::Tournament(TournamentCommand::Create(
        TournamentTerms {
            kind,
            format,
            pace: values.pace("pace")?,
            rounds,
            starts: values.parse_with("starts", dates::start, bad_start)?,
            repeat: values.choice_as("repeat")?,
            name: name(values)?,
        },
    )))
}

/// One line, which cannot reorder the text around it.
fn name(values: &OptionValues) -> Result<Option<String>, TournamentRefusal> {
    let name = one_line(values.text("name").unwrap_or_default());
    let limit = Tournament::LONGEST_NAME;
    if name.chars().count() > limit {
        return Err(TournamentRefusal::NameTooLong { limit });
    }
    Ok((!name.is_empty()).then_some(name))
}

pub fn list(_: &OptionValues) -> Built {
    Ok(Command::Tournament(TournamentCommand::List))
}

pub fn join(values: &OptionValues) -> Built {
    act(values, TournamentAction::Join)
}

pub fn leave(values: &OptionValues) -> Built {
    act(values, TournamentAction::Leave { confirmed: true })
}

pub fn start(values: &OptionValues) -> Built {
    act(values, TournamentAction::Start)
}

pub fn standings(values: &OptionValues) -> Built {
    let page = values.number("page")?;
    act(values, TournamentAction::Standings { page })
}

pub fn cancel(values: &OptionValues) -> Built {
    act(values, TournamentAction::Cancel)
}

pub fn export(values: &OptionValues) -> Built {
    act(values, TournamentAction::Export(values.choice_as("what")?))
}

pub fn add(values: &OptionValues) -> Built {
    let person = values.require("player", OptionValues::person)?;
    act(values, TournamentAction::Add(person))
}

pub fn remove(values: &OptionValues) -> Built {
    let person = values.require("player", OptionValues::person)?;
    act(values, TournamentAction::Remove(person))
}

fn act(values: &OptionValues, action: TournamentAction) -> Built {
    let id = values.number("id")?.map(|id| TournamentId(id.into()));
    Ok(Command::Tournament(TournamentCommand::Act(id, action)))
}
