//! Ratings, and the results that changed them.

use std::ops::Range;

use jiff::Timestamp;
use rusqlite::{Params, Row, named_params};

use crate::model::{
    CommunityId, GameId, GameResult, Meeting, Pair, PlayerId, Rating, RatingChange, Record, Verdict,
};
use crate::rules::{BySide, Kind, Side};
use crate::store::columns::{self, Time};
use crate::store::{Result, Tx};

/// A player's rating in one game.
pub struct StoredRating {
    pub player: PlayerId,
    pub kind: Kind,
    pub rating: Rating,
}

#[derive(Clone, Copy)]
pub struct ScoredGame {
    pub result: GameResult,
    /// `None` if it did not count.
    pub changes: Option<BySide<RatingChange>>,
}

/// The rows that [`read_scored_game`] reads. It goes by their positions, as there can be very many.
pub const SCORED_GAMES: &str = "
    SELECT games.id, community, kind, white, black, verdict, ended_at,
           w.before, w.after, w.deviation,
           b.before, b.after, b.deviation,
           end_order, NOT voided AND verdict != 'cancelled' AS stands
    FROM games LEFT JOIN rating_changes w ON w.game = games.id AND w.side = 'white'
               LEFT JOIN rating_changes b ON b.game = games.id AND b.side = 'black'";
const WHITE_CHANGE: usize = 7;
const BLACK_CHANGE: usize = 10;
pub const END_ORDER: usize = 13;
pub const STANDS: usize = 14;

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

    /// The ratings of a community's players, but for those who are barred or forgotten.
    pub fn ratings_in(&self, community: CommunityId) -> Result<Vec<StoredRating>> {
        let sql = "SELECT ratings.* FROM ratings JOIN players ON id = player
                   WHERE community = ?1 AND NOT forgotten
                     AND external NOT IN (SELECT external FROM bars WHERE community = ?1)";
        self.readable(sql, [community], |row| {
            Ok(StoredRating {
                player: row.get("player")?,
                kind: row.get("kind")?,
                rating: read_rating(row)?,
            })
        })
    }

    pub fn save_rating(
        &self,
        community: CommunityId,
        kind: Kind,
        player: PlayerId,
        rating: &Rating,
    ) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO ratings
             VALUES (:community, :kind, :player, :value, :deviation, :volatility,
                     :wins, :draws, :losses, :played_at)",
            named_params! {
                ":community": community,
                ":kind": kind,
                ":player": player,
                ":value": rating.value,
                ":deviation": rating.deviation,
                ":volatility": rating.volatility,
                ":wins": rating.record.wins,
                ":draws": rating.record.draws,
                ":losses": rating.record.losses,
                ":played_at": Time(rating.played_at),
            },
        )
    }

    pub fn remove_rating(
        &self,
        community: CommunityId,
        kind: Kind,
        player: PlayerId,
    ) -> Result<()> {
        let sql = "DELETE FROM ratings WHERE community = ? AND kind = ? AND player = ?";
        self.run(sql, (community, kind, player))
    }

    pub fn results_within(
        &self,
        community: CommunityId,
        time: &Range<Timestamp>,
    ) -> Result<Vec<ScoredGame>> {
        let values = (community, Time(time.start), Time(time.end));
        self.results("community = ? AND ended_at >= ? AND ended_at < ?", values)
    }

    pub fn has_result_before(&self, community: CommunityId, time: Timestamp) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM games WHERE community = ? AND ended_at < ? AND counted)";
        self.value(sql, (community, Time(time)))
    }

    pub fn results_of(&self, community: CommunityId, player: PlayerId) -> Result<Vec<ScoredGame>> {
        // The plus keeps SQLite on the player's games.
        self.results(
            "+community = ?1 AND (white = ?2 OR black = ?2)",
            (community, player),
        )
    }

    /// Rated games that were played to a result and not voided, in the order in which they ended.
    fn results(&self, condition: &'static str, values: impl Params) -> Result<Vec<ScoredGame>> {
        let sql =
            format!("{SCORED_GAMES} WHERE {condition} AND rated AND stands ORDER BY +end_order");
        self.readable(&sql, values, read_scored_game)
    }

    /// A pair's games that counted and ended after this time.
    pub fn meetings_since(&self, pair: &Pair, since: Timestamp) -> Result<Vec<Meeting>> {
        let sql = "SELECT id, verdict, ended_at FROM games INDEXED BY games_by_pair
                   WHERE counted AND white = ? AND black = ? AND ended_at > ?
                     AND community = ? AND kind = ?";
        let [one, other] = pair.players;
        let mut meetings = Vec::new();
        for [white, black] in [[one, other], [other, one]] {
            let values = (white, black, Time(since), pair.community, pair.kind);
            meetings.extend(self.readable(sql, values, |row| {
                let verdict: Verdict = row.get("verdict")?;
                Ok(Meeting {
                    at: columns::time(row, "ended_at")?,
                    winner: verdict.winner().map(|side| side.pick(white, black)),
                })
            })?);
        }
        Ok(meetings)
    }

    /// `None` is a game that did not count.
    pub fn set_rating_changes(
        &self,
        game: GameId,
        changes: Option<BySide<RatingChange>>,
    ) -> Result<()> {
        let sql = "UPDATE games SET counted = ?1 WHERE id = ?2 AND counted != ?1";
        self.run(sql, (changes.is_some(), game))?;
        let Some(changes) = changes else {
            return self.run("DELETE FROM rating_changes WHERE game = ?", [game]);
        };
        for side in Side::BOTH {
            let change = changes[side];
            self.run(
                "INSERT INTO rating_changes (game, side, before, after, deviation)
                 VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET before = ?3, after = ?4, deviation = ?5",
                (game, side, change.before, change.after, change.deviation),
            )?;
        }
        Ok(())
    }

    pub(super) fn rating_changes(&self, game: GameId) -> Result<Option<BySide<RatingChange>>> {
        let sql = "SELECT before, after, deviation FROM rating_changes
                   WHERE game = ? ORDER BY side = 'black'";
        let changes = self.all(sql, [game], |row| read_change(row, 0))?;
        match changes[..] {
            [white, black] => Ok(Some(BySide([white, black]))),
            _ => Ok(None),
        }
    }
}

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
        played_at: columns::time(row, "played_at")?,
    })
}

/// Reads the columns `before`, `after` and `deviation`, starting at position `first`.
fn read_change(row: &Row, first: usize) -> Result<RatingChange> {
    Ok(RatingChange {
        before: row.get(first)?,
        after: row.get(first + 1)?,
        deviation: row.get(first + 2)?,
    })
}

pub fn read_scored_game(row: &Row) -> Result<ScoredGame> {
    let Time(at) = row.get(6)?;
    let result = GameResult {
        id: row.get(0)?,
        community: row.get(1)?,
        kind: row.get(2)?,
        players: BySide([row.get(3)?, row.get(4)?]),
        verdict: row.get(5)?,
        at,
    };
    let counted = row.get::<_, Option<f64>>(WHITE_CHANGE)?.is_some();
    if !counted {
        return Ok(ScoredGame {
            result,
            changes: None,
        });
    }
    let white = read_change(row, WHITE_CHANGE)?;
    let black = read_change(row, BLACK_CHANGE)?;
    Ok(ScoredGame {
        result,
        changes: Some(BySide([white, black])),
    })
}
