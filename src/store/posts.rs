//! The messages that are about a game, and what can be done with each.

use rusqlite::Row;

use super::columns::Json;
use super::{Result, Tx};
use crate::model::{GameId, Place, Platform, Post, Role};

fn read_post(row: &Row) -> Result<Post> {
    Ok(Post {
        game: row.get("game")?,
        turn: row.get("turn")?,
        role: row.get("role")?,
        offer: row.get("offer")?,
    })
}

impl Tx<'_> {
    /// A message that is to be retired once it is outdated.
    pub fn add_post(&self, place: &Place, message: &str, post: Post) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO posts (platform, message, place, game, turn, role, offer) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (place.platform, message, Json(place), post.game, post.turn, post.role, post.offer),
        )
        .map(drop)
    }

    /// A message that can only be replied to, so that its place need not be kept.
    pub fn add_retired_post(&self, platform: Platform, message: &str, post: Post) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO posts (platform, message, place, game, turn, role, offer, retired)
             VALUES (?, ?, 'null', ?, ?, ?, ?, 1)",
            (platform, message, post.game, post.turn, post.role, post.offer),
        )
        .map(drop)
    }

    pub fn post(&self, platform: Platform, message: &str) -> Result<Option<Post>> {
        let sql = "SELECT game, turn, role, offer FROM posts WHERE platform = ? AND message = ?";
        Ok(self.readable(sql, (platform, message), read_post)?.pop())
    }

    pub fn challenge_post(&self, game: GameId) -> Result<Option<String>> {
        self.first(
            "SELECT message FROM posts WHERE game = ? AND role = ?",
            (game, Role::Challenge),
            |row| row.get(0),
        )
    }

    /// Marks a game's posts as outdated, and returns those that were not yet.
    pub fn retire_posts(
        &self,
        game: GameId,
        role: Option<Role>,
    ) -> Result<Vec<(Place, String, Post)>> {
        self.readable(
            "UPDATE posts SET retired = 1 WHERE game = ?1 AND retired = 0 AND (?2 IS NULL OR role = ?2)
             RETURNING game, turn, role, offer, place, message",
            (game, role),
            |row| Ok((row.get::<_, Json<Place>>("place")?.0, row.get("message")?, read_post(row)?)),
        )
    }

    pub fn forget_posts(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM posts WHERE game = ?", [game])
            .map(drop)
    }
}
