//! Tells a command from ordinary chat: it begins with `!`, or with the bot's name.

use crate::command::{self, CommandSpec};
use crate::model::Refusal;

const PREFIXES: [char; 2] = ['!', '！'];
/// What may follow a name that is used to address someone.
const AFTER_NAME: [char; 2] = [':', ','];

/// What may be a command, without its `!` or the bot's name.
#[derive(Debug, PartialEq)]
pub enum CommandLine<'a> {
    /// It came after one of the bot's names.
    Addressed(&'a str),
    /// It came after a `!`, which other bots use too.
    Prefixed(&'a str),
}

impl<'a> CommandLine<'a> {
    pub fn find(text: &'a str, own_names: &[String]) -> Option<CommandLine<'a>> {
        if let Some(rest) = own_names.iter().find_map(|name| after_name(text, name)) {
            let line = rest.trim_start_matches(|c| PREFIXES.contains(&c) || c == '/');
            return Some(CommandLine::Addressed(line));
        }
        text.strip_prefix(PREFIXES).map(CommandLine::Prefixed)
    }

    pub fn text(&self) -> &'a str {
        match self {
            CommandLine::Addressed(line) | CommandLine::Prefixed(line) => line,
        }
    }
}

/// The command in a message. `None` for ordinary chat, and for other bots' commands.
pub fn command_in<'a>(text: &'a str, own_names: &[String]) -> Option<&'a str> {
    let line = CommandLine::find(text, own_names)?;
    if line == CommandLine::Addressed("") {
        return Some("help");
    }
    let (name, _) = command::split_name(line.text());
    let is_for_bot = match CommandSpec::named(name) {
        // A near miss is worth an answer only if it was surely said to this bot.
        Err(Refusal::UnknownCommand { suggestion, .. }) => {
            suggestion.is_some() && matches!(line, CommandLine::Addressed(_))
        }
        _ => true,
    };
    is_for_bot.then_some(line.text())
}

/// The rest of a text that begins by addressing `name`.
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let from_name = if name.starts_with('@') {
        text
    } else {
        text.strip_prefix('@').unwrap_or(text)
    };
    let (start, rest) = from_name.split_at_checked(name.len())?;
    if start.to_lowercase() != name.to_lowercase() {
        return None;
    }
    // A name alone could begin any sentence, so it needs an @ or a colon.
    let is_address = match rest.strip_prefix(AFTER_NAME) {
        Some(rest) => is_at_word_end(rest),
        None => text.starts_with('@') && is_at_word_end(rest),
    };
    is_address.then(|| rest.trim_start_matches(AFTER_NAME).trim())
}

fn is_at_word_end(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bot_is_addressed_as_people_write() {
        let names = ["@bot:hs", "Sixtyfour", "bot"].map(String::from);
        let find = |text| CommandLine::find(text, &names);
        for text in [
            "@bot:hs: board",
            "@bot:hs board",
            "sixtyfour: !board",
            "Sixtyfour, /board",
            "@Bot board",
        ] {
            assert_eq!(find(text), Some(CommandLine::Addressed("board")), "{text}");
        }
        assert_eq!(find("!board"), Some(CommandLine::Prefixed("board")));
        for text in [
            "Sixtyfour board games are fun",
            "@bot:hs2 board",
            "bother: board",
            "żżżż",
        ] {
            assert_eq!(find(text), None, "{text}");
        }
    }
}
