//! The values given for a command's options, however they arrived, read as typed values.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use super::option::{
    OptionKind, OptionSpec, Spellings, YES_NO, choose, means_everyone, whole_number,
};
use super::times;
use crate::model::{GameId, GameName, Pace, Person, Refusal, Target, Whose};
use crate::rules::Kind;
use crate::text::spelling::{quoted, without_emoji};

/// The most characters in a command, not counting a document.
pub const LONGEST_COMMAND: usize = 500;

/// What only the platform can look up.
pub trait Directory {
    /// The person whom some text names.
    fn person(&self, typed: &str) -> Result<Person, Refusal>;

    /// The file that an option names, or else one that came with the command.
    fn file(&self, _named: Option<&str>) -> Result<Option<SentFile>, Refusal> {
        Ok(None)
    }
}

#[derive(Clone)]
pub struct SentFile {
    pub name: String,
    /// Shared, since it can be megabytes.
    pub bytes: Arc<Vec<u8>>,
}

impl SentFile {
    pub fn new(name: &str, bytes: Vec<u8>) -> SentFile {
        SentFile {
            name: name.to_owned(),
            bytes: Arc::new(bytes),
        }
    }
}

/// The text given for each option, by the option's name.
pub type OptionTexts = HashMap<&'static str, String>;

/// An option's value, or `None` if it was not given.
type Parsed<T> = Result<Option<T>, Refusal>;

/// What was given for one command's options.
pub struct OptionValues<'a> {
    pub declared: &'static [OptionSpec],
    pub texts: OptionTexts,
    /// The command's usage line, for refusals.
    pub usage: String,
    pub directory: &'a dyn Directory,
}

