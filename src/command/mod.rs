//! The chat commands. Each is declared once; slash registration, the text parser and `/help` all read that.

mod build;
mod button;
mod compound;
mod declared;
mod spec;
#[cfg(test)]
pub mod tests;
mod text;
pub mod times;

pub use build::{Call, Directory, quoted, unknown_game, without_label};
pub use button::Tap;
pub use declared::COMMANDS;
pub use spec::{Group, Opt, Shape, Spec};
pub use text::{parse_line, split_name};

/// In characters.
pub const LONGEST_COMMAND: usize = 500;
