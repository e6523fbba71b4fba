//! The texts in each language. They are written in `assets/locales`, and declared here with their
//! variables.
//!
//! The compiler checks each use of a text against its declaration, and `tests` checks the
//! declarations against every language's files. A text is declared in one of three ways:
//!
//! - as a [`Phrase`], which is where a new text usually goes;
//! - as a variant of one of the program's own enums, in `refusals`, `illegal` or `variants`;
//! - as one of a family, with a text for each game, command or lesson, in `families`.

mod bundles;
mod declaration;
mod families;
mod illegal;
mod markup;
mod phrases;
mod refusals;
#[cfg(test)]
mod tests;
mod variables;
mod variants;
mod words;

pub use families::{GameEnd, GamePage, LessonPart};
pub use phrases::Phrase;
pub use words::Words;
