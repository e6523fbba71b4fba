//! The rungs of ladders.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use rusqlite::{Params, named_params};

use crate::model::{Ladder, Place, PlayerId, Rung};
use crate::store::columns::{self, Time};
use crate::store::{Result, Tx};

impl Tx<'_> {
    /// How many games the challenger has started against the defender since then.
    pub fn count_ladder_challenges(
        &self,
        ladder: Ladder,
        [challenger, defender]: [PlayerId; 2],
        since: Timestamp,
    ) -> Result<usize> {
        let sql = "SELECT count(*) FROM games
                   WHERE (white = ?1 AND black = ?2 AND challenger = 'white'
                          OR black = ?1 AND white = ?2 AND challenger = 'black')
                     AND +community = ?3 AND kind = ?4 AND started_at > ?5";
        self.value(
            sql,
            (
                challenger,
                defender,
                ladder.community,
                ladder.kind,
                Time(since),
            ),
        )
    }

    pub fn ladder_length(&self, ladder: Ladder) -> Result<usize> {
        let sql = "SELECT count(*) FROM rungs WHERE community = ? AND kind = ?";
        self.value(sql, (ladder.community, ladder.kind))
    }

    pub fn rung_of(&self, ladder: Ladder, player: PlayerId) -> Result<Option<Rung>> {
        let values = (ladder.community, ladder.kind, player);
        Ok(self.rungs_where("player = ?", values)?.pop())
    }

    /// From the top down.
    pub fn rungs(&self, ladder: Ladder, ranks: RangeInclusive<usize>) -> Result<Vec<Rung>> {
        let values = (ladder.community, ladder.kind, ranks.start(), ranks.end());
        self.rungs_where("rank BETWEEN ? AND ? ORDER BY rank", values)
    }

    fn rungs_where(&self, condition: &'static str, values: impl Params) -> Result<Vec<Rung>> {
        let sql = format!(
            "SELECT rungs.*, platform, external FROM rungs JOIN communities ON id = community
             WHERE community = ? AND kind = ? AND {condition}"
        );
        self.readable(&sql, values, |row| {
            Ok(Rung {
                rank: row.get("rank")?,
                player: self.player(row.get("player")?, row.get("community")?)?,
                place: columns::place(row, ["platform", "external", "channel", "thread"])?,
            })
        })
    }

    pub fn ladders_of(&self, player: PlayerId) -> Result<Vec<Ladder>> {
        let sql = "SELECT community, kind FROM rungs WHERE player = ?";
        self.readable(sql, [player], |row| {
            Ok(Ladder {
                community: row.get(0)?,
                kind: row.get(1)?,
            })
        })
    }

    /// Puts a player at the bottom. Someone who is on the ladder already only changes their place.
    pub fn add_rung(&self, ladder: Ladder, player: PlayerId, place: &Place) -> Result<()> {
        self.run(
            "INSERT INTO rungs VALUES (:community, :kind, :player, :rank, :channel, :thread)
             ON CONFLICT DO UPDATE SET channel = :channel, thread = :thread",
            named_params! {
                ":community": ladder.community,
                ":kind": ladder.kind,
                ":player": player,
                ":rank": self.ladder_length(ladder)? + 1,
                ":channel": place.channel,
                ":thread": place.thread,
            },
        )
    }

    /// Those below move up. False if the player was not on the ladder.
    pub fn remove_rung(&self, ladder: Ladder, player: PlayerId) -> Result<bool> {
        let Ladder { community, kind } = ladder;
        let sql =
            "DELETE FROM rungs WHERE community = ? AND kind = ? AND player = ? RETURNING rank";
        let Some(rank) = self.find::<usize>(sql, (community, kind, player))? else {
            return Ok(false);
        };
        let sql = "UPDATE rungs SET rank = rank - 1 WHERE community = ? AND kind = ? AND rank > ?";
        self.run(sql, (community, kind, rank))?;
        Ok(true)
    }

    /// Moves a player up from one rank to another. Those who are passed move down one.
    pub fn climb(&self, ladder: Ladder, from: usize, to: usize) -> Result<()> {
        let sql = "UPDATE rungs SET rank = iif(rank = ?3, ?4, rank + 1)
                   WHERE community = ?1 AND kind = ?2 AND rank BETWEEN ?4 AND ?3";
        self.run(sql, (ladder.community, ladder.kind, from, to))
    }
}
