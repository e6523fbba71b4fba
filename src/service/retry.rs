//! How long to pause between the tries of something that keeps failing.

use std::time::Duration;

use backon::ExponentialBuilder;

/// With jitter, about half a second.
const FIRST_PAUSE: Duration = Duration::from_millis(340);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Pauses that double from half a second up to a minute, for any number of tries.
pub fn back_off() -> ExponentialBuilder {
    back_off_up_to(LONGEST_PAUSE)
}

/// Pauses that double from half a second up to `longest`, for any number of tries.
///
/// They are uneven, so that many who failed together do not return together.
pub fn back_off_up_to(longest: Duration) -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(FIRST_PAUSE)
        // Jitter can double a pause, and is added after the limit.
        .with_max_delay(longest / 2)
        .with_jitter()
        .without_max_times()
}

#[cfg(test)]
mod tests {
    use backon::BackoffBuilder;

    use super::*;

    #[test]
    fn pauses_grow_to_their_limit_and_never_end() {
        let pauses: Vec<Duration> = back_off().build().take(1000).collect();
        assert_eq!(pauses.len(), 1000);
        assert!(pauses[0] < Duration::from_secs(1));
        assert!(pauses[999] >= LONGEST_PAUSE / 2);
        assert!(pauses.iter().all(|&pause| pause <= LONGEST_PAUSE));
    }
}
