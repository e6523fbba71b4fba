//! Keeps a platform's clocks running while its players can reach the bot, and only then.

use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;

use super::Hub;
use crate::club::{Club, Error};
use crate::model::Platform;

const TICK: Duration = Duration::from_secs(1);
/// Even with a backlog, requests get their turn in between.
const BREATH: Duration = Duration::from_millis(1);

/// A platform whose adapter has ended is not up.
struct Up<'a>(&'a AtomicUsize);

impl Drop for Up<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// Runs until it is dropped.
pub async fn keep_time(
    hub: Hub,
    platform: Platform,
    connected: watch::Receiver<bool>,
) -> Infallible {
    let gauges = hub.gauges().platform(platform);
    let up = Up(&gauges.up);
    let mut turned_away = 0;
    loop {
        let is_connected = *connected.borrow();
        // Whoever is told that the bot is busy cannot move either.
        let was_busy =
            std::mem::replace(&mut turned_away, gauges.busy.load(Relaxed)) != turned_away;
        let ticked = hub.with_club(move |club, now| {
            if !is_connected || was_busy {
                club.went_down(platform);
            }
            if is_connected {
                tick(club, platform, now)
            } else {
                Ok(false)
            }
        });
        let ticked = ticked.await;
        up.0.store((is_connected && ticked.is_ok()).into(), Relaxed);
        let pause = match ticked {
            Ok(true) => BREATH,
            Ok(false) => TICK,
            Err(_) => TICK * 5,
        };
        tokio::time::sleep(pause).await;
    }
}

/// Returns whether more is waiting.
fn tick(club: &mut Club, platform: Platform, now: Timestamp) -> Result<bool, Error> {
    club.tick(platform, now)?;
    let is_rebuilding = club.continue_rebuild(platform, now)?.is_some();
    Ok(is_rebuilding || club.next_due(platform)?.is_some_and(|due| due <= now))
}
