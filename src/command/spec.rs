//! What a command's declaration holds.

use strum::{IntoStaticStr, VariantArray};

use super::{COMMANDS, Call};
use crate::model::{Command, Refusal};
use crate::text::spelling::{clip, fold};

/// Longer than any command's name. Folding a longer text could take a long time.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Start,
    Play,
    Learn,
    Keep,
    Manage,
}

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub group: Group,
    pub options: &'static [Opt],
    pub(super) build: fn(&Call) -> Result<Command, Refusal>,
}

#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
    /// In typed text it must come with its name, as its values alone would not tell it from the others.
    pub needs_name: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Game,
    Person,
    /// The number of a game or challenge.
    Id,
    /// From 1 up to this.
    Number(u32),
    /// A length of time.
    Length,
    Zone,
    /// An attachment, or on the console a path.
    File,
    /// Text of many lines, which runs to the end of the message and has a limit of its own.
    Document,
    Move,
    Moves,
    Square,
    Text,
    YesNo,
    /// Each choice is its spellings, the usual one first.
    Choice(&'static [&'static [&'static str]]),
}

pub const fn optional(name: &'static str, shape: Shape) -> Opt {
    Opt {
        name,
        shape,
        required: false,
        needs_name: false,
    }
}

pub const fn required(name: &'static str, shape: Shape) -> Opt {
    Opt {
        required: true,
        ..optional(name, shape)
    }
}

pub const fn by_name(name: &'static str, shape: Shape) -> Opt {
    Opt {
        needs_name: true,
        ..optional(name, shape)
    }
}

impl Spec {
    /// The command of this name, in any case.
    pub fn named(typed: &str) -> Result<&'static Spec, Refusal> {
        let wanted = fold(&clip(typed, LONGEST_NAME));
        COMMANDS
            .iter()
            .find(|spec| fold(spec.name) == wanted)
            .ok_or_else(|| Refusal::UnknownCommand {
                typed: super::build::quoted(typed),
                suggestion: crate::text::spelling::nearest(
                    typed,
                    COMMANDS.iter().map(|spec| spec.name),
                )
                .map(str::to_owned),
            })
    }

    pub fn option(&self, name: &str) -> Option<&'static Opt> {
        self.options.iter().find(|option| option.name == name)
    }

    /// Whether reading it means reading a whole game, which is slow work.
    pub fn takes_file(&self) -> bool {
        self.options
            .iter()
            .any(|option| option.shape == Shape::File)
    }

    /// Such as `move move [id]`.
    pub fn usage(&self) -> String {
        let shown = |option: &Opt| {
            if option.required {
                format!(" {}", option.name)
            } else {
                format!(" [{}]", option.name)
            }
        };
        format!(
            "{}{}",
            self.name,
            self.options.iter().map(shown).collect::<String>()
        )
    }
}
