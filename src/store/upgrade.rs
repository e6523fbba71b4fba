//! The formats of the database, and the way from each to the next.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::Tx;
use crate::rules::{Kind, position_key};

/// "SX64", in the file's header.
pub(super) const APPLICATION_ID: i64 = 0x5358_3634;

/// A released migration is never edited: add another.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001-club.sql"),
    include_str!("migrations/002-bookmarks.sql"),
    include_str!("migrations/003-days.sql"),
    include_str!("migrations/004-practice.sql"),
    include_str!("migrations/005-fairness.sql"),
];

/// Earlier formats have other position keys or none, and deleted rows linger in their free pages.
const FAIRNESS: usize = 5;

/// `format` is 0 for a new database.
pub(super) fn to_latest(
    connection: &mut Connection,
    format: usize,
) -> rusqlite_migration::Result<()> {
    if (1..FAIRNESS).contains(&format) {
        connection.execute_batch("VACUUM")?;
    }
    let migration = |(format, sql): (usize, &&'static str)| {
        M::up_with_hook(sql, move |tx: &Transaction| finish(tx, format))
    };
    Migrations::from_iter((1..).zip(MIGRATIONS).map(migration)).to_latest(connection)
}

/// The part of a migration that SQL cannot do.
fn finish(transaction: &Transaction, format: usize) -> HookResult {
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    if format == FAIRNESS {
        key_live_positions(&Tx(transaction))?;
    }
    Ok(())
}

/// It has queries of its own, since it must go on working on format 5 whatever the tables become.
fn key_live_positions(tx: &Tx) -> super::Result<()> {
    let running = "SELECT id, kind, start FROM games WHERE ended_at IS NULL AND level IS NULL";
    for (id, kind, start) in
        tx.readable::<(i64, Kind, Option<String>)>(running, (), |row| row.try_into())?
    {
        let stored = "SELECT notation, position FROM moves WHERE game = ? ORDER BY ply";
        let stored: Vec<(String, Option<i64>)> = tx.all(stored, [id], |row| row.try_into())?;
        let (moves, keys): (Vec<_>, Vec<_>) = stored.into_iter().unzip();
        // `check` reports a game that does not replay.
        let Ok(board) = kind.replay(start.as_deref(), &moves) else {
            continue;
        };
        let key = |plies| position_key(kind, &*board, plies);
        if start.is_some() {
            tx.run(
                "UPDATE games SET start_position = ? WHERE id = ?",
                (key(0), id),
            )?;
        }
        // The oldest key tells: if it is of today's kind, so are the later ones.
        if keys.first().is_some_and(|oldest| *oldest != Some(key(1))) {
            for ply in 0..moves.len() {
                tx.run(
                    "UPDATE moves SET position = ? WHERE game = ? AND ply = ?",
                    (key(ply + 1), id, ply),
                )?;
            }
        }
    }
    Ok(())
}
