//! The commands, explained.

use strum::VariantArray;

use super::next_step;
use crate::command::{COMMANDS, CommandSpec, HelpSection, Tap};
use crate::view::{Message, Phrase, Style, Text, Words};

/// One command with its options, a list of them all, or else how to start.
pub fn help(words: Words, command: Option<&str>) -> Message {
    match command.map(CommandSpec::named) {
        Some(Ok(spec)) => one_command(words, spec).into(),
        Some(Err(_)) => all_commands(words).into(),
        None => start(words),
    }
}

fn start(words: Words) -> Message {
    let mut options = next_step::ways_to_start(words);
    options.extend([
        words.button(Phrase::ButtonCatalogue, Tap::Catalogue, Style::Plain),
        words.button(Phrase::ButtonGames, Tap::Games, Style::Plain),
        words.button(Phrase::ButtonTournaments, Tap::Tournaments, Style::Plain),
        words.button(Phrase::ButtonCommands, Tap::Commands, Style::Plain),
    ]);
    Message {
        text: words.text(Phrase::HelpStart),
        options,
        ..Message::default()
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
    let mut lines = vec![words.text(Phrase::Help)];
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
