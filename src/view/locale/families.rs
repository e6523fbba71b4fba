//! Texts of which there is one for each game, command, lesson or way to end. Their keys are put
//! together here.

use super::variables::ToVariable;
use super::words::{Variable, Words};
use crate::command::{CommandSpec, OptionSpec};
use crate::model::{Cause, Person, Verdict};
use crate::rules::Kind;
use crate::view::text::Text;

/// One of the two ways in which a game's rules are written down.
#[derive(Clone, Copy)]
pub enum GamePage {
    /// In five lines.
    Brief,
    Rules,
}

#[derive(Clone, Copy)]
pub enum LessonPart {
    Title,
    Task,
    /// What is said once the task is done.
    Moral,
}

/// What the text for a game's end may speak of.
pub struct GameEnd<'a> {
    pub cause: Cause,
    pub verdict: Verdict,
    pub kind: Kind,
    pub winner: &'a Person,
    pub loser: &'a Person,
    /// Whoever was to move.
    pub late: &'a Person,
}

impl Words {
    pub fn title(self, kind: Kind) -> String {
        self.format(&title_key(kind), vec![]).bare()
    }

    /// One line that sells a game.
    pub fn pitch(self, kind: Kind) -> Text {
        self.format(&pitch_key(kind), vec![])
    }

    pub fn game_page(self, page: GamePage, kind: Kind) -> Text {
        self.format(&page_key(self, page, kind), page_variables(self, kind))
    }

    pub fn game_end(self, end: &GameEnd) -> Text {
        self.format(&end_key(end.cause.name()), end_variables(self, end))
    }

    pub fn lesson(self, kind: Kind, name: &str, part: LessonPart) -> Text {
        self.format(&lesson_key(self, kind, name, part), vec![])
    }

    pub fn about_command(self, spec: &CommandSpec) -> Text {
        self.format(&command_key(spec), vec![])
    }

    pub fn about_option(self, spec: &CommandSpec, option: &OptionSpec) -> Text {
        self.format(&option_key(self, spec, option), vec![])
    }

    pub fn about_choice(self, option: &OptionSpec, choice: &str) -> Text {
        self.format(&choice_key(self, option, choice), vec![])
    }
}

pub(super) fn title_key(kind: Kind) -> String {
    format!("game-{}", kind.id())
}

pub(super) fn pitch_key(kind: Kind) -> String {
    format!("pitch-{}", kind.id())
}

/// A variant with no page of its own has its family's.
pub(super) fn page_key(words: Words, page: GamePage, kind: Kind) -> String {
    let prefix = match page {
        GamePage::Brief => "brief",
        GamePage::Rules => "rules",
    };
    let own = format!("{prefix}-{}", kind.id());
    let shared = format!("{prefix}-{}", kind.family());
    own_or_shared(words, own, shared)
}

pub(super) fn page_variables(words: Words, kind: Kind) -> Vec<(&'static str, Variable)> {
    vec![
        ("kind", kind.id().to_variable(words)),
        ("title", kind.to_variable(words)),
    ]
}

pub(super) fn end_key(cause_name: &str) -> String {
    format!("end-{cause_name}")
}

pub(super) fn end_variables(words: Words, end: &GameEnd) -> Vec<(&'static str, Variable)> {
    vec![
        ("verdict", end.verdict.to_variable(words)),
        ("kind", end.kind.id().to_variable(words)),
        ("winner", end.winner.to_variable(words)),
        ("loser", end.loser.to_variable(words)),
        ("late", end.late.to_variable(words)),
    ]
}

/// Games of a family share a text, unless one has its own.
pub(super) fn lesson_key(words: Words, kind: Kind, name: &str, part: LessonPart) -> String {
    let suffix = match part {
        LessonPart::Title => "-title",
        LessonPart::Task => "",
        LessonPart::Moral => "-moral",
    };
    let key = |game| format!("lesson-{game}-{name}{suffix}");
    own_or_shared(words, key(kind.id()), key(kind.family()))
}

pub(super) fn command_key(spec: &CommandSpec) -> String {
    format!("command-{}", key_part(spec))
}

/// `ladder-join` for the subcommand `ladder join`.
fn key_part(spec: &CommandSpec) -> String {
    spec.name.replace(' ', "-")
}

/// Options of one name share a text, unless a command has its own.
pub(super) fn option_key(words: Words, spec: &CommandSpec, option: &OptionSpec) -> String {
    let own = format!("option-{}-{}", key_part(spec), option.name);
    let shared = format!("option-{}", option.name);
    own_or_shared(words, own, shared)
}

/// Choices of one name share a text, unless an option has its own.
pub(super) fn choice_key(words: Words, option: &OptionSpec, choice: &str) -> String {
    let own = format!("choice-{}-{choice}", option.name);
    let shared = format!("choice-{choice}");
    own_or_shared(words, own, shared)
}

fn own_or_shared(words: Words, own: String, shared: String) -> String {
    if words.has(&own) { own } else { shared }
}
