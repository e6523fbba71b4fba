use jiff::Timestamp;
use rusqlite::{Params, Row, params};

use super::columns::{Time, time};
use super::{Result, Tx};
use crate::model::{
    CommunityId, GameId, GameResult, Meeting, PlayerId, Rating, RatingChange, Record,
};
use crate::rules::{BySide, Kind, Side};

fn read_rating(row: &Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("value")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        record: Record {
            wins: row.get("wins")?,
            draws: row.get("draws")?,
            losses: row.get("losses")?,
        },
        played_at: time(row, "played_at")?,
    })
}

fn read_change(row: &Row, first: usize) -> Result<RatingChange> {
    Ok(RatingChange {
        before: row.get(first)?,
        after: row.get(first + 1)?,
        deviation: row.get(first + 2)?,
    })
}

/// A result, with its rating changes if it counted.
pub type Scored = (GameResult, Option<BySide<RatingChange>>);

pub(super) const RESULTS: &str = "
    SELECT games.id, community, kind, white, black, verdict, ended_at,
           w.before, w.after, w.deviation, b.before, b.after, b.deviation,
           end_order, NOT voided AND verdict != 'cancelled' AS stands
    FROM games LEFT JOIN rating_changes w ON w.game = games.id AND w.side = 'white'
               LEFT JOIN rating_changes b ON b.game = games.id AND b.side = 'black'";

/// From a row of [`RESULTS`].
pub(super) fn read_result(row: &Row) -> Result<Scored> {
    let result = GameResult {
        id: row.get(0)?,
        community: row.get(1)?,
        kind: row.get(2)?,
        players: BySide([row.get(3)?, row.get(4)?]),
        verdict: row.get(5)?,
        at: row.get::<_, Time>(6)?.0,
    };
    let counted = row.get::<_, Option<f64>>(7)?.is_some();
    Ok((
        result,
        if counted {
            Some(BySide([read_change(row, 7)?, read_change(row, 10)?]))
        } else {
            None
        },
    ))
}

impl Tx<'_> {
    pub fn rating(
        &self,
        community: CommunityId,
        kind: Kind,
        player: PlayerId,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE community = ? AND kind = ? AND player = ?";
        self.first(sql, (community, kind, player), read_rating)
    }

    pub fn save_rating(
        &self,
        community: CommunityId,
        kind: Kind,
        player: PlayerId,
        rating: &Rating,
    ) -> Result<()> {
        let Rating {
            value,
            deviation,
            volatility,
            record:
                Record {
                    wins,
                    draws,
                    losses,
                },
            played_at,
        } = *rating;
        self.run(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                community,
                kind,
                player,
                value,
                deviation,
                volatility,
                wins,
                draws,
                losses,
                Time(played_at)
            ],
        )
        .map(drop)
    }

    /// The ratings of a community's players, but for those who are barred or forgotten.
    pub fn ratings_in(&self, community: CommunityId) -> Result<Vec<(PlayerId, Kind, Rating)>> {
        self.readable(
            "SELECT ratings.* FROM ratings JOIN players ON id = player WHERE community = ?1 AND NOT forgotten
             AND external NOT IN (SELECT external FROM bars WHERE community = ?1)",
            [community],
            |row| Ok((row.get("player")?, row.get("kind")?, read_rating(row)?)),
        )
    }

    pub fn remove_rating(
        &self,
        community: CommunityId,
        kind: Kind,
        player: PlayerId,
    ) -> Result<()> {
        self.run(
            "DELETE FROM ratings WHERE community = ? AND kind = ? AND player = ?",
            (community, kind, player),
        )
        .map(drop)
    }

    pub fn results_since(&self, community: CommunityId, since: Timestamp) -> Result<Vec<Scored>> {
        self.results("community = ? AND ended_at >= ?", (community, Time(since)))
    }

    pub fn results_of(&self, community: CommunityId, player: PlayerId) -> Result<Vec<Scored>> {
        self.results(
            "+community = ?1 AND (white = ?2 OR black = ?2)",
            (community, player),
        )
    }

    /// The earlier games that counted between the two players of this one, in its game and community.
    pub fn meetings_since(&self, game: &GameResult, since: Timestamp) -> Result<Vec<Meeting>> {
        let sql = "SELECT id, verdict, ended_at FROM games INDEXED BY games_by_pair
                   WHERE counted AND white = ? AND black = ? AND ended_at > ? AND community = ? AND kind = ?";
        let [one, other] = game.players.0;
        let mut meetings = Vec::new();
        for players in [[one, other], [other, one]] {
            let values = (
                players[0],
                players[1],
                Time(since),
                game.community,
                game.kind,
            );
            meetings.extend(self.readable(sql, values, |row| {
                let (verdict, Time(at)) = (row.get(1)?, row.get(2)?);
                Ok(GameResult {
                    players: BySide(players),
                    verdict,
                    at,
                    ..*game
                }
                .as_meeting())
            })?);
        }
        Ok(meetings)
    }

    /// In the order in which they ended.
    fn results(&self, condition: &'static str, values: impl Params) -> Result<Vec<Scored>> {
        let sql = format!("{RESULTS} WHERE {condition} AND rated AND stands ORDER BY +end_order");
        self.readable(&sql, values, read_result)
    }

    /// `None` is a game that did not count.
    pub fn set_rating_changes(
        &self,
        game: GameId,
        changes: Option<BySide<RatingChange>>,
    ) -> Result<()> {
        self.run(
            "UPDATE games SET counted = ?1 WHERE id = ?2 AND counted != ?1",
            (changes.is_some(), game),
        )?;
        let Some(changes) = changes else {
            return self
                .run("DELETE FROM rating_changes WHERE game = ?", [game])
                .map(drop);
        };
        for side in Side::BOTH {
            let RatingChange {
                before,
                after,
                deviation,
            } = changes[side];
            self.run(
                "INSERT INTO rating_changes (game, side, before, after, deviation) VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET before = ?3, after = ?4, deviation = ?5",
                (game, side, before, after, deviation),
            )?;
        }
        Ok(())
    }

    pub(super) fn rating_changes(&self, game: GameId) -> Result<Option<BySide<RatingChange>>> {
        let sql = "SELECT before, after, deviation FROM rating_changes WHERE game = ? ORDER BY side = 'black'";
        Ok(self
            .all(sql, [game], |row| read_change(row, 0))?
            .try_into()
            .ok()
            .map(BySide))
    }
}
