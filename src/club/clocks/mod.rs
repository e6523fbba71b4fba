//! Time: each game's clock, reminders, vacations, and whatever else falls due.

mod game_clock;
mod reminders;
mod timers;
mod vacations;

pub use game_clock::{LONGEST_HOLD, game_ended, wait_if_unreachable};
