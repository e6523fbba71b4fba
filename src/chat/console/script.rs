//! What one line of console input means.

use super::people::person;
use crate::command::{self, CommandSpec, Directory};
use crate::model::{Command, Person, Refusal};
use crate::text::lines::InputLine;
use crate::text::spelling::is_stray_mark;

const COMMAND_PREFIXES: [char; 2] = ['/', '!'];
const COLONS: [char; 2] = [':', '：'];

#[derive(Debug, PartialEq)]
pub enum ScriptLine<'a> {
    Blank,
    TooLong,
    /// It holds a carriage return or a NUL, so the script was not saved in a form that can be read.
    Garbled,
    Quit,
    /// `#games` or `#club/games`.
    Enter {
        community: Option<&'a str>,
        channel: &'a str,
    },
    /// `wait 3d`.
    Wait(&'a str),
    /// A command, a move or the name of a game, with or without `name:` before it.
    Say {
        speaker: Option<Person>,
        typed: &'a str,
    },
}

impl ScriptLine<'_> {
    pub fn parse(input: &InputLine) -> ScriptLine<'_> {
        let InputLine::Text(line) = input else {
            return ScriptLine::TooLong;
        };
        let line = line.trim_matches(|c: char| c.is_whitespace() || is_stray_mark(c));
        if line.is_empty() {
            return ScriptLine::Blank;
        }
        if line.contains(['\r', '\0']) {
            return ScriptLine::Garbled;
        }
        if let Some((name, typed)) = split_speaker(line) {
            let speaker = Some(person(name));
            return ScriptLine::Say { speaker, typed };
        }
        if let Some(place) = line.strip_prefix('#') {
            return enter(place);
        }
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match first.trim_start_matches('/').to_lowercase().as_str() {
            "quit" | "exit" if rest.is_empty() => ScriptLine::Quit,
            "wait" => ScriptLine::Wait(rest),
            _ => ScriptLine::Say {
                speaker: None,
                typed: line,
            },
        }
    }
}

fn enter(place: &str) -> ScriptLine<'_> {
    match place.split_once('/') {
        Some((community, channel)) => ScriptLine::Enter {
            community: Some(community.trim()),
            channel: channel.trim(),
        },
        None => ScriptLine::Enter {
            community: None,
            channel: place.trim(),
        },
    }
}

/// Splits `name: words` into the name and the words.
fn split_speaker(line: &str) -> Option<(&str, &str)> {
    // A name may hold colons and a move may too, so a colon before a command is looked for first.
    let mut split = split_at_colon(line, |rest| has_command_prefix(rest.trim_start()));
    if split.is_none() && !line.starts_with('#') {
        split = split_at_colon(line, |rest| rest.starts_with(char::is_whitespace));
    }
    let (name, typed) = split?;
    if name.trim().is_empty() || has_command_prefix(name) {
        return None;
    }
    Some((name, typed.trim()))
}

/// Splits at the first colon after which the rest of the line `fits`.
fn split_at_colon(line: &str, fits: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    line.match_indices(COLONS)
        .map(|(at, colon)| (&line[..at], &line[at + colon.len()..]))
        .find(|(_, rest)| fits(rest))
}

pub fn has_command_prefix(typed: &str) -> bool {
    typed.starts_with(COMMAND_PREFIXES)
}

/// All that is typed here is meant for the bot, so whatever is not a command is taken for a move.
fn is_move(typed: &str) -> bool {
    let (first_word, _) = command::split_name(typed);
    !has_command_prefix(typed) && CommandSpec::named(first_word).is_err()
}

/// Reads a command, with or without its `/` or `!`, or a move alone.
pub fn parse_command(typed: &str, directory: &dyn Directory) -> Result<Command, Refusal> {
    if is_move(typed) {
        return command::parse_line(&format!("move {typed}"), directory);
    }
    let line = typed.strip_prefix(COMMAND_PREFIXES).unwrap_or(typed);
    command::parse_line(line, directory)
}
