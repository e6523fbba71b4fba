//! How players stand: ratings, leaderboards and profiles.

mod glicko;
mod leaderboard;
mod profile;
mod ranking;
mod ratings;
mod rebuild;

pub use glicko::FIRST_RATING;
#[cfg(test)]
pub use glicko::updated;
pub use leaderboard::leaderboard;
pub use profile::profile;
pub use ratings::game_ended;
pub use rebuild::Rebuild;
