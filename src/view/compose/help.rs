//! The commands, explained.

use strum::VariantArray;

use crate::command::{COMMANDS, CommandSpec, HelpSection};
use crate::rules::Kind;
use crate::view::{Phrase, Text, Words};

/// One command with its options, or else a list of them all.
pub fn help(words: Words, command: Option<&str>) -> Text {
    match command.map(CommandSpec::named) {
        Some(Ok(spec)) => one_command(words, spec),
        Some(Err(_)) | None => all_commands(words),
    }
}

fn one_command(words: Words, spec: &CommandSpec) -> Text {
    let mut lines = vec![words.text(Phrase::HelpCommand {
        usage: &spec.usage(),
        about: words.about_command(spec),
    })];
    for option in spec.options {
        lines.push(words.text(Phrase::HelpOption {
            option: option.name,
            about: words.about_option(spec, option),
        }));
    }
    for subcommand in spec.subcommands {
        lines.push(words.text(Phrase::HelpCommand {
            usage: &subcommand.usage(),
            about: words.about_command(subcommand),
        }));
    }
    Text::lines(lines)
}

fn all_commands(words: Words) -> Text {
    let games: Vec<&str> = Kind::all().map(Kind::id).collect();
    let mut lines = vec![words.text(Phrase::Help { games: &games })];
    for &section in HelpSection::VARIANTS {
        lines.push(words.text(section));
        for spec in COMMANDS.iter().filter(|spec| spec.section == section) {
            lines.push(words.text(Phrase::HelpCommand {
                usage: spec.name,
                about: words.about_command(spec),
            }));
        }
    }
    lines.push(words.text(Phrase::HelpMore));
    Text::lines(lines)
}
