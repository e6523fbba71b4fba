//! Tells a command from ordinary chat, and from other bots' commands.

use crate::command::{self, CommandSpec, OptionKind};
use crate::model::Refusal;
use crate::text::spelling::fold;

const PREFIXES: [char; 2] = ['!', '！'];
/// What may follow a name that is used to address someone.
const AFTER_NAME: [char; 2] = [':', ','];
/// In letters. A word this long that is close to a command is not likely to be another word.
const LONG_NAME: usize = 7;
/// With more words than these beside the bot's name, it is talked about and not to.
const MOST_WORDS_IN_GREETING: usize = 2;

/// How a message stands to the bot. Each holds its text without the `!` or the bot's name.
#[derive(Debug, PartialEq)]
pub enum Speech {
    /// One of the bot's commands, or a slip for one.
    Command(String),
    /// No command, but surely said to the bot.
    Addressed(String),
    /// Only what it replies to, or where it is said, can make it the bot's business.
    Chat(String),
}

impl Speech {
    /// `own_names` has the bot's Matrix ID first. In a direct room, all is said to the bot.
    pub fn of(text: &str, own_names: &[String], is_direct: bool) -> Speech {
        if let Some(rest) = own_names.iter().find_map(|name| after_name(text, name)) {
            return Speech::addressed(rest);
        }
        if is_direct {
            return Speech::addressed(text);
        }
        if let Some(line) = text.strip_prefix(PREFIXES) {
            let (name, _) = command::split_name(line);
            return match CommandSpec::named(name) {
                Err(why) if !is_slip_for_command(name, &why) => Speech::Chat(line.to_owned()),
                _ => Speech::Command(line.to_owned()),
            };
        }
        let mention = own_names.first().and_then(|id| around_mention(text, id));
        mention.unwrap_or_else(|| Speech::Chat(text.to_owned()))
    }

    fn addressed(text: &str) -> Speech {
        let line = without_prefix(text);
        if line.is_empty() {
            Speech::Command("help".to_owned())
        } else if named_by(line).is_some() {
            Speech::Command(line.to_owned())
        } else {
            Speech::Addressed(line.to_owned())
        }
    }
}

fn without_prefix(text: &str) -> &str {
    text.trim_start_matches(|letter| PREFIXES.contains(&letter) || letter == '/')
}

fn named_by(line: &str) -> Option<&'static CommandSpec> {
    CommandSpec::named(command::split_name(line).0).ok()
}

/// A message that mentions the bot after its first word, as in `hey @bot board` or `board @bot`.
fn around_mention(text: &str, own_id: &str) -> Option<Speech> {
    let (before, rest) = text.split_once(own_id)?;
    let rest = rest
        .trim_start_matches(AFTER_NAME)
        .trim_end_matches(['?', '!', '.']);
    if !is_at_word_end(rest) {
        return None;
    }
    let before = without_prefix(before.trim().trim_end_matches(AFTER_NAME));
    let after = without_prefix(rest.trim());
    if let Some(spec) = named_by(before) {
        let may_name_bot = spec
            .options
            .iter()
            .any(|option| option.kind == OptionKind::Person);
        let line = if may_name_bot {
            without_prefix(text).to_owned()
        } else {
            format!("{before} {after}").trim().to_owned()
        };
        return Some(Speech::Command(line));
    }
    let is_greeting = before.split_whitespace().count() <= MOST_WORDS_IN_GREETING;
    let is_to_bot = is_greeting && (after.is_empty() || named_by(after).is_some());
    is_to_bot.then(|| Speech::addressed(after))
}

/// Other bots use `!` too, and their short commands are often one letter from ours, as `movie` and
/// `roles` are. So a short word counts only with the slips that fingers make: a letter dropped or
/// doubled, or two swapped.
fn is_slip_for_command(typed: &str, why: &Refusal) -> bool {
    let Refusal::UnknownCommand {
        suggestion: Some(meant),
        ..
    } = why
    else {
        return false;
    };
    let [typed, meant] = [typed, meant].map(|word| Vec::from_iter(fold(word).chars()));
    if typed.first() != meant.first() {
        return false;
    }
    let without = |word: &[char], at: usize| [&word[..at], &word[at + 1..]].concat();
    let is_dropped = (0..meant.len()).any(|at| without(&meant, at) == typed);
    let is_doubled =
        (1..typed.len()).any(|at| typed[at] == typed[at - 1] && without(&typed, at) == meant);
    let is_swapped = (1..typed.len()).any(|at| {
        let mut swapped = typed.clone();
        swapped.swap(at - 1, at);
        swapped == meant
    });
    let is_long = typed.len().min(meant.len()) >= LONG_NAME;
    is_long || (is_dropped && typed.len() > 2) || is_doubled || is_swapped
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

    fn heard(text: &str, is_direct: bool) -> Speech {
        let names = ["@bot:hs", "Sixtyfour", "bot"].map(String::from);
        Speech::of(text, &names, is_direct)
    }

    fn command(line: &str) -> Speech {
        Speech::Command(line.to_owned())
    }

    #[test]
    fn the_bot_is_addressed_as_people_write() {
        for text in [
            "!board",
            "@bot:hs: board",
            "@bot:hs board",
            "sixtyfour: !board",
            "Sixtyfour, /board",
            "@Bot board",
            "hey @bot:hs, board",
            "board @bot:hs",
        ] {
            assert_eq!(heard(text, false), command("board"), "{text}");
        }
        assert_eq!(heard("hello @bot:hs!", false), command("help"));
        let challenge = "challenge byte @bot:hs";
        assert_eq!(heard(challenge, false), command(challenge));
        assert_eq!(heard("bot: e4", false), Speech::Addressed("e4".into()));
    }

    #[test]
    fn a_direct_room_needs_no_prefix() {
        assert_eq!(heard("board", true), command("board"));
        assert_eq!(heard("!board", true), command("board"));
        assert_eq!(heard("e4", true), Speech::Addressed("e4".into()));
    }

    #[test]
    fn a_slip_for_a_command_is_one() {
        for slip in [
            "chalenge", "chalange", "bord", "mvoe", "hlep", "resiign", "acept",
        ] {
            assert_eq!(heard(&format!("!{slip}"), false), command(slip));
        }
    }

    #[test]
    fn chat_and_other_bots_commands_are_left_alone() {
        for text in [
            "board",
            "Sixtyfour board games are fun",
            "I think that @bot:hs is fun",
            "@bot:hs2 board",
            "bother: board",
            "żżżż",
            "!",
            "!weather Paris",
            "!movie",
            "!roles",
            "!love",
            "!report",
            "!leave",
            "!ping",
        ] {
            assert!(matches!(heard(text, false), Speech::Chat(_)), "{text}");
        }
    }
}
