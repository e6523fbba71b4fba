//! The keys of the requests that have been handled.

use jiff::Timestamp;

use crate::model::Platform;
use crate::store::{Result, Tx};

/// Few enough that no request has to wait for it.
const KEYS_PRUNED_AT_ONCE: usize = 5000;

impl Tx<'_> {
    /// False if the key was seen before.
    pub fn claim_request(&self, platform: Platform, key: &str, now: Timestamp) -> Result<bool> {
        let handled_at = self.club_time(platform, now)?;
        let sql = "INSERT OR IGNORE INTO requests VALUES (?, ?, ?)";
        Ok(self.count_changes(sql, (platform, key, handled_at))? == 1)
    }

    pub fn has_request(&self, platform: Platform, key: &str) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM requests WHERE platform = ? AND key = ?)";
        self.value(sql, (platform, key))
    }

    /// Forgets a key, if it was claimed after this time. False if it was not.
    pub fn take_request(&self, platform: Platform, key: &str, after: Timestamp) -> Result<bool> {
        let after = self.club_time(platform, after)?;
        let sql = "DELETE FROM requests WHERE platform = ? AND key = ? AND handled_at > ?";
        Ok(self.count_changes(sql, (platform, key, after))? == 1)
    }

    /// Forgets some of the keys from before this time.
    pub fn prune_requests(&self, platform: Platform, before: Timestamp) -> Result<()> {
        let before = self.club_time(platform, before)?;
        let sql = "DELETE FROM requests WHERE platform = ?1 AND key IN (
                       SELECT key FROM requests WHERE platform = ?1 AND handled_at < ?2 LIMIT ?3)";
        self.run(sql, (platform, before, KEYS_PRUNED_AT_ONCE))
    }
}
