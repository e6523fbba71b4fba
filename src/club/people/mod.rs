//! What players and moderators choose, and a player's own data.

mod export;
mod moderation;
mod privacy;
mod settings;

pub use export::DataExport;
pub use privacy::Erasure;
