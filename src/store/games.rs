use jiff::{SignedDuration, Timestamp};
use rusqlite::{Params, Row};

use super::columns::{Json, Time, optional_time, place, time};
use super::{Result, Tx};
use crate::model::*;
use crate::rules::{BySide, Kind, Side};

const GAMES: &str =
    "SELECT games.*, platform, external FROM games JOIN communities ON communities.id = community";

impl Tx<'_> {
    /// Adds the game's fixed facts, without its moves. [`Tx::save_game`] must follow.
    pub fn add_game(&self, game: &GameRecord) -> Result<()> {
        let GameRecord {
            id,
            community,
            kind,
            rated,
            rematch_of,
            start,
            pace: Pace(pace),
            ..
        } = game;
        let (
            Place {
                channel, thread, ..
            },
            at,
        ) = (&game.place, Time(game.started_at));
        let [white, black] = game.players.0.each_ref();
        self.ensure_names(*community, &game.players.0)?;
        let level = game.level.map(Level::number);
        let names = game
            .is_imported()
            .then_some(Json([&white.person.name, &black.person.name]));
        self.run(
            "INSERT INTO games (id, community, channel, thread, kind, white, black, rated, rematch_of, start, pace,
                                names, started_at, level, moved_at, turn, to_move)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, '')",
            (
                id, community, channel, thread, kind, white.id, black.id, rated, rematch_of, start, pace, names, at,
                level,
            ),
        )
        .map(drop)
    }

    /// Saves all that changes from turn to turn but the moves.
    pub fn save_game(&self, game: &GameRecord) -> Result<()> {
        let GameRecord {
            id,
            turn,
            to_move,
            draw_offer,
            takeback_offer,
            reminded,
            has_own_thread,
            ..
        } = game;
        let (deadline, left) = match game.clock {
            Clock::Running { deadline } => {
                (Some(self.club_time(game.place.platform, deadline)?), 0)
            }
            Clock::Stopped { left } => (None, left.as_secs()),
        };
        let (moved_at, hold) = (Time(game.moved_at), game.hold.map(Json));
        let OffersMade { draws, takebacks } = game.offers_made;
        self.run(
            "UPDATE games SET turn = ?, to_move = ?, draw_offer = ?, takeback_offer = ?, moved_at = ?, deadline = ?,
                              time_left = ?, reminded = ?, hold = ?, has_own_thread = ?, draws_offered = ?,
                              takebacks_offered = ?
             WHERE id = ?",
            (
                turn,
                to_move,
                draw_offer,
                takeback_offer,
                moved_at,
                deadline,
                left,
                reminded,
                hold,
                has_own_thread,
                draws,
                takebacks,
                id,
            ),
        )
        .map(drop)
    }

    pub fn end_game(&self, game: &GameRecord, outcome: &Outcome) -> Result<()> {
        let next = "UPDATE communities SET games_ended = games_ended + 1 WHERE id = ? RETURNING games_ended";
        self.run(
            "UPDATE games SET verdict = ?, cause = ?, ended_at = ?, end_order = ?, start_position = NULL WHERE id = ?",
            (outcome.verdict, outcome.cause, Time(outcome.at), self.one::<i64>(next, [game.community])?, game.id),
        )?;
        self.run("UPDATE moves SET position = NULL WHERE game = ?", [game.id])?;
        self.set_thinking(game, false)?;
        self.set_conditions(game.id, &BySide::default())?;
        self.clear_timer(Timer::Game, game.id.0)
    }

    /// Saves where the game is played, and whether it is rated there.
    pub fn move_game(&self, game: &GameRecord) -> Result<()> {
        self.ensure_names(game.community, &game.players.0)?;
        self.run(
            "UPDATE games SET community = ?, channel = ?, thread = ?, rated = ? WHERE id = ?",
            (
                game.community,
                &game.place.channel,
                &game.place.thread,
                game.rated,
                game.id,
            ),
        )
        .map(drop)
    }

    pub fn void_game(&self, id: GameId) -> Result<()> {
        self.run("UPDATE games SET voided = 1 WHERE id = ?", [id])
            .map(drop)
    }

    /// Deletes the games that a player imported to look at, but for the latest few.
    pub fn drop_imports(&self, player: PlayerId, keep: usize) -> Result<()> {
        let sql = "SELECT id FROM games WHERE white = ? AND names IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?";
        for id in self.all(sql, (player, keep), |row| row.get(0))? {
            self.cut_moves(id, 0)?;
            self.run("DELETE FROM games WHERE id = ?", [id])?;
        }
        Ok(())
    }

    pub fn cut_moves(&self, game: GameId, keep: usize) -> Result<()> {
        self.run(
            "DELETE FROM moves WHERE game = ? AND ply >= ?",
            (game, keep),
        )
        .map(drop)
    }

    pub fn add_move(
        &self,
        game: GameId,
        ply: usize,
        notation: &str,
        at: Timestamp,
        position: Option<i64>,
    ) -> Result<()> {
        self.run(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            (game, ply, notation, Time(at), position),
        )
        .map(drop)
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        self.first(&format!("{GAMES} WHERE games.id = ?"), [id], |row| {
            self.read_game(row)
        })
    }

    /// `None` also for a game that cannot be read, which is set aside.
    pub fn readable_game(&self, id: GameId) -> Result<Option<GameRecord>> {
        Ok(self.games("games.id = ?", [id])?.pop())
    }

    pub fn running_games_of(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        self.games(
            "white = ?1 AND ended_at IS NULL OR black = ?1 AND ended_at IS NULL ORDER BY games.id",
            [player],
        )
    }

    pub fn held_games_of(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        self.games(
            "(white = ?1 AND ended_at IS NULL OR black = ?1 AND ended_at IS NULL) AND hold IS NOT NULL",
            [player],
        )
    }

    pub fn game_ids_of(&self, player: PlayerId, from: GameId) -> Result<Vec<GameId>> {
        let sql =
            "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND +id >= ?2 ORDER BY +id";
        self.all(sql, (player, from), |row| row.get(0))
    }

    pub fn running_games_throughout(&self, community: CommunityId) -> Result<Vec<GameRecord>> {
        self.games(
            "community = ? AND ended_at IS NULL ORDER BY games.id",
            [community],
        )
    }

    pub fn have_met(&self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE white = ?1 AND black = ?2 OR white = ?2 AND black = ?1)";
        self.one(sql, (one, other))
    }

    pub fn count_running_games(&self, player: PlayerId) -> Result<usize> {
        self.one(
            "SELECT count(*) FROM games WHERE white = ?1 AND ended_at IS NULL OR black = ?1 AND ended_at IS NULL",
            [player],
        )
    }

    /// The running games of a channel and its threads, or of one player there.
    pub fn running_games_in(
        &self,
        community: CommunityId,
        channel: &str,
        of: Option<PlayerId>,
    ) -> Result<Vec<GameRecord>> {
        self.games(
            "community = ?1 AND channel = ?2 AND ended_at IS NULL AND (?3 IS NULL OR ?3 IN (white, black))
             ORDER BY games.id LIMIT 200",
            (community, channel, of),
        )
    }

    /// The game that ended last in a channel, or the player's.
    pub fn last_game_in(
        &self,
        community: CommunityId,
        channel: &str,
        of: Option<PlayerId>,
    ) -> Result<Option<GameRecord>> {
        let found = self.games(
            "community = ?1 AND channel = ?2 AND ended_at IS NOT NULL AND (?3 IS NULL OR ?3 IN (white, black))
             ORDER BY ended_at DESC, games.id DESC LIMIT 1",
            (community, channel, of),
        );
        Ok(found?.pop())
    }

    pub fn rematch_of(&self, game: GameId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE rematch_of = ?", [game], |row| {
            row.get(0)
        })
    }

    pub fn has_played(&self, player: PlayerId, kind: Kind) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM games WHERE (white = ?1 OR black = ?1) AND kind = ?2)",
            (player, kind),
        )
    }

    fn games(&self, condition: &'static str, values: impl Params) -> Result<Vec<GameRecord>> {
        self.readable(&format!("{GAMES} WHERE {condition}"), values, |row| {
            self.read_game(row)
        })
    }

    fn read_game(&self, row: &Row) -> Result<GameRecord> {
        let (id, community) = (row.get("id")?, row.get("community")?);
        let outcome = |at| -> Result<Outcome> {
            Ok(Outcome {
                verdict: row.get("verdict")?,
                cause: row.get("cause")?,
                at,
                ratings: self.rating_changes(id)?,
                voided: row.get("voided")?,
            })
        };
        let mut players = BySide([
            self.player(row.get("white")?, community)?,
            self.player(row.get("black")?, community)?,
        ]);
        if let Some(Json(names)) = row.get::<_, Option<Json<BySide<String>>>>("names")? {
            Side::BOTH
                .into_iter()
                .for_each(|side| players[side].person.name.clone_from(&names[side]));
        }
        let clock = match row.get("deadline")? {
            Some(deadline) => Clock::Running {
                deadline: self.real_time(row.get("platform")?, deadline)?,
            },
            None => Clock::Stopped {
                left: SignedDuration::from_secs(row.get("time_left")?),
            },
        };
        Ok(GameRecord {
            clock,
            level: row.get::<_, Option<u32>>("level")?.and_then(Level::new),
            start: row.get("start")?,
            pace: Pace(row.get("pace")?),
            reminded: row.get("reminded")?,
            hold: row
                .get::<_, Option<Json<_>>>("hold")?
                .map(|Json(hold)| hold),
            takeback_offer: row.get("takeback_offer")?,
            has_own_thread: row.get("has_own_thread")?,
            offers_made: OffersMade {
                draws: row.get("draws_offered")?,
                takebacks: row.get("takebacks_offered")?,
            },
            id,
            kind: row.get("kind")?,
            community,
            place: place(row)?,
            players,
            rated: row.get("rated")?,
            moves: self.all(
                "SELECT notation FROM moves WHERE game = ? ORDER BY ply",
                [id],
                |row| row.get(0),
            )?,
            turn: row.get("turn")?,
            to_move: row.get("to_move")?,
            draw_offer: row.get("draw_offer")?,
            rematch_of: row.get("rematch_of")?,
            started_at: time(row, "started_at")?,
            moved_at: time(row, "moved_at")?,
            outcome: optional_time(row, "ended_at")?.map(outcome).transpose()?,
        }
        .with_level_shown())
    }
}
