//! A request's way through the club: taken once, pointed at its game, carried out and answered.

mod answering;
mod dispatch;
mod finding;
mod repeats;
mod replies;
mod session;

pub use answering::Response;
pub use finding::{only, prefer};
pub use session::{Session, Step, refuse};
