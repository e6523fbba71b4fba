//! The messages that are about a game, and what can be done with each.

use rusqlite::Row;

use crate::model::{GameId, Outdated, Place, Platform, Post, PostRole};
use crate::store::columns::Json;
use crate::store::{Result, Tx};

/// A post that has just been outdated, and where it is.
pub struct RetiredPost {
    pub post: Post,
    pub place: Place,
    pub message: String,
}

impl Tx<'_> {
    /// Notes a part of a message that is to be retired once it is outdated.
    pub fn add_post(&self, place: &Place, message: &str, part: usize, post: Post) -> Result<()> {
        self.insert_post(place.platform, message, part, Some(place), post)
    }

    /// Notes a message that can only be replied to, so that its place need not be kept.
    pub fn add_retired_post(&self, platform: Platform, message: &str, post: Post) -> Result<()> {
        self.insert_post(platform, message, 0, None, post)
    }

    fn insert_post(
        &self,
        platform: Platform,
        message: &str,
        part: usize,
        place: Option<&Place>,
        post: Post,
    ) -> Result<()> {
        let is_retired = place.is_none();
        self.run(
            "INSERT OR IGNORE INTO posts
                 (platform, message, part, place, retired, game, turn, role, offer)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                platform,
                message,
                part,
                Json(place),
                is_retired,
                post.game,
                post.turn,
                post.role,
                post.offer,
            ),
        )
    }

    /// The platform's id for the first part of a message in this place that shows the game or
    /// challenge as it stands.
    pub fn live_post(&self, game: GameId, place: &Place) -> Result<Option<String>> {
        let sql = "SELECT message FROM posts
                   WHERE game = ? AND retired = 0 AND role IN ('board', 'rules', 'challenge')
                     AND place ->> '$.channel' = ?
                   ORDER BY turn DESC, part";
        self.find(sql, (game, &place.channel))
    }

    pub fn post(&self, platform: Platform, message: &str) -> Result<Option<Post>> {
        let sql = "SELECT game, turn, role, offer FROM posts WHERE platform = ? AND message = ?";
        Ok(self.readable(sql, (platform, message), read_post)?.pop())
    }

    /// The platform's id for the message that announced a challenge.
    pub fn challenge_post(&self, game: GameId) -> Result<Option<String>> {
        let sql = "SELECT message FROM posts WHERE game = ? AND role = ?";
        self.find(sql, (game, PostRole::Challenge))
    }

    /// Marks a game's posts on a platform as outdated, except in one place. Returns those that were
    /// not yet.
    pub fn retire_posts(
        &self,
        platform: Platform,
        outdated: Outdated,
        except: Option<&Place>,
    ) -> Result<Vec<RetiredPost>> {
        // The plus keeps SQLite on the game's posts.
        let sql = "UPDATE posts SET retired = 1
                   WHERE +platform = ?1 AND game = ?2 AND retired = 0 AND (?3 IS NULL OR role = ?3)
                     AND place IS NOT ?4
                   RETURNING game, turn, role, offer, place, message";
        let values = (platform, outdated.game, outdated.role, except.map(Json));
        self.readable(sql, values, |row| {
            let Json(place) = row.get("place")?;
            Ok(RetiredPost {
                post: read_post(row)?,
                place,
                message: row.get("message")?,
            })
        })
    }

    /// Forgets a game's posts on a platform, except in one place.
    pub fn forget_posts(
        &self,
        platform: Platform,
        game: GameId,
        except: Option<&Place>,
    ) -> Result<()> {
        let sql = "DELETE FROM posts WHERE +platform = ? AND game = ? AND place IS NOT ?";
        self.run(sql, (platform, game, except.map(Json)))
    }
}

fn read_post(row: &Row) -> Result<Post> {
    Ok(Post {
        game: row.get("game")?,
        turn: row.get("turn")?,
        role: row.get("role")?,
        offer: row.get("offer")?,
    })
}
