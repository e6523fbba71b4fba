//! Reads a command typed as a line of text, with its options by position or by name.

use super::document::{self, NAME_ENDS};
use super::option::{OptionKind, OptionSpec};
use super::spec::CommandSpec;
use super::table::COMMANDS;
use super::values::{Directory, LONGEST_COMMAND, OptionTexts};
use crate::model::{Command, Refusal};
use crate::text::spelling::{QUOTATION_MARKS, quoted};

/// The most words that one value is looked for in, as in "byte 10 x 10".
const LONGEST_PHRASE: usize = 4;

/// Splits a line, without its `/` or `!`, into the command's name and the rest.
pub fn split_name(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

/// Reads a line, without its `/` or `!`, as one of the bot's commands.
pub fn parse_line(line: &str, directory: &dyn Directory) -> Result<Command, Refusal> {
    parse_among(COMMANDS, line, directory)
}

/// Reads a line, without its `/` or `!`, as one of `commands`.
pub(super) fn parse_among(
    commands: &'static [CommandSpec],
    line: &str,
    directory: &dyn Directory,
) -> Result<Command, Refusal> {
    let (name, rest) = split_name(line);
    let (spec, rest) = take_subcommand(CommandSpec::find(commands, name)?, rest)?;
    let mut parser = OptionParser {
        spec,
        texts: OptionTexts::new(),
    };
    let rest = parser.take_document(rest);
    if name.chars().count() + rest.chars().count() > LONGEST_COMMAND {
        return Err(Refusal::TooLong {
            limit: LONGEST_COMMAND,
        });
    }
    let mut words = split_words(&rest);
    mark_bare_names(spec, &mut words);
    let positional = parser.take_named(&words)?;
    parser.take_positional(&positional)?;
    spec.build(parser.texts, directory)
}

/// The subcommand that `text` begins with or leaves out, and the text of its options. Where there
/// is no subcommand to take, the command and the text come back as they were.
fn take_subcommand<'a>(
    command: &'static CommandSpec,
    text: &'a str,
) -> Result<(&'static CommandSpec, &'a str), Refusal> {
    if command.subcommands.is_empty() {
        return Ok((command, text));
    }
    let default = command.default_subcommand();
    let (word, rest) = split_name(text);
    if word.is_empty() {
        return Ok((default.unwrap_or(command), text));
    }
    if let Some(subcommand) = command.subcommand(word) {
        return Ok((subcommand, rest));
    }
    let may_be_slip = command.nearest_subcommand(word).is_some();
    match default {
        Some(default) if !may_be_slip || is_value(default, word) => Ok((default, text)),
        _ => Err(command.unknown_subcommand(word)),
    }
}

/// Whether one of the options that need no name recognises the word as its value.
fn is_value(spec: &CommandSpec, word: &str) -> bool {
    let takes_it = |option: &OptionSpec| !option.needs_name && option.recognises(word);
    spec.options.iter().any(takes_it)
}

