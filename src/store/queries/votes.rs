//! Running vote games, and the votes for their next moves.

use crate::model::{CommunityId, GameId, GameRecord, PlayerId, VoteCount};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn add_vote_game(&self, game: GameId, starter: PlayerId) -> Result<()> {
        let sql = "INSERT INTO vote_games (game, starter) VALUES (?, ?)";
        self.run(sql, (game, starter))
    }

    pub fn remove_vote_game(&self, game: GameId) -> Result<()> {
        self.clear_votes(game)?;
        self.run("DELETE FROM vote_games WHERE game = ?", [game])
    }

    /// The running vote games of a channel and its threads.
    pub fn vote_games_in(&self, community: CommunityId, channel: &str) -> Result<Vec<GameRecord>> {
        let condition = "community = ? AND channel = ? AND ended_at IS NULL AND origin = 'vote'";
        self.games(condition, (community, channel))
    }

    pub fn vote_game_starter(&self, game: GameId) -> Result<Option<PlayerId>> {
        self.find("SELECT starter FROM vote_games WHERE game = ?", [game])
    }

    /// Notes a deadline that has passed without a vote, and returns how many in a row have.
    pub fn add_silence(&self, game: GameId) -> Result<i32> {
        let sql = "UPDATE vote_games SET silences = silences + 1 WHERE game = ? RETURNING silences";
        self.value(sql, [game])
    }

    /// A vote that is changed counts as cast anew. False if it was for this move already.
    pub fn cast_vote(&self, game: GameId, player: PlayerId, notation: &str) -> Result<bool> {
        let values = (game, player, notation);
        let sql = "DELETE FROM votes WHERE game = ? AND player = ? AND notation != ?";
        self.run(sql, values)?;
        let sql = "INSERT OR IGNORE INTO votes (game, player, notation) VALUES (?, ?, ?)";
        Ok(self.count_changes(sql, values)? > 0)
    }

    /// The most votes first. Of moves with as many, the one with the oldest vote comes first.
    pub fn tally(&self, game: GameId) -> Result<Vec<VoteCount>> {
        let sql = "SELECT notation, count(*) FROM votes WHERE game = ?
                   GROUP BY notation ORDER BY count(*) DESC, min(id)";
        self.all(sql, [game], |row| {
            Ok(VoteCount {
                notation: row.get(0)?,
                votes: row.get(1)?,
            })
        })
    }

    /// Makes room for the next vote.
    pub fn clear_votes(&self, game: GameId) -> Result<()> {
        self.run("UPDATE vote_games SET silences = 0 WHERE game = ?", [game])?;
        self.run("DELETE FROM votes WHERE game = ?", [game])
    }

    /// Each game in which the player has a vote, with its move.
    pub fn votes_of(&self, player: PlayerId) -> Result<Vec<(GameId, String)>> {
        let sql = "SELECT game, notation FROM votes WHERE player = ?";
        self.all(sql, [player], |row| row.try_into())
    }

    /// Takes back a player's votes in one community, or in all.
    pub fn remove_votes_of(&self, player: PlayerId, community: Option<CommunityId>) -> Result<()> {
        let sql = "DELETE FROM votes WHERE player = ?1
                   AND (?2 IS NULL OR ?2 = (SELECT community FROM games WHERE games.id = game))";
        self.run(sql, (player, community))
    }
}
