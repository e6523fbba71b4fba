//! A command's declaration: its name, and its options or subcommands.

use strum::{IntoStaticStr, VariantArray};

use super::option::{OptionKind, OptionSpec};
use super::values::{Directory, OptionTexts, OptionValues};
use crate::model::{Command, Refusal};
use crate::text::spelling::{clip, fold, nearest, quoted};

/// Longer than any command's name. Folding a longer text could take a long time.
const LONGEST_NAME: usize = 40;

/// What a refusal calls the word that picks a subcommand.
const SUBCOMMAND: &str = "subcommand";

/// A heading in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpSection {
    Start,
    Play,
    Club,
    Learn,
    Keep,
    Manage,
}

/// The declaration of a command or a subcommand.
#[derive(Debug)]
pub struct CommandSpec {
    /// The name in full, as it is typed: `move`, or for a subcommand `ladder join`.
    pub name: &'static str,
    pub section: HelpSection,
    pub options: &'static [OptionSpec],
    /// A command that has subcommands has no options of its own, as Discord demands.
    pub subcommands: &'static [CommandSpec],
    /// A platform that can hide a command offers this one only to a server's managers.
    pub is_for_managers: bool,
    /// Typed text may leave out this subcommand's word.
    is_default: bool,
    /// `None` for a command that has subcommands.
    build: Option<BuildFn>,
}

type BuildFn = fn(&OptionValues) -> Result<Command, Refusal>;

/// Declares a command, or with a name of two words a subcommand.
pub const fn command(
    section: HelpSection,
    name: &'static str,
    options: &'static [OptionSpec],
    build: BuildFn,
) -> CommandSpec {
    CommandSpec {
        options,
        build: Some(build),
        ..parent(section, name, &[])
    }
}

/// Declares a command that has subcommands. Each one's name starts with `name` and a space.
pub const fn parent(
    section: HelpSection,
    name: &'static str,
    subcommands: &'static [CommandSpec],
) -> CommandSpec {
    CommandSpec {
        name,
        section,
        options: &[],
        subcommands,
        is_for_managers: false,
        is_default: false,
        build: None,
    }
}

impl CommandSpec {
    pub(super) const fn for_managers(self) -> CommandSpec {
        CommandSpec {
            is_for_managers: true,
            ..self
        }
    }

    /// Makes this the subcommand that typed text means when it names none.
    pub(super) const fn by_default(self) -> CommandSpec {
        CommandSpec {
            is_default: true,
            ..self
        }
    }

    /// The command or subcommand among `commands` that has this full name, in any case.
    pub fn find(
        commands: &'static [CommandSpec],
        typed: &str,
    ) -> Result<&'static CommandSpec, Refusal> {
        let all = || commands.iter().flat_map(CommandSpec::with_subcommands);
        let wanted = fold_name(typed);
        if let Some(spec) = all().find(|spec| fold(spec.name) == wanted) {
            return Ok(spec);
        }
        let suggestion = nearest(typed, all().map(|spec| spec.name));
        Err(Refusal::UnknownCommand {
            typed: quoted(typed),
            suggestion: suggestion.map(str::to_owned),
        })
    }

    /// This command, and then each of its subcommands.
    pub fn with_subcommands(&self) -> impl Iterator<Item = &CommandSpec> {
        std::iter::once(self).chain(self.subcommands)
    }

    /// The last word of its name: `join` for `ladder join`.
    pub fn short_name(&self) -> &'static str {
        match self.name.split_once(' ') {
            Some((_parent, word)) => word,
            None => self.name,
        }
    }

    /// The subcommand that this word picks, in any case.
    pub fn subcommand(&self, word: &str) -> Option<&'static CommandSpec> {
        let wanted = fold_name(word);
        let is_wanted = |subcommand: &&CommandSpec| fold(subcommand.short_name()) == wanted;
        self.subcommands.iter().find(is_wanted)
    }

    pub(super) fn default_subcommand(&self) -> Option<&'static CommandSpec> {
        self.subcommands.iter().find(|spec| spec.is_default)
    }

    fn subcommand_words(&self) -> impl Iterator<Item = &'static str> {
        self.subcommands.iter().map(CommandSpec::short_name)
    }

    /// The word of the subcommand that `word` is most likely a slip for.
    pub(super) fn nearest_subcommand(&self, word: &str) -> Option<&'static str> {
        nearest(word, self.subcommand_words())
    }

    /// The refusal for a word that picks none of its subcommands.
    pub fn unknown_subcommand(&self, word: &str) -> Refusal {
        match self.nearest_subcommand(word) {
            Some(meant) => Refusal::UnknownCommand {
                typed: format!("{} {}", self.name, quoted(word)),
                suggestion: Some(format!("{} {meant}", self.name)),
            },
            None => Refusal::BadChoice {
                option: SUBCOMMAND.to_owned(),
                typed: quoted(word),
                choices: self.subcommand_words().map(str::to_owned).collect(),
            },
        }
    }

    pub fn option(&self, name: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }

    /// Whether reading it, or one of its subcommands, means reading a whole game. That is slow.
    pub fn takes_file(&self) -> bool {
        let mut options = self.with_subcommands().flat_map(|spec| spec.options);
        options.any(|option| option.kind == OptionKind::File)
    }

    /// Such as `move move [id]`, `ladder [show] [game]` or `tournament create|join|leave`.
    pub fn usage(&self) -> String {
        let mut words = Vec::new();
        match self.name.split_once(' ') {
            Some((parent, word)) if self.is_default => words.push(format!("{parent} [{word}]")),
            _ => words.push(self.name.to_owned()),
        }
        if !self.subcommands.is_empty() {
            let choices = Vec::from_iter(self.subcommand_words()).join("|");
            match self.default_subcommand() {
                Some(_) => words.push(format!("[{choices}]")),
                None => words.push(choices),
            }
        }
        for option in self.options {
            if option.required {
                words.push(option.name.to_owned());
            } else {
                words.push(format!("[{}]", option.name));
            }
        }
        words.join(" ")
    }

    /// Makes the command from the text given for each option.
    pub fn build(&self, texts: OptionTexts, directory: &dyn Directory) -> Result<Command, Refusal> {
        let Some(build) = self.build else {
            return Err(Refusal::MissingOption {
                option: SUBCOMMAND.to_owned(),
                usage: self.usage(),
            });
        };
        let values = OptionValues {
            declared: self.options,
            texts,
            usage: self.usage(),
            directory,
        };
        values.check_length()?;
        let command = build(&values)?;
        Ok(match values.game_name() {
            Some(name) => Command::Named(name, Box::new(command)),
            None => command,
        })
    }
}

fn fold_name(typed: &str) -> String {
    fold(&clip(typed, LONGEST_NAME))
}
