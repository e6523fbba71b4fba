//! Format 5: the keys by which the engine is kept out of running games.
//!
//! It has queries of its own, since it must go on working on format 5 whatever the tables become.

use crate::rules::{Kind, position_key};
use crate::store::{Result, Tx};

pub fn key_running_games(tx: &Tx) -> Result<()> {
    let sql = "SELECT id, kind, start FROM games WHERE ended_at IS NULL AND level IS NULL";
    for (id, kind, start) in tx.readable(sql, (), |row| row.try_into())? {
        key_game(tx, id, kind, start)?;
    }
    Ok(())
}

fn key_game(tx: &Tx, id: i64, kind: Kind, start: Option<String>) -> Result<()> {
    let sql = "SELECT notation, position FROM moves WHERE game = ? ORDER BY ply";
    let rows: Vec<(String, Option<i64>)> = tx.all(sql, [id], |row| row.try_into())?;
    let (moves, stored_keys): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    // `sixtyfour check` reports a game that does not replay.
    let Ok(board) = kind.replay(start.as_deref(), &moves) else {
        return Ok(());
    };
    let key_after = |plies| position_key(kind, &*board, plies);
    if start.is_some() {
        tx.run(
            "UPDATE games SET start_position = ? WHERE id = ?",
            (key_after(0), id),
        )?;
    }
    // If the oldest key is of the right kind, so are the later ones.
    if stored_keys
        .first()
        .is_none_or(|oldest| *oldest == Some(key_after(1)))
    {
        return Ok(());
    }
    for ply in 0..moves.len() {
        let sql = "UPDATE moves SET position = ? WHERE game = ? AND ply = ?";
        tx.run(sql, (key_after(ply + 1), id, ply))?;
    }
    Ok(())
}
