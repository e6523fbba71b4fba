//! Reads a command typed as a line of text, with its options by position or by name.

use std::collections::HashMap;

use super::build::quoted;
use super::{Call, Directory, LONGEST_COMMAND, Opt, Shape, Spec};
use crate::model::{Command, Refusal};
use crate::text::spelling::fold;

/// The most words that one value is looked for in, as in "byte 10 x 10".
const LONGEST_PHRASE: usize = 4;

/// A line without its `/` or `!`, as the command's name and the rest.
pub fn split_name(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

/// `line` comes without its `/` or `!`.
pub fn parse_line(line: &str, directory: &dyn Directory) -> Result<Command, Refusal> {
    let (name, rest) = split_name(line);
    let spec = Spec::named(name)?;
    let mut filling = Filling {
        spec,
        values: HashMap::new(),
        open: None,
    };
    let rest = filling.take_document(rest);
    if name
        .chars()
        .chain(rest.chars())
        .nth(LONGEST_COMMAND)
        .is_some()
    {
        return Err(Refusal::TooLong {
            limit: LONGEST_COMMAND,
        });
    }
    let words = with_bare_names_marked(spec, words(rest));
    let (unnamed, named) = words.split_at(
        words
            .iter()
            .position(|word| named(spec, word).is_some())
            .unwrap_or(words.len()),
    );
    let later = filling.take_named(named)?;
    filling.take_unnamed(&[unnamed, &later].concat())?;
    Call {
        spec,
        values: filling.values,
        directory,
    }
    .command()
}

/// Splits at spaces, except inside double quotes.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut quoting) = (vec![String::new()], false);
    for letter in text.chars() {
        match (letter, words.last_mut()) {
            ('"' | '“' | '”' | '„', _) => quoting = !quoting,
            (_, Some(word)) if quoting || !letter.is_whitespace() => word.push(letter),
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Turns `language pl` into `language: pl`, unless the name is itself some option's value.
fn with_bare_names_marked(spec: &Spec, mut words: Vec<String>) -> Vec<String> {
    let mut is_value = false;
    for index in 0..words.len().saturating_sub(1) {
        let word = &mut words[index];
        let is_name = word
            .chars()
            .all(|letter| letter.is_alphabetic() || letter == '-')
            && spec.options.iter().any(|option| is_named(option, word));
        if is_name && !is_value && !spec.options.iter().any(|option| option.recognises(word)) {
            word.push(':');
        }
        is_value = word.ends_with([':', '=']);
    }
    words
}

fn is_named(option: &Opt, name: &str) -> bool {
    const ALSO: [(&str, &str); 5] = [
        ("tz", "timezone"),
        ("zone", "timezone"),
        ("lang", "language"),
        ("quiethours", "quiet"),
        ("reminder", "reminders"),
    ];
    let name = fold(name);
    fold(option.name) == name || ALSO.contains(&(&name, option.name))
}

/// The option that a word such as `side:white` or `side=` names, and what follows the name.
fn named<'a>(spec: &Spec, word: &'a str) -> Option<(&'static Opt, &'a str)> {
    let (name, value) = word.split_once([':', '=', '：'])?;
    let option = spec
        .options
        .iter()
        .find(|option| !name.contains('@') && is_named(option, name))?;
    Some((option, value))
}

struct Filling {
    spec: &'static Spec,
    values: HashMap<&'static str, String>,
    /// The option that the last word went to, if more words may belong to it.
    open: Option<&'static Opt>,
}

impl Filling {
    fn free(&self) -> impl Iterator<Item = &'static Opt> {
        self.spec
            .options
            .iter()
            .filter(|option| !option.needs_name && !self.values.contains_key(option.name))
    }

    /// A document starts at its option's name, a line break, a tag or move 1. Returns what stands before it.
    fn take_document<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(option) = self
            .spec
            .options
            .iter()
            .find(|option| option.shape == Shape::Document)
        else {
            return text;
        };
        let label = format!("{}:", option.name);
        let starts_word = |at: &usize| {
            text[..*at]
                .chars()
                .next_back()
                .is_none_or(char::is_whitespace)
        };
        let starts = ["[", "`", "1. ", &label].map(|start| {
            text.match_indices(start)
                .map(|(at, _)| at)
                .find(starts_word)
        });
        let Some(start) = starts.into_iter().flatten().chain(text.find('\n')).min() else {
            return text;
        };
        let document = &text[start..];
        self.values.insert(
            option.name,
            document
                .strip_prefix(&label)
                .unwrap_or(document)
                .trim()
                .to_owned(),
        );
        &text[..start]
    }

    /// Takes the named options, and returns the words after each that are not part of its value.
    fn take_named(&mut self, mut words: &[String]) -> Result<Vec<String>, Refusal> {
        let mut left_over = Vec::new();
        while let Some(((option, attached), rest)) = words
            .split_first()
            .and_then(|(word, rest)| Some((named(self.spec, word)?, rest)))
        {
            let (following, next) = rest.split_at(
                rest.iter()
                    .position(|word| named(self.spec, word).is_some())
                    .unwrap_or(rest.len()),
            );
            let phrase: Vec<String> = [attached.to_owned()]
                .into_iter()
                .filter(|word| !word.is_empty())
                .chain(following.to_vec())
                .collect();
            let length = longest_phrase(&phrase, |text| option.recognises(text)).unwrap_or(
                if takes_many_words(option) {
                    phrase.len()
                } else {
                    phrase.len().min(1)
                },
            );
            if self
                .values
                .insert(option.name, phrase[..length].join(" "))
                .is_some()
            {
                return Err(Refusal::RepeatedOption {
                    option: option.name.to_owned(),
                });
            }
            left_over.extend_from_slice(&phrase[length..]);
            words = next;
        }
        Ok(left_over)
    }

    fn take_unnamed(&mut self, mut words: &[String]) -> Result<(), Refusal> {
        while let Some(word) = words.first() {
            let fitting = |text: &str| {
                self.free()
                    .find(|option| option.recognises(text) && !self.continues_move(option, words))
            };
            if let Some(length) = longest_phrase(words, |text| fitting(text).is_some()) {
                let text = words[..length].join(" ");
                self.values
                    .extend(fitting(&text).map(|option| (option.name, text)));
                (self.open, words) = (None, &words[length..]);
                continue;
            }
            let option = self.open.or_else(|| self.free().next());
            let option = option.ok_or_else(|| Refusal::ExtraWords {
                typed: quoted(&words.join(" ")),
                usage: self.spec.usage(),
            })?;
            let value = self.values.entry(option.name).or_default();
            *value = format!("{value} {word}");
            (self.open, words) = (
                Some(option).filter(|option| takes_many_words(option)),
                &words[1..],
            );
        }
        Ok(())
    }

    /// A bare number is part of a move, as in "d 4", unless it comes last and after a whole one.
    fn continues_move(&self, option: &Opt, words: &[String]) -> bool {
        let Some(wants_move) = self
            .spec
            .options
            .iter()
            .find(|option| matches!(option.shape, Shape::Move | Shape::Moves))
        else {
            return false;
        };
        let so_far = self
            .values
            .get(wants_move.name)
            .map_or("", |text| text.trim());
        let ends_in_file =
            so_far.ends_with(|last: char| ('a'..='j').contains(&last.to_ascii_lowercase()));
        let is_whole = so_far
            .rsplit(' ')
            .next()
            .is_some_and(|last| last.len() > 1 && last.parse::<u32>().is_err())
            && !so_far.ends_with(['-', 'x'])
            && !ends_in_file;
        option.shape == Shape::Id && !words[0].starts_with('#') && !(words.len() == 1 && is_whole)
    }
}

fn takes_many_words(option: &Opt) -> bool {
    matches!(
        option.shape,
        Shape::Move
            | Shape::Moves
            | Shape::Text
            | Shape::Zone
            | Shape::File
            | Shape::Person
            | Shape::Game
    )
}

/// How many of the first words make the longest phrase that fits.
fn longest_phrase(words: &[String], fits: impl Fn(&str) -> bool) -> Option<usize> {
    (1..=words.len().min(LONGEST_PHRASE))
        .rev()
        .find(|&length| fits(&words[..length].join(" ")))
}
