//! A command's options, and the words that each can take.

use unicode_normalization::UnicodeNormalization;

use super::themes::is_theme;
use super::{dates, times};
use crate::model::{Code, Platform};
use crate::rules::{Kind, typed_square};
use crate::text::file;
use crate::text::spelling::{fold, nearest};

/// The ways to write one choice, the usual one first.
pub type Spellings = &'static [&'static str];

const YES: Spellings = &[
    "yes",
    "true",
    "on",
    "y",
    "1",
    "rated",
    "confirm",
    "tak",
    "rankingowa",
];
const NO: Spellings = &[
    "no",
    "false",
    "off",
    "n",
    "0",
    "casual",
    "unrated",
    "nie",
    "towarzyska",
];
pub const YES_NO: &[Spellings] = &[YES, NO];

/// The words for no time limit that cannot be meant for a yes-or-no option, as "off" can.
const UNTIMED: &[&str] = &["none", "untimed", "unlimited", "brak"];

/// The declaration of one option.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
    /// Typed text must name it, because its values alone would not tell it from the other options.
    pub needs_name: bool,
    /// The only platform on which it means anything.
    pub platform: Option<Platform>,
    /// Its other names in typed text, folded.
    aliases: &'static [&'static str],
}

/// The kind of value that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Game,
    Person,
    /// A person, or everyone.
    Whose,
    /// The number of a game or challenge.
    Id,
    /// An invitation's code.
    Code,
    /// The number of a tournament.
    Tournament,
    /// A whole number from 1 up to this.
    Number(u32),
    /// A length of time.
    Length,
    /// A month or a year.
    Period,
    /// A moment that is to come.
    Start,
    Zone,
    /// One of Lichess's themes for puzzles.
    PuzzleTheme,
    /// The name of a text encoding.
    Encoding,
    /// An attachment, or on the console a path.
    File,
    /// Text of many lines, which runs to the end of the message and has a limit of its own.
    Document,
    Move,
    Moves,
    Square,
    Text,
    /// Words that are kept as they are, and so run to the next option that is named.
    Name,
    YesNo,
    Choice(&'static [Spellings]),
}

pub const fn optional(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        required: false,
        needs_name: false,
        platform: None,
        aliases: &[],
    }
}

pub const fn required(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        required: true,
        ..optional(name, kind)
    }
}

/// An optional option that typed text must name.
pub const fn by_name(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        needs_name: true,
        ..optional(name, kind)
    }
}

impl OptionSpec {
    pub(super) const fn also_called(self, aliases: &'static [&'static str]) -> OptionSpec {
        OptionSpec { aliases, ..self }
    }

    pub(super) const fn only_on(self, platform: Platform) -> OptionSpec {
        OptionSpec {
            platform: Some(platform),
            ..self
        }
    }

    pub fn is_offered_on(&self, platform: Platform) -> bool {
        self.platform.is_none_or(|only| only == platform)
    }

    /// Whether `typed` is its name or an alias, in any case.
    pub(super) fn is_called(&self, typed: &str) -> bool {
        let typed = fold(typed);
        fold(self.name) == typed || self.aliases.contains(&typed.as_str())
    }

    /// Whether the phrase can only be meant for this option, wherever it stands.
    pub(super) fn recognises(&self, phrase: &str) -> bool {
        // Folding drops the `@`, which would turn a player called @white into a side.
        let has_mention = phrase.contains('@');
        let is_mention = phrase.starts_with('@') && !phrase.contains(' ');
        match self.kind {
            OptionKind::Game => !has_mention && !Kind::called(phrase).is_empty(),
            OptionKind::Person => is_mention,
            OptionKind::PuzzleTheme => is_theme(phrase),
            OptionKind::Encoding => file::encoding_called(phrase).is_some(),
            OptionKind::Code => Code::is_resembled_by(phrase) && Kind::called(phrase).is_empty(),
            OptionKind::Whose => means_everyone(phrase) || is_mention,
            OptionKind::Period => !has_mention && dates::period(phrase).is_some(),
            OptionKind::Id | OptionKind::Tournament | OptionKind::Number(_) => {
                whole_number(phrase).is_some()
            }
            // A number alone is more likely meant for another option than for an hour.
            OptionKind::Start => whole_number(phrase).is_none() && dates::start(phrase).is_some(),
            OptionKind::Square => typed_square(phrase).is_some() || phrase.parse::<u8>().is_ok(),
            // A single letter or digit could be meant for anything.
            OptionKind::YesNo => {
                phrase.len() > 1 && !has_mention && choose(YES_NO, phrase).is_some()
            }
            OptionKind::Choice(choices) => !has_mention && choose(choices, phrase).is_some(),
            OptionKind::Length => {
                times::length(phrase).is_some() || UNTIMED.contains(&&*fold(phrase))
            }
            OptionKind::Move
            | OptionKind::Moves
            | OptionKind::Text
            | OptionKind::Name
            | OptionKind::Zone
            | OptionKind::File
            | OptionKind::Document => false,
        }
    }

    /// Whether the word is nearly its name, or nearly one of its choices.
    pub(super) fn may_be_mistyped_as(&self, word: &str) -> bool {
        let mut known = vec![self.name];
        if let OptionKind::Choice(choices) = self.kind {
            known.extend(choices.iter().map(|spellings| spellings[0]));
        }
        nearest(word, known).is_some()
    }

    /// Whether a value that it does not recognise may go on past its first word.
    pub(super) fn takes_many_words(&self) -> bool {
        matches!(
            self.kind,
            OptionKind::Move
                | OptionKind::Moves
                | OptionKind::Text
                | OptionKind::Zone
                | OptionKind::File
                | OptionKind::Person
                | OptionKind::Whose
                | OptionKind::Name
                | OptionKind::Start
                | OptionKind::Period
                | OptionKind::Game
                | OptionKind::Id
        )
    }
}

/// The usual spelling of the choice that was typed.
pub fn choose(choices: &[Spellings], typed: &str) -> Option<&'static str> {
    let typed = fold(typed);
    let is_typed = |spelling: &&str| fold(spelling) == typed;
    let chosen = choices
        .iter()
        .find(|spellings| spellings.iter().any(is_typed))?;
    Some(chosen[0])
}

pub fn means_everyone(typed: &str) -> bool {
    let word = fold(typed);
    // Someone may be called @all, but @everyone is everyone.
    let is_word = matches!(
        &*word,
        "all" | "everybody" | "anyone" | "wszyscy" | "wszystkie"
    );
    word == "everyone" || (is_word && !typed.contains('@'))
}

/// Whether a word in chat says yes or no. Words that only an option would take say neither.
pub fn yes_or_no(said: &str) -> Option<bool> {
    const AGREES: &[&str] = &[
        "yes", "y", "yeah", "yep", "ok", "okay", "sure", "tak", "dobra",
    ];
    const DISAGREES: &[&str] = &["no", "n", "nope", "nah", "nothanks", "nie"];
    let word = fold(said);
    let is_only = |thumb| word.is_empty() && said.contains(thumb);
    if AGREES.contains(&&*word) || is_only('👍') {
        Some(true)
    } else if DISAGREES.contains(&&*word) || is_only('👎') {
        Some(false)
    } else {
        None
    }
}

/// Reads `7`, `#7` and full-width digits.
pub fn whole_number(typed: &str) -> Option<u32> {
    let plain: String = typed.nfkc().collect();
    plain.trim().trim_start_matches('#').parse().ok()
}
