//! How two players come to a game. Each way ends in `start_game`.

mod admission;
mod answers;
mod challenges;
mod rematch;

pub use challenges::seats_in;
