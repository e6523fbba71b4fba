//! SQLite: the file, its formats, the stored forms and the queries. Nothing is decided here.

mod columns;
mod disk;
#[cfg(any(test, feature = "lab"))]
mod dump;
mod faults;
mod forms;
mod lichess;
mod migrations;
mod queries;
#[cfg(test)]
mod tests;

use disk::Disk;
pub use disk::{backups, check, check_folder, claim};
pub use faults::{SET_ASIDE, is_transient, set_aside};
pub use lichess::{ImportError, LichessImport, LichessPuzzles, LichessRow, Stored};
pub use queries::{
    EndOrder, KeptUpload, LastCommand, NewMove, PendingTimer, RatedGame, ScoredGame, Section,
    SpaceRoom, StoredRating, Unreadable,
};
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

pub type Error = rusqlite::Error;
pub type Result<T, E = Error> = std::result::Result<T, E>;

pub struct Store {
    connection: Connection,
    /// `None` for a database in memory, or one that is only read.
    disk: Option<Disk>,
}

/// The queries, inside one transaction.
pub struct Tx<'a>(&'a Connection);

/// Makes transactions durable again when it is dropped, even by a panic.
struct RestoreDurability<'a>(&'a mut Store);

impl Drop for RestoreDurability<'_> {
    fn drop(&mut self) {
        if let Err(error) = self.0.connection.execute_batch("PRAGMA synchronous = FULL") {
            tracing::error!("commits are no longer durable, so restart the bot: {error}");
        }
    }
}

impl Store {
    /// Runs `work` in a transaction, which is on the disk when this returns `Ok` and undone
    /// otherwise.
    pub fn transact<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        if let Some(disk) = &mut self.disk {
            disk.check_files(&self.connection)?;
        }
        let _writing = self.disk.as_ref().map(Disk::lock).transpose()?;
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(&Tx(&transaction))?;
        transaction.commit()?;
        Ok(value)
    }

    /// A transaction for what is harmless to do again. It outlives a crash of the program, but a
    /// power cut only once the next durable transaction has followed it.
    pub fn transact_without_sync<T>(&mut self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        self.connection
            .execute_batch("PRAGMA synchronous = NORMAL")?;
        let guard = RestoreDurability(self);
        guard.0.transact(work)
    }

    /// Runs `work` on one consistent view, without waiting for another writer.
    pub fn read<T>(&mut self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        let transaction = self.connection.transaction()?;
        work(&Tx(&transaction))
    }

    /// How many rows this connection has changed.
    pub fn changes(&self) -> u64 {
        self.connection.total_changes()
    }
}

impl Tx<'_> {
    /// Runs `work`, and undoes its changes alone if it fails.
    pub fn attempt<T, E: From<Error>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.run("SAVEPOINT attempt", ())?;
        let outcome = work();
        // After some errors, such as a full disk, SQLite has already undone the whole transaction.
        if !self.0.is_autocommit() {
            if outcome.is_err() {
                self.run("ROLLBACK TO attempt", ())?;
            }
            self.run("RELEASE attempt", ())?;
        }
        outcome
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.count_changes(sql, values)?;
        Ok(())
    }

    /// Runs a statement, and returns how many rows it changed.
    fn count_changes(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.0.prepare_cached(sql)?.execute(values)
    }

    /// The only value of a query that always has a row.
    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.0
            .prepare_cached(sql)?
            .query_row(values, |row| row.get(0))
    }

    /// The only value of a query that may have no row.
    fn find<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        self.value(sql, values).optional()
    }

    fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0
            .prepare_cached(sql)?
            .query_row(values, read)
            .optional()
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0
            .prepare_cached(sql)?
            .query_map(values, read)?
            .collect()
    }

    /// The first value of each row.
    fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.all(sql, values, |row| row.get(0))
    }

    /// The rows that can be read. The others are set aside, each under its first column.
    fn readable<T>(
        &self,
        sql: &str,
        values: impl Params,
        mut read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.all(sql, values, |row| match read(row) {
            Err(error) if !is_transient(&error) => {
                let number = row
                    .get::<_, i64>(0)
                    .map(|id| format!(" {id}"))
                    .unwrap_or_default();
                set_aside(format_args!("row{number} of a list"), error);
                Ok(None)
            }
            outcome => outcome.map(Some),
        })?;
        Ok(rows.into_iter().flatten().collect())
    }
}
