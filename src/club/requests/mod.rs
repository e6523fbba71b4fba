//! A request's way through the club: taken once, pointed at its game, carried out and answered.

mod answering;
mod dispatch;
mod edits;
mod finding;
mod fitting;
mod remarks;
mod repeats;
mod replies;
mod session;
mod suggestions;

pub use answering::Response;
pub use finding::{RECENT_GAMES, only, prefer};
pub use session::{Session, Step, Stop, refuse};
pub use suggestions::{Suggestions, Wanted};
