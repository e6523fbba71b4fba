//! Rooms: how far each has been read, and one taking another's place.

use super::columns::Json;
use super::{Result, Tx};
use crate::model::{Bookmark, CommunityId, Place, Platform};

impl Tx<'_> {
    pub fn bookmark(&self, platform: Platform, channel: &str) -> Result<Option<Bookmark>> {
        let sql = "SELECT event, sent_at FROM bookmarks WHERE platform = ? AND channel = ?";
        self.first(sql, (platform, channel), |row| {
            Ok(Bookmark {
                event: row.get(0)?,
                sent_at: row.get(1)?,
            })
        })
    }

    pub fn set_bookmark(
        &self,
        platform: Platform,
        channel: &str,
        bookmark: &Bookmark,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?, ?)";
        self.run(sql, (platform, channel, &bookmark.event, bookmark.sent_at))
            .map(drop)
    }

    /// Gives a community, with all that it holds, the ids of another room. Threads stay behind.
    pub fn move_community(&self, community: CommunityId, from: &Place, to: &Place) -> Result<()> {
        // Whatever was done there already stays on record, under a name that no room has.
        self.run(
            "UPDATE communities SET external = external || ' ' || id WHERE platform = ? AND external = ?",
            (to.platform, &to.community),
        )?;
        self.run(
            "UPDATE communities SET external = ? WHERE id = ?",
            (&to.community, community),
        )?;
        self.run(
            "UPDATE games SET has_own_thread = 0 WHERE community = ?",
            [community],
        )?;
        for table in ["games", "challenges"] {
            self.run(
                &format!("UPDATE {table} SET channel = ?, thread = NULL WHERE community = ?"),
                (&to.channel, community),
            )?;
        }
        let mut rules = self.house_rules(to)?;
        rules.channels.clear();
        rules.puzzle = rules.puzzle.map(|(_, zone)| (to.clone(), zone));
        self.save_house_rules(community, &rules)?;
        // A person's lane of slow answers holds those for other rooms too.
        let lanes = "SELECT DISTINCT lane FROM outbox WHERE platform = ? AND json_valid(errand)
                     AND errand ->> '$.say.place.community' = ? AND errand ->> '$.say.asker' IS NULL";
        for lane in self.all(lanes, (from.platform, &from.community), |row| {
            row.get::<_, String>(0)
        })? {
            self.reroute_lane(&lane, to)?;
        }
        Ok(())
    }

    /// Sends the messages that wait in a lane to another place instead, and returns how many they are.
    pub fn reroute_lane(&self, lane: &str, to: &Place) -> Result<usize> {
        let moved = self.run(
            "INSERT INTO outbox (platform, lane, errand, urgency, game, created_at, queued_at)
             SELECT platform, ?3, json_set(errand, '$.say.place', json(?4), '$.say.reply_to', NULL),
                    urgency, game, created_at, queued_at
             FROM outbox WHERE platform = ?1 AND lane = ?2 AND json_valid(errand) AND errand -> '$.say' IS NOT NULL ORDER BY id",
            (to.platform, lane, to.innermost(), Json(to)),
        )?;
        self.clear_lane(to.platform, lane).map(|()| moved)
    }
}
