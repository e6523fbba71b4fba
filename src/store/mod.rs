//! SQLite: the schema, its migrations, the queries and the outbox. Nothing is decided here.

pub mod backups;
mod challenges;
mod columns;
mod conditions;
#[cfg(any(test, feature = "lab"))]
mod dump;
mod erasure;
mod faults;
mod file;
mod games;
mod last_commands;
mod open;
mod outbox;
mod people;
mod places;
mod posts;
mod practice;
mod ratings;
mod rebuilds;
mod settings;
#[cfg(test)]
mod tests;
mod timers;
mod upgrade;
mod upkeep;

pub use faults::{SET_ASIDE, may_pass, set_aside};
use file::{OpenFiles, WriterLock};
pub use last_commands::LastCommand;
pub use rebuilds::EndOrder;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, ffi};
pub use upkeep::{check, check_folder, claim};

pub type Error = rusqlite::Error;
pub type Result<T> = rusqlite::Result<T>;

pub struct Store {
    connection: Connection,
    /// `None` for a database in memory, or one that is only read.
    disk: Option<Disk>,
}

struct Disk {
    writer: WriterLock,
    files: OpenFiles,
    /// What the operator can do, once a file is found to be gone.
    remedy: Option<String>,
}

/// The queries, inside one transaction.
pub struct Tx<'a>(&'a Connection);

/// Makes transactions durable again, even after a panic.
struct Lightened<'a>(&'a mut Store);

impl Drop for Lightened<'_> {
    fn drop(&mut self) {
        if let Err(error) = self.0.connection.execute_batch("PRAGMA synchronous = FULL") {
            tracing::error!("commits are no longer durable, so restart the bot: {error}");
        }
    }
}

impl Store {
    /// Runs `work` in a transaction, which is on the disk when this returns `Ok` and undone otherwise.
    pub fn transact<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.check_files()?;
        let _turn = self
            .disk
            .as_ref()
            .map(|disk| disk.writer.take())
            .transpose()?;
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(&Tx(&transaction))?;
        transaction.commit()?;
        Ok(value)
    }

    /// For what is harmless to do again: it outlives a crash of the program, but a power cut only once the next
    /// durable transaction has followed it.
    pub fn transact_lightly<T>(&mut self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        self.connection
            .execute_batch("PRAGMA synchronous = NORMAL")?;
        let lightened = Lightened(self);
        lightened.0.transact(work)
    }

    /// Refuses to write where nobody would find it again.
    fn check_files(&mut self) -> Result<()> {
        let Some(Disk { files, remedy, .. }) = &mut self.disk else {
            return Ok(());
        };
        let alarm = match files.missing() {
            Some(file) => {
                let remedy = remedy
                    .get_or_insert_with(|| backups::rescue(&self.connection, files.database()));
                format!(
                    "{} was deleted or replaced, so nothing is stored: {remedy}",
                    file.display()
                )
            }
            None if files.is_emptied() => {
                format!(
                    "{} was emptied, so nothing is stored: {}",
                    files.database().display(),
                    backups::RESTORE
                )
            }
            None => {
                *remedy = None;
                return Ok(());
            }
        };
        Err(file::failure(ffi::SQLITE_CANTOPEN, alarm))
    }

    /// How many rows this connection has changed.
    pub fn changes(&self) -> u64 {
        self.connection.total_changes()
    }

    /// Runs `work` on one consistent view, without waiting for another writer.
    pub fn read<T>(&mut self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        work(&Tx(&*self.connection.transaction()?))
    }
}

impl Tx<'_> {
    /// Runs `work`, and undoes its changes alone if it fails.
    pub fn attempt<T, E: From<Error>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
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

    /// Returns how many rows changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.0.prepare_cached(sql)?.execute(values)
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

    fn one<T: rusqlite::types::FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.0
            .prepare_cached(sql)?
            .query_row(values, |row| row.get(0))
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

    /// The rows that can be read. The others are set aside, each under its first column.
    fn readable<T>(
        &self,
        sql: &str,
        values: impl Params,
        mut read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.all(sql, values, |row| match read(row) {
            Err(error) if !may_pass(&error) => {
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
