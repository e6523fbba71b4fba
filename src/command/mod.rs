//! The chat commands and buttons.
//!
//! Each command is declared once, in `table.rs`. Slash registration, the text parser and `/help`
//! all read that declaration.

mod build;
mod button;
pub mod dates;
mod document;
mod option;
mod parser;
mod spec;
mod table;
#[cfg(test)]
pub mod tests;
mod themes;
pub mod times;
mod values;

pub use button::{GameAction, Tap, TournamentButton};
pub use option::{OptionKind, OptionSpec, yes_or_no};
pub use parser::{parse_line, split_name};
pub use spec::{CommandSpec, HelpSection};
pub use table::COMMANDS;
pub use themes::PUZZLE_THEMES;
pub use values::{Directory, LONGEST_COMMAND, SentFile, without_label};
