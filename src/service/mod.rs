//! What the platforms share while they run.

mod admission;
mod answering;
pub mod backups;
mod computer;
mod delivery;
mod fairness;
mod handle;
mod head_starts;
mod hub;
pub mod logging;
mod metrics;
mod pairing;
mod pool;
pub mod probes;
mod retry;
mod ticker;
mod worker;

pub use computer::play_computer_turns;
pub use delivery::{Delivery, DeliveryError, composed, drain_outbox};
pub use fairness::{Asker, Ticket};
pub use hub::Hub;
pub use pairing::pair_rounds;
pub use pool::Composed;
pub use retry::{back_off, back_off_up_to};
pub use ticker::run_timers;

/// Why a platform cannot go on, as one sentence for the operator.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fatal(pub String);
