//! Teaching the engine a game: it plays itself, and its evaluation is fitted to how things went.

mod adam;
pub mod fitting;
mod model;
mod samples;
pub mod self_play;
