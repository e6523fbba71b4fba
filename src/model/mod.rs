//! The plain data that passes between the adapters, the club, the store and the view.
//!
//! Whatever an [`OutboxJob`] holds waits in the outbox as JSON, so a new field there needs `#[serde(default)]`.

mod clock;
mod event;
mod game;
mod language;
mod offer;
mod outbox;
mod people;
mod place;
mod practice;
mod rating;
mod refusal;
mod report;
mod request;
mod settings;

pub use clock::*;
pub use event::*;
pub use game::*;
pub use language::*;
pub use offer::*;
pub use outbox::*;
pub use people::*;
pub use place::*;
pub use practice::*;
pub use rating::*;
pub use refusal::*;
pub use report::*;
pub use request::*;
pub use settings::*;
