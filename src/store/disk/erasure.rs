//! Taking a forgotten player off the disk. `secure_delete` overwrites their rows, but copies
//! outlast it in the unused parts of pages and in the write-ahead log.

use std::time::Duration;

use super::{Disk, file};
use crate::store::{Result, Store, Tx};

/// The tables that hold names and the platforms' ids for people.
const PERSONAL_TABLES: [&str; 6] = ["players", "members", "bars", "blocks", "uploads", "outbox"];

impl Store {
    pub fn has_erasures(&mut self) -> Result<bool> {
        self.read(|tx| tx.value("SELECT EXISTS (SELECT 1 FROM erasures)", ()))
    }

    /// When SQLite rearranges a page, it can leave a copy of a row in the unused part. So the
    /// personal tables are written again on clean pages. Returns how many rows that took.
    pub fn rewrite_personal_tables(&mut self) -> Result<usize> {
        // Every row comes back, and with foreign keys on, emptying a table would look for the
        // children of each.
        self.connection.pragma_update(None, "foreign_keys", false)?;
        let rows = self.transact(|tx| {
            tx.run("DELETE FROM erasures", ())?;
            PERSONAL_TABLES
                .into_iter()
                .map(|table| tx.rewrite(table))
                .sum()
        });
        self.connection.pragma_update(None, "foreign_keys", true)?;
        rows
    }

    /// Empties the write-ahead log, which holds earlier states of the rows. False while a reader
    /// still needs it.
    pub fn empty_log(&mut self) -> Result<bool> {
        let _writing = self.disk.as_ref().map(Disk::lock).transpose()?;
        self.connection.busy_timeout(Duration::ZERO)?;
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        let is_blocked: Result<bool> = self.connection.query_row(checkpoint, (), |row| row.get(0));
        self.connection.busy_timeout(file::LONGEST_WAIT)?;
        Ok(!is_blocked?)
    }
}

impl Tx<'_> {
    fn rewrite(&self, table: &'static str) -> Result<usize> {
        self.0.execute_batch(&format!(
            "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table}"
        ))?;
        let rows = self
            .0
            .execute(&format!("INSERT INTO {table} SELECT * FROM kept"), ())?;
        self.0.execute_batch("DROP TABLE kept")?;
        Ok(rows)
    }
}
