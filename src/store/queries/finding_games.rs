//! Looking games up.

use std::cmp::Reverse;

use rusqlite::Params;

use super::game_rows::GAMES;
use crate::model::{CommunityId, GameId, GameRecord, Pair, PlayerId};
use crate::rules::Kind;
use crate::store::{Result, Tx};

/// The running games of `:player`. Each half has its own index.
pub const RUNNING_GAMES_OF_PLAYER: &str =
    "(white = :player AND ended_at IS NULL OR black = :player AND ended_at IS NULL)";

/// The games that have a seat in channel `?2` of community `?1`. Each way has its own index.
const IN_CHANNEL: [&str; 3] = [
    "community = ?1 AND channel = ?2 AND +white_community IS NULL",
    "white_community = ?1 AND channel = ?2",
    "black_community = ?1 AND black_channel = ?2",
];
/// The games of player `?3`, or anyone's if that is null.
const OF_PLAYER: &str = "(?3 IS NULL OR ?3 IN (white, black))";
const MOST_IN_A_CHANNEL: usize = 200;

impl Tx<'_> {
    pub fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        let sql = format!("{GAMES} WHERE games.id = ?");
        self.first(&sql, [id], |row| self.read_game(row))
    }

    /// `None` also for a game that cannot be read, which is set aside.
    pub fn readable_game(&self, id: GameId) -> Result<Option<GameRecord>> {
        Ok(self.games("games.id = ?", [id])?.pop())
    }

    pub fn turn_of(&self, game: GameId) -> Result<Option<u32>> {
        self.find("SELECT turn FROM games WHERE id = ?", [game])
    }

    pub fn running_games_of(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        self.games(
            &format!("{RUNNING_GAMES_OF_PLAYER} ORDER BY games.id"),
            [player],
        )
    }

    /// Those of tournaments are left out, since a player does not choose how many they are.
    pub fn count_running_games(&self, player: PlayerId) -> Result<usize> {
        let sql = format!(
            "SELECT count(*) FROM games WHERE {RUNNING_GAMES_OF_PLAYER} AND tournament IS NULL"
        );
        self.value(&sql, [player])
    }

    /// The player's running games in which either seat has a hold.
    pub fn held_games_of(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        let condition =
            format!("{RUNNING_GAMES_OF_PLAYER} AND coalesce(hold, black_hold) IS NOT NULL");
        self.games(&condition, [player])
    }

    /// The ids of the player's games, from this one on.
    pub fn game_ids_of(&self, player: PlayerId, from: GameId) -> Result<Vec<GameId>> {
        // The plus keeps SQLite on the players' indexes.
        let sql =
            "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND +id >= ?2 ORDER BY +id";
        self.column(sql, (player, from))
    }

    /// All that have a seat in a community, or in one of its channels.
    pub fn running_games_throughout(
        &self,
        community: CommunityId,
        channel: Option<&str>,
    ) -> Result<Vec<GameRecord>> {
        if let Some(channel) = channel {
            let condition = format!("{} ORDER BY +games.id", running_in_channel());
            return self.games(&condition, (community, channel));
        }
        let condition = "community = ?1 AND ended_at IS NULL
                         OR white_community = ?1 AND ended_at IS NULL
                         OR black_community = ?1 AND ended_at IS NULL
                         ORDER BY +games.id";
        self.games(condition, [community])
    }

    /// The running games of a channel and its threads, or of one player there.
    pub fn running_games_in(
        &self,
        community: CommunityId,
        channel: &str,
        of: Option<PlayerId>,
    ) -> Result<Vec<GameRecord>> {
        let condition = format!(
            "({}) AND {OF_PLAYER} ORDER BY +games.id LIMIT {MOST_IN_A_CHANNEL}",
            running_in_channel()
        );
        self.games(&condition, (community, channel, of))
    }

    /// The games that ended last in a channel, or the player's, the latest first.
    pub fn last_games_in(
        &self,
        community: CommunityId,
        channel: &str,
        of: Option<PlayerId>,
        count: usize,
    ) -> Result<Vec<GameRecord>> {
        // One query for each way, so that each reads its index from the end.
        let mut latest = Vec::new();
        for seat_is_there in IN_CHANNEL {
            let condition = format!(
                "{seat_is_there} AND ended_at IS NOT NULL AND {OF_PLAYER}
                 ORDER BY ended_at DESC, games.id DESC LIMIT {count}"
            );
            latest.extend(self.games(&condition, (community, channel, of))?);
        }
        let ended_at = |game: &GameRecord| game.outcome.as_ref().map(|outcome| outcome.at);
        latest.sort_by_key(|game| Reverse((ended_at(game), game.id)));
        latest.dedup_by_key(|game| game.id);
        latest.truncate(count);
        Ok(latest)
    }

    /// The player's latest games that count globally, the newest first.
    pub fn last_global_games_of(
        &self,
        player: PlayerId,
        global: CommunityId,
        count: usize,
    ) -> Result<Vec<GameRecord>> {
        let condition = format!(
            "(white = ?1 OR black = ?1) AND +community = ?2 ORDER BY +games.id DESC LIMIT {count}"
        );
        self.games(&condition, (player, global))
    }

    /// The player's latest finished games against the computer, the newest first.
    pub fn last_practice_games(
        &self,
        player: PlayerId,
        kind: Kind,
        count: usize,
    ) -> Result<Vec<GameRecord>> {
        let condition = format!(
            "(white = ?1 AND black_level IS NOT NULL OR black = ?1 AND level IS NOT NULL)
             AND kind = ?2 AND +ended_at IS NOT NULL
             ORDER BY +ended_at DESC, +games.id DESC LIMIT {count}"
        );
        self.games(&condition, (player, kind))
    }

    /// How many rated games a pair has under way.
    pub fn count_running_rated(&self, pair: &Pair) -> Result<usize> {
        let sql = "SELECT count(*) FROM games INDEXED BY games_by_white
                   WHERE white IN (?1, ?2) AND ended_at IS NULL AND black IN (?1, ?2)
                     AND rated AND community = ?3 AND kind = ?4";
        let [one, other] = pair.players;
        self.value(sql, (one, other, pair.community, pair.kind))
    }

    /// The game that was played as a rematch of this one.
    pub fn rematch_of(&self, game: GameId) -> Result<Option<GameId>> {
        self.find("SELECT id FROM games WHERE rematch_of = ?", [game])
    }

    pub fn have_met(&self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM games
                       WHERE white = ?1 AND black = ?2 OR white = ?2 AND black = ?1)";
        self.value(sql, (one, other))
    }

    pub fn has_played(&self, player: PlayerId, kind: Kind) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM games WHERE (white = ?1 OR black = ?1) AND kind = ?2)";
        self.value(sql, (player, kind))
    }

    pub(super) fn games(&self, condition: &str, values: impl Params) -> Result<Vec<GameRecord>> {
        let sql = format!("{GAMES} WHERE {condition}");
        self.readable(&sql, values, |row| self.read_game(row))
    }
}

fn running_in_channel() -> String {
    let ways = IN_CHANNEL.map(|there| format!("{there} AND ended_at IS NULL"));
    ways.join(" OR ")
}
