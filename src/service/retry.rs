//! How long to pause between the tries of something that keeps failing.

use std::time::Duration;

use backon::ExponentialBuilder;

/// Jitter lengthens a pause by up to its own length, so the first lasts about half a second.
const FIRST_PAUSE: Duration = Duration::from_millis(340);
/// With jitter, a minute at most.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Pauses that double from half a second up to a minute, for any number of tries.
///
/// They are uneven, so that many who failed together do not return together.
pub fn back_off() -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(FIRST_PAUSE)
        .with_max_delay(LONGEST_PAUSE)
        .with_jitter()
        .without_max_times()
}