impl OptionValues<'_> {
    pub fn check_length(&self) -> Result<(), Refusal> {
        let length: usize = self
            .declared
            .iter()
            .filter(|option| option.kind != OptionKind::Document)
            .filter_map(|option| self.texts.get(option.name))
            .map(|text| text.chars().count())
            .sum();
        if length > LONGEST_COMMAND {
            return Err(Refusal::TooLong {
                limit: LONGEST_COMMAND,
            });
        }
        Ok(())
    }

    /// Reads an option with one of the other methods, and refuses the command without it.
    pub fn require<T>(
        &self,
        option: &str,
        read: fn(&Self, &str) -> Parsed<T>,
    ) -> Result<T, Refusal> {
        read(self, option)?.ok_or_else(|| Refusal::MissingOption {
            option: option.to_owned(),
            usage: self.usage.clone(),
        })
    }

    /// Reads an option with `parse`. If that fails, `refusal` gets the words, fit to be shown back.
    pub fn parse_with<T>(
        &self,
        option: &str,
        parse: impl FnOnce(&str) -> Option<T>,
        refusal: impl FnOnce(String) -> Refusal,
    ) -> Parsed<T> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        match parse(text) {
            Some(value) => Ok(Some(value)),
            None => Err(refusal(quoted(text))),
        }
    }

    /// An option's text, trimmed. Blank text counts as not given.
    pub fn text(&self, option: &str) -> Option<&str> {
        debug_assert!(self.kind_of(option).is_some(), "{option} is not declared");
        let text = self.texts.get(option)?.trim();
        (!text.is_empty()).then_some(text)
    }

    /// A move as typed. Some apps send a suggestion's label in place of its value.
    pub fn typed_move(&self, option: &str) -> Parsed<String> {
        let typed = self.text(option).map(without_label).map(without_emoji);
        Ok(typed.map(str::to_owned))
    }

    pub fn game(&self, option: &str) -> Parsed<Kind> {
        self.parse_with(option, Kind::find, Refusal::unknown_game)
    }

    /// `byte 8` is a name of the usual Byte, so there the game has taken a number that was more likely
    /// meant for the next option.
    pub fn number_in_game_name(&self) -> Option<u32> {
        const TAKEN: u32 = 8;
        let (_, after_first_word) = self.text("game")?.split_once(' ')?;
        whole_number(after_first_word).filter(|&number| number == TAKEN)
    }

    pub fn person(&self, option: &str) -> Parsed<Person> {
        let typed = self.text(option);
        typed.map(|typed| self.directory.person(typed)).transpose()
    }

    pub fn whose(&self, option: &str) -> Result<Whose, Refusal> {
        if self.text(option).is_some_and(means_everyone) {
            return Ok(Whose::Everyone);
        }
        Ok(self.person(option)?.map_or(Whose::Unsaid, Whose::Person))
    }

    pub fn pace(&self, option: &str) -> Parsed<Pace> {
        self.parse_with(option, times::pace, |typed| Refusal::BadPace { typed })
    }

    pub fn id(&self, option: &str) -> Parsed<GameId> {
        Ok(self.number(option)?.map(|id| GameId(id.into())))
    }

    /// The game whose number the option `id` gives. Without one, the club finds the game that is
    /// meant.
    pub fn target(&self) -> Result<Target, Refusal> {
        if self.game_name().is_some() {
            return Ok(Target::default());
        }
        Ok(Target {
            id: self.id("id")?,
            turn: None,
        })
    }

    /// The kind of game or the player that the option `id` gives in place of a number.
    pub fn game_name(&self) -> Option<GameName> {
        let typed = self.texts.get("id")?.trim();
        if !typed.starts_with(|first: char| first.is_alphabetic() || first == '@') {
            return None;
        }
        kind_named(typed).or_else(|| self.directory.person(typed).ok().map(GameName::Player))
    }

    pub fn number(&self, option: &str) -> Parsed<u32> {
        let refusal = |typed| Refusal::BadNumber {
            option: option.to_owned(),
            typed,
        };
        let Some(number) = self.parse_with(option, whole_number, refusal)? else {
            return Ok(None);
        };
        if let Some(OptionKind::Number(most)) = self.kind_of(option)
            && !(1..=most).contains(&number)
        {
            return Err(Refusal::OutOfRange {
                option: option.to_owned(),
                most,
            });
        }
        Ok(Some(number))
    }

    /// One of the option's choices, in its usual spelling.
    pub fn choice(&self, option: &str) -> Parsed<&'static str> {
        match self.kind_of(option) {
            Some(OptionKind::Choice(choices)) => self.one_of(option, choices),
            _ => Ok(None),
        }
    }

    /// One of the option's choices as a `T`. A choice that `T` has no name for, such as a random
    /// side, counts as not given.
    pub fn choice_as<T: FromStr>(&self, option: &str) -> Parsed<T> {
        Ok(self.choice(option)?.and_then(|choice| choice.parse().ok()))
    }

    pub fn yes_no(&self, option: &str) -> Parsed<bool> {
        Ok(self.one_of(option, YES_NO)?.map(|choice| choice == "yes"))
    }

    fn one_of(&self, option: &str, choices: &[Spellings]) -> Parsed<&'static str> {
        let usual_spellings = choices.iter().map(|spellings| spellings[0].to_owned());
        let refusal = |typed| Refusal::BadChoice {
            option: option.to_owned(),
            typed,
            choices: usual_spellings.collect(),
        };
        self.parse_with(option, |typed| choose(choices, typed), refusal)
    }

    fn kind_of(&self, name: &str) -> Option<OptionKind> {
        let option = self.declared.iter().find(|option| option.name == name)?;
        Some(option.kind)
    }
}

/// The move in a label such as `Nxe5 · capture`.
pub fn without_label(typed: &str) -> &str {
    match typed.split_once(" · ") {
        Some((notation, _)) => notation,
        None => typed,
    }
}

/// The game in a label such as `Nf3 · Chess #7`.
pub fn game_in_label(typed: &str) -> Option<GameId> {
    let (_, label) = typed.split_once(" · ")?;
    let (_, number) = label.rsplit_once('#')?;
    number.parse().ok().map(GameId)
}

pub fn kind_named(typed: &str) -> Option<GameName> {
    // Folding drops the `@`, which would turn a player called @chess into a game.
    if typed.contains('@') {
        return None;
    }
    let kinds = Kind::called(typed);
    let typed = quoted(typed);
    (!kinds.is_empty()).then_some(GameName::Kind { typed, kinds })
}
