//! Telling the faults that pass from those that stay with a row.

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rusqlite::ErrorCode::*;

use super::Error;

/// How often a row has been passed over in this run.
pub static SET_ASIDE: AtomicUsize = AtomicUsize::new(0);

/// Whether the same work may succeed later: the fault is the machine's, and not that of what is
/// stored.
pub fn is_transient(error: &Error) -> bool {
    let is_passing = |code| {
        matches!(
            code,
            DatabaseBusy
                | DatabaseLocked
                | DiskFull
                | SystemIoFailure
                | CannotOpen
                | ReadOnly
                | OutOfMemory
                | FileLockingProtocolFailed
        )
    };
    error.sqlite_error_code().is_some_and(is_passing)
}

/// Logs and counts something that cannot be used, so that all else can go on.
pub fn set_aside(what: impl Display, why: impl Display) {
    SET_ASIDE.fetch_add(1, Relaxed);
    tracing::error!("{what} is set aside: {why}");
}
