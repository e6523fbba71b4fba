//! Keeps a platform's clocks running while its players can reach the bot, and only then.

use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::watch;

use super::hub::Hub;
use super::metrics::Metrics;
use crate::model::Platform;

const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// Even with a backlog, requests get their turn between two ticks.
const PAUSE_WITH_BACKLOG: Duration = Duration::from_millis(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// Runs until it is dropped.
pub async fn run_timers(
    hub: Hub,
    platform: Platform,
    connected: watch::Receiver<bool>,
) -> Infallible {
    let metrics = hub.metrics();
    let _down_at_end = DownOnDrop { metrics, platform };
    let busy = metrics.busy.of(platform);
    let mut last_busy_count = 0;
    loop {
        let is_connected = *connected.borrow();
        let busy_count = busy.get();
        // Whoever is told that the bot is busy cannot move either.
        let could_all_move = is_connected && busy_count == last_busy_count;
        last_busy_count = busy_count;

        let tick = hub.with_club(move |club, now| {
            if !could_all_move {
                club.went_down(platform);
            }
            if is_connected && club.catch_up(platform, now)?.has_more {
                return Ok(PAUSE_WITH_BACKLOG);
            }
            Ok(USUAL_PAUSE)
        });
        let pause = tick.await;
        metrics.set_up(platform, is_connected && pause.is_ok());
        tokio::time::sleep(pause.unwrap_or(PAUSE_AFTER_FAILURE)).await;
    }
}

/// A platform whose adapter has ended is not up.
struct DownOnDrop<'a> {
    metrics: &'a Metrics,
    platform: Platform,
}

impl Drop for DownOnDrop<'_> {
    fn drop(&mut self) {
        self.metrics.set_up(self.platform, false);
    }
}
