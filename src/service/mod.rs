//! What the platforms share while they run.

pub mod backups;
mod clerk;
mod computer;
mod fairness;
mod hub;
pub mod monitoring;
mod pool;
mod retry;
mod sender;
mod ticker;

use std::time::Duration;

pub use computer::play_computer_turns;
pub use fairness::{Asker, Ticket};
pub use hub::Hub;
pub use pool::Composed;
pub use retry::back_off;
pub use sender::{Courier, Undelivered, composed, drain_outbox};
pub use ticker::keep_time;

/// Why a platform cannot go on, as one sentence for the operator.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fatal(pub String);

/// Pauses that double from one attempt to the next.
pub struct BackOff {
    failures: u32,
    longest: Duration,
}

impl Default for BackOff {
    fn default() -> BackOff {
        BackOff::up_to(Duration::from_secs(60))
    }
}

impl BackOff {
    pub fn up_to(longest: Duration) -> BackOff {
        BackOff {
            failures: 0,
            longest,
        }
    }

    pub async fn wait(&mut self) {
        let pause = (Duration::from_millis(500) * (1 << self.failures.min(8))).min(self.longest);
        // Uneven, so that many who failed together do not return together.
        self.wait_for(pause.mul_f64(0.75 + fastrand::f64() / 2.0))
            .await;
    }

    /// For when the other side has said how long.
    pub async fn wait_for(&mut self, pause: Duration) {
        self.failures += 1;
        tokio::time::sleep(pause).await;
    }

    pub fn is_first_failure(&self) -> bool {
        self.failures == 0
    }
}
