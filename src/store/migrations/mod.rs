//! The formats of the database, and the way from each to the next.

mod position_keys;
mod queued_seats;

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::Tx;

/// "SX64", in the file's header.
pub(super) const APPLICATION_ID: i64 = 0x5358_3634;

/// The first makes format 1. A released migration is never edited: add another.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("001-club.sql"),
    include_str!("002-bookmarks.sql"),
    include_str!("003-days.sql"),
    include_str!("004-practice.sql"),
    include_str!("005-fairness.sql"),
    include_str!("006-seats.sql"),
    include_str!("007-prompts.sql"),
    include_str!("008-club-life.sql"),
    include_str!("009-between-places.sql"),
    include_str!("010-uploads.sql"),
    include_str!("011-puzzles.sql"),
];

pub(super) const LATEST_FORMAT: usize = MIGRATIONS.len();

/// Before this format, position keys were of another kind, and deleted rows lingered in free pages.
const FAIRNESS: usize = 5;
/// Before this format, a game had one place and one hold.
const SEATS: usize = 6;

/// `format` is 0 for a new database. Foreign keys must be off, so that a migration can rebuild a
/// table.
pub(super) fn to_latest(
    connection: &mut Connection,
    format: usize,
) -> rusqlite_migration::Result<()> {
    if (1..FAIRNESS).contains(&format) {
        connection.execute_batch("VACUUM")?;
    }
    let migrations = (1..).zip(MIGRATIONS).map(|(format, sql)| {
        M::up_with_hook(sql, move |transaction: &Transaction| {
            finish(transaction, format)
        })
    });
    Migrations::from_iter(migrations).to_latest(connection)
}

/// The part of a migration that SQL cannot do.
fn finish(transaction: &Transaction, format: usize) -> HookResult {
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    match format {
        FAIRNESS => position_keys::key_running_games(&Tx(transaction))?,
        SEATS => queued_seats::seat_queued_games(&Tx(transaction))?,
        _ => {}
    }
    Ok(())
}
