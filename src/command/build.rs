//! From a command's options, however they arrived, to a typed command.

use std::collections::HashMap;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::times;
use super::{LONGEST_COMMAND, Opt, Shape, Spec};
use crate::model::{Command, GameId, Pace, Person, Refusal, Target, one_line};
use crate::rules::{Kind, typed_square};
use crate::text::spelling::{clip, fold, nearest};

const YES_NO: &[&[&str]] = &[
    &[
        "yes",
        "true",
        "on",
        "y",
        "1",
        "rated",
        "confirm",
        "tak",
        "rankingowa",
    ],
    &[
        "no",
        "false",
        "off",
        "n",
        "0",
        "casual",
        "unrated",
        "nie",
        "towarzyska",
    ],
];

/// What only the platform can look up.
pub trait Directory {
    /// The person whom some text names.
    fn person(&self, typed: &str) -> Result<Person, Refusal>;

    /// The text of the file that an option names, or else of one that came with the command.
    fn file(&self, _named: Option<&str>) -> Result<Option<String>, Refusal> {
        Ok(None)
    }
}

/// A command with its options as they were given.
pub struct Call<'a> {
    pub spec: &'static Spec,
    pub values: HashMap<&'static str, String>,
    pub directory: &'a dyn Directory,
}

pub fn unknown_game(typed: String) -> Refusal {
    if let kinds @ [_, ..] = &Kind::called(&typed)[..] {
        return Refusal::SeveralGames {
            kinds: kinds.to_vec(),
            typed,
        };
    }
    let ids = || Kind::all().map(Kind::id);
    Refusal::UnknownGame {
        suggestion: nearest(&typed, ids()).map(str::to_owned),
        known: ids().map(str::to_owned).collect(),
        typed,
    }
}

/// Someone's own words, fit to be shown back to them.
pub fn quoted(typed: &str) -> String {
    one_line(&clip(typed.trim(), 40))
}

/// The move in a label such as `Nxe5 · capture`.
pub fn without_label(typed: &str) -> &str {
    typed
        .split_once(" · ")
        .map_or(typed, |(notation, _)| notation)
}

