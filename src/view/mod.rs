//! Events to messages that suit any platform: localised text, a picture and choices.
//!
//! `locale` has the texts in each language, and `compose` puts them together into the message for
//! each event.

mod compose;
mod locale;
mod message;
mod text;

#[cfg(feature = "lab")]
pub use compose::unnamed_picture;
pub use compose::{move_label, period_name, render, tournament_label};
pub use locale::{Phrase, Words};
pub use message::{Attachment, Button, Message, Picture, Style};
pub use text::{Span, Text};