/// Splits at spaces, except inside double quotes.
fn split_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word = String::new();
    let mut is_quoted = false;
    for letter in text.chars() {
        if QUOTATION_MARKS.contains(&letter) {
            is_quoted = !is_quoted;
        } else if letter.is_whitespace() && !is_quoted {
            words.push(std::mem::take(&mut word));
        } else {
            word.push(letter);
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// Turns `language pl` into `language: pl`, unless the name is itself some option's value.
fn mark_bare_names(spec: &CommandSpec, words: &mut [String]) {
    // The last word has no value after it, so it is no name.
    let Some((_last, words)) = words.split_last_mut() else {
        return;
    };
    let mut follows_name = false;
    for word in words {
        // What follows is someone's own words, as in `name: My game night`.
        if named_option(spec, word).is_some_and(|(option, _)| option.kind == OptionKind::Name) {
            return;
        }
        let is_bare = word.chars().all(|c| c.is_alphabetic() || c == '-');
        let is_name = is_bare && spec.options.iter().any(|option| option.is_called(word));
        if is_name && !follows_name && !is_value(spec, word) {
            word.push(':');
        }
        follows_name = word.ends_with([':', '=']);
    }
}

/// The option that a word such as `side:white` or `side=` names, and what follows the name.
fn named_option<'a>(spec: &CommandSpec, word: &'a str) -> Option<(&'static OptionSpec, &'a str)> {
    let (name, value) = word.split_once(NAME_ENDS)?;
    // A Matrix id such as `@side:example.org` names a person.
    if name.contains('@') {
        return None;
    }
    let option = spec.options.iter().find(|option| option.is_called(name))?;
    Some((option, value))
}

/// Shares out the words of a line among a command's options.
struct OptionParser {
    spec: &'static CommandSpec,
    texts: OptionTexts,
}

impl OptionParser {
    /// Takes a pasted document, if the command has one, and returns what stands around it.
    fn take_document(&mut self, text: &str) -> String {
        let mut options = self.spec.options.iter();
        if let Some(option) = options.find(|option| option.kind == OptionKind::Document)
            && let Some(pasted) = document::find(self.spec, option.name, text)
        {
            self.texts
                .insert(option.name, pasted.document.trim().to_owned());
            return pasted.options;
        }
        text.to_owned()
    }

    /// Takes the options that are given by name, and returns the words that are left.
    fn take_named(&mut self, words: &[String]) -> Result<Vec<String>, Refusal> {
        let spec = self.spec;
        let mut left_over = Vec::new();
        // Each run starts at a name, except perhaps the first.
        for run in words.chunk_by(|_, next| named_option(spec, next).is_none()) {
            let Some((option, attached)) = named_option(spec, &run[0]) else {
                left_over.extend_from_slice(run);
                continue;
            };
            let mut phrase = run[1..].to_vec();
            if !attached.is_empty() {
                phrase.insert(0, attached.to_owned());
            }
            let (value, others) = phrase.split_at(value_length(option, &phrase));
            if self.texts.insert(option.name, value.join(" ")).is_some() {
                return Err(Refusal::RepeatedOption {
                    option: option.name.to_owned(),
                });
            }
            left_over.extend_from_slice(others);
        }
        Ok(left_over)
    }

    /// Gives each phrase to the option that recognises it, and any other word to the next option.
    fn take_positional(&mut self, mut words: &[String]) -> Result<(), Refusal> {
        // The option that took the last word, if more words may belong to it.
        let mut unfinished = None;
        while let Some((word, rest)) = words.split_first() {
            if let Some((option, length)) = self.recognise(words) {
                self.texts.insert(option.name, words[..length].join(" "));
                unfinished = None;
                words = &words[length..];
                continue;
            }
            if unfinished.is_none()
                && let Some(option) = self.name_begun_by(word)
            {
                self.texts.insert(option.name, words.join(" "));
                return Ok(());
            }
            let Some(option) = unfinished.or_else(|| self.unfilled().next()) else {
                return Err(Refusal::ExtraWords {
                    typed: quoted(&words.join(" ")),
                    usage: self.spec.usage(),
                });
            };
            let text = self.texts.entry(option.name).or_default();
            text.push(' ');
            text.push_str(word);
            unfinished = option.takes_many_words().then_some(option);
            words = rest;
        }
        Ok(())
    }

    /// The option for a name, if this word can only be the start of one. It takes all that follows.
    fn name_begun_by(&self, word: &str) -> Option<&'static OptionSpec> {
        let is_wanted = |option: &OptionSpec| option.required || option.may_be_mistyped_as(word);
        let is_figure =
            word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(' ');
        if is_figure || self.unfilled().any(is_wanted) {
            return None;
        }
        self.unfilled()
            .find(|option| option.kind == OptionKind::Name)
    }

    /// The options that can still be given by position.
    fn unfilled(&self) -> impl Iterator<Item = &'static OptionSpec> {
        let options = self.spec.options.iter();
        options.filter(|option| !option.needs_name && !self.texts.contains_key(option.name))
    }

    /// The unfilled option that recognises the most of the first words, and how many those are.
    fn recognise(&self, words: &[String]) -> Option<(&'static OptionSpec, usize)> {
        let may_be_id = !self.continues_move(words);
        for phrase in opening_phrases(words) {
            let text = phrase.join(" ");
            let mut candidates = self
                .unfilled()
                .filter(|option| option.kind != OptionKind::Id || may_be_id);
            if let Some(option) = candidates.find(|option| option.recognises(&text)) {
                return Some((option, phrase.len()));
            }
        }
        None
    }

    /// Whether a number at the start of `words` would be part of a move, as in "d 4". It is a
    /// game's id only if it has a `#`, or comes last and after a whole move.
    fn continues_move(&self, words: &[String]) -> bool {
        let takes_moves =
            |option: &&OptionSpec| matches!(option.kind, OptionKind::Move | OptionKind::Moves);
        let Some(option) = self.spec.options.iter().find(takes_moves) else {
            return false;
        };
        if words[0].starts_with('#') {
            return false;
        }
        let so_far = self.texts.get(option.name).map_or("", |text| text.trim());
        words.len() > 1 || !is_whole_move(so_far)
    }
}

/// How many of the words after an option's name are its value.
fn value_length(option: &OptionSpec, words: &[String]) -> usize {
    let recognised = opening_phrases(words).find(|phrase| option.recognises(&phrase.join(" ")));
    match recognised {
        Some(phrase) => phrase.len(),
        None if option.takes_many_words() => words.len(),
        None => words.len().min(1),
    }
}

/// The phrases that `words` begins with, the longest first.
fn opening_phrases(words: &[String]) -> impl Iterator<Item = &[String]> {
    let longest = words.len().min(LONGEST_PHRASE);
    (1..=longest).rev().map(|length| &words[..length])
}

/// Whether the text can be a whole move, so that a number after it is not its rank or square.
fn is_whole_move(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    let ends_in_part = last_word.len() <= 1 || last_word.parse::<u32>().is_ok();
    let ends_in_link = text.ends_with(['-', 'x']);
    let ends_in_file = text.ends_with(|last: char| matches!(last, 'a'..='j' | 'A'..='J'));
    !(ends_in_part || ends_in_link || ends_in_file)
}