fn choose(choices: &[&[&'static str]], typed: &str) -> Option<&'static str> {
    let typed = fold(typed);
    choices
        .iter()
        .find(|spellings| spellings.iter().any(|spelling| fold(spelling) == typed))
        .map(|spellings| spellings[0])
}

fn whole_number(typed: &str) -> Option<u32> {
    typed
        .nfkc()
        .collect::<String>()
        .trim()
        .trim_start_matches('#')
        .parse()
        .ok()
}

impl Opt {
    /// Whether the words can only be meant for this option, wherever they stand.
    pub(super) fn recognises(&self, words: &str) -> bool {
        match self.shape {
            Shape::Game => !words.contains('@') && !Kind::called(words).is_empty(),
            Shape::Person => words.starts_with('@') && !words.contains(' '),
            Shape::Id | Shape::Number(_) => whole_number(words).is_some(),
            Shape::Square => typed_square(words).is_some() || words.parse::<u8>().is_ok(),
            Shape::YesNo => {
                words.len() > 1 && !words.contains('@') && choose(YES_NO, words).is_some()
            }
            Shape::Choice(choices) => !words.contains('@') && choose(choices, words).is_some(),
            Shape::Length => {
                times::length(words).is_some()
                    || ["none", "untimed", "unlimited", "brak"].contains(&&*fold(words))
            }
            Shape::Move
            | Shape::Moves
            | Shape::Text
            | Shape::Zone
            | Shape::File
            | Shape::Document => false,
        }
    }
}

type Read<T> = Result<Option<T>, Refusal>;

impl Call<'_> {
    pub fn command(&self) -> Result<Command, Refusal> {
        let is_counted = |name: &str| {
            self.spec
                .option(name)
                .is_some_and(|option| option.shape != Shape::Document)
        };
        let counted = self.values.iter().filter(|(name, _)| is_counted(name));
        if counted
            .map(|(_, value)| value.chars().count())
            .sum::<usize>()
            > LONGEST_COMMAND
        {
            return Err(Refusal::TooLong {
                limit: LONGEST_COMMAND,
            });
        }
        (self.spec.build)(self)
    }

    pub(super) fn need<T>(
        &self,
        option: &str,
        read: fn(&Self, &str) -> Read<T>,
    ) -> Result<T, Refusal> {
        read(self, option)?.ok_or_else(|| Refusal::MissingOption {
            option: option.to_owned(),
            usage: self.spec.usage(),
        })
    }

    /// Reads an option if it was given. `refusal` gets the words that `read` could not make out.
    pub(super) fn read<T>(
        &self,
        option: &str,
        read: impl FnOnce(&str) -> Option<T>,
        refusal: impl FnOnce(String) -> Refusal,
    ) -> Read<T> {
        let Some(text) = self.text(option)? else {
            return Ok(None);
        };
        read(&text).map(Some).ok_or_else(|| refusal(quoted(&text)))
    }

    pub(super) fn text(&self, option: &str) -> Read<String> {
        Ok(self
            .values
            .get(option)
            .map(|text| text.trim().to_owned())
            .filter(|text| !text.is_empty()))
    }

    /// Some apps send a choice's label in place of its value.
    pub(super) fn typed_move(&self, option: &str) -> Read<String> {
        Ok(self
            .text(option)?
            .map(|text| without_label(&text).to_owned()))
    }

    pub(super) fn game(&self, option: &str) -> Read<Kind> {
        self.read(option, Kind::find, unknown_game)
    }

    pub(super) fn person(&self, option: &str) -> Read<Person> {
        self.text(option)?
            .map(|text| self.directory.person(&text))
            .transpose()
    }

    pub(super) fn pace(&self, option: &str) -> Read<Pace> {
        self.read(option, times::pace, |typed| Refusal::BadPace { typed })
    }

    pub(super) fn id(&self, option: &str) -> Read<GameId> {
        Ok(self.number(option)?.map(|id| GameId(id.into())))
    }

    pub(super) fn number(&self, option: &str) -> Read<u32> {
        let number = self.read(option, whole_number, |typed| Refusal::BadNumber {
            option: option.to_owned(),
            typed,
        })?;
        match (number, self.spec.option(option).map(|option| option.shape)) {
            (Some(number), Some(Shape::Number(most))) if !(1..=most).contains(&number) => {
                Err(Refusal::OutOfRange {
                    option: option.to_owned(),
                    most,
                })
            }
            _ => Ok(number),
        }
    }

    pub(super) fn target(&self) -> Result<Target, Refusal> {
        Ok(Target {
            id: self.id("id")?,
            turn: None,
        })
    }

    fn one_of(&self, option: &str, choices: &[&[&'static str]]) -> Read<&'static str> {
        let refusal = |typed| Refusal::BadChoice {
            option: option.to_owned(),
            typed,
            choices: choices
                .iter()
                .map(|spellings| spellings[0].to_owned())
                .collect(),
        };
        self.read(option, |typed| choose(choices, typed), refusal)
    }

    /// A choice by its usual spelling.
    pub(super) fn word(&self, option: &str) -> Read<&'static str> {
        let Some(Opt {
            shape: Shape::Choice(choices),
            ..
        }) = self.spec.option(option)
        else {
            return Ok(None);
        };
        self.one_of(option, choices)
    }

    /// A choice that the type has no name for, such as a random side, counts as not given.
    pub(super) fn choice<T: FromStr>(&self, option: &str) -> Read<T> {
        Ok(self.word(option)?.and_then(|choice| choice.parse().ok()))
    }

    pub(super) fn yes_no(&self, option: &str) -> Read<bool> {
        Ok(self.one_of(option, YES_NO)?.map(|choice| choice == "yes"))
    }
}
