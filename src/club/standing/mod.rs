//! How players stand: ratings, leaderboards and profiles.

mod glicko;
mod leaderboard;
mod profile;
mod ranking;
mod ratings;
mod rebuild;

#[cfg(test)]
pub use glicko::updated;
pub use glicko::{FIRST_PUZZLE_RATING, FIRST_RATING, rate_puzzle};
pub use leaderboard::leaderboard;
pub use profile::profile;
pub use ratings::game_ended;
pub use rebuild::Rebuild;
