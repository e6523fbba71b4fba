//! The rebuilds of ratings that are under way, and the games that they go through.

use super::columns::Json;
use super::ratings::{RESULTS, Scored, read_result};
use super::{Result, Tx, may_pass, set_aside};
use crate::model::{CommunityId, Place, Platform, PlayerId};
use crate::rules::Kind;

/// A game's place in the order in which its community's games ended, and its id.
#[derive(Clone, Copy)]
pub struct EndOrder(i64, i64);

impl EndOrder {
    pub const BEFORE_ALL: EndOrder = EndOrder(i64::MIN, i64::MIN);
}

pub struct RatedGame {
    pub order: EndOrder,
    /// `None` if its row cannot be read.
    pub scored: Option<Scored>,
    /// It was played to a result, and not voided.
    pub stands: bool,
}

impl Tx<'_> {
    /// A rebuild that is under way starts again under a new id, and keeps its place unless it is given another.
    pub fn order_rebuild(&self, community: CommunityId, place: Option<&Place>) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO rebuilds (community, place)
                   VALUES (?1, coalesce(?2, (SELECT place FROM rebuilds WHERE community = ?1)))";
        self.run(sql, (community, place.map(Json))).map(drop)
    }

    /// The id and community of the rebuild that has waited longest.
    pub fn next_rebuild(&self, platform: Platform) -> Result<Option<(i64, CommunityId)>> {
        let sql = "SELECT rebuilds.id, community FROM rebuilds CROSS JOIN communities ON communities.id = community
                   WHERE platform = ? ORDER BY rebuilds.id LIMIT 1";
        self.first(sql, [platform], |row| row.try_into())
    }

    /// Returns the place that is to be told.
    pub fn finish_rebuild(&self, community: CommunityId) -> Result<Option<Place>> {
        let sql = "DELETE FROM rebuilds WHERE community = ? RETURNING place";
        Ok(self
            .first(sql, [community], |row| Ok(row.get(0).ok()))?
            .flatten()
            .map(|Json(place)| place))
    }

    pub fn rated_players(&self, community: CommunityId) -> Result<Vec<(PlayerId, Kind)>> {
        self.readable(
            "SELECT player, kind FROM ratings WHERE community = ?",
            [community],
            |row| row.try_into(),
        )
    }

    /// The next of a community's rated games, in the order in which they ended.
    pub fn rated_games_after(
        &self,
        community: CommunityId,
        after: EndOrder,
        limit: usize,
    ) -> Result<Vec<RatedGame>> {
        let sql = format!(
            "{RESULTS} WHERE community = ? AND rated AND end_order IS NOT NULL AND (end_order, games.id) > (?, ?)
             ORDER BY end_order, games.id LIMIT ?"
        );
        self.all(&sql, (community, after.0, after.1, limit), |row| {
            let order = EndOrder(row.get(13)?, row.get(0)?);
            let scored = match read_result(row) {
                Err(error) if !may_pass(&error) => {
                    set_aside(format_args!("the result of game {}", order.1), error);
                    None
                }
                scored => Some(scored?),
            };
            Ok(RatedGame {
                order,
                scored,
                stands: row.get::<_, Option<bool>>(14)? == Some(true),
            })
        })
    }
}
