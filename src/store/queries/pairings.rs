//! A tournament's games and byes, and the sections that its games are announced in.

use crate::model::{CommunityId, GameId, Place, SectionId, TournamentGame, TournamentId};
use crate::pairing::{Bye, GameResult, Pairing};
use crate::rules::BySide;
use crate::store::{Result, Tx};

pub struct Section {
    /// It is not yet known whether its announcement will give it a thread.
    pub waits: bool,
    pub thread: Option<String>,
}

impl Tx<'_> {
    pub fn add_section(&self, tournament: TournamentId) -> Result<SectionId> {
        let sql = "INSERT INTO sections (tournament) VALUES (?) RETURNING id";
        self.value(sql, [tournament])
    }

    pub fn section(&self, id: SectionId) -> Result<Section> {
        let section = self.first(
            "SELECT waits, thread FROM sections WHERE id = ?",
            [id],
            |row| {
                Ok(Section {
                    waits: row.get(0)?,
                    thread: row.get(1)?,
                })
            },
        )?;
        section.ok_or(rusqlite::Error::QueryReturnedNoRows)
    }

    pub fn save_section(&self, id: SectionId, section: &Section) -> Result<()> {
        let sql = "UPDATE sections SET waits = ?, thread = ? WHERE id = ?";
        self.run(sql, (section.waits, &section.thread, id))
    }

    /// Games that are still to start in this thread start in its channel. With no thread named,
    /// that holds for all of the tournament's.
    pub fn forget_threads(&self, tournament: TournamentId, thread: Option<&str>) -> Result<()> {
        let sql = "UPDATE sections SET thread = NULL
                   WHERE tournament = ?1 AND (?2 IS NULL OR thread = ?2)";
        self.run(sql, (tournament, thread))
    }

    /// Gives a community's tournaments another channel. Threads stay behind.
    pub(super) fn move_tournaments(&self, community: CommunityId, channel: &str) -> Result<()> {
        let sql =
            "UPDATE tournaments SET channel = ?, thread = NULL WHERE community = ? RETURNING id";
        for tournament in self.column(sql, (channel, community))? {
            self.forget_threads(tournament, None)?;
        }
        Ok(())
    }

    /// Whether a section's announcement is still in the outbox.
    pub fn is_announcing(&self, place: &Place, section: SectionId) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM outbox
                       WHERE platform = ? AND lane = ? AND game IS NULL AND json_valid(errand)
                         AND errand ->> '$.say.event.tournament[1].paired.section' = ?)";
        self.value(sql, (place.platform, place.innermost(), section))
    }

    /// Adds a game that is still to be started, and gives it its number.
    pub fn add_pairing(
        &self,
        tournament: TournamentId,
        section: SectionId,
        pairing: Pairing,
    ) -> Result<TournamentGame> {
        let id = self.next_game_id()?;
        let [white, black] = pairing.players.0;
        self.run(
            "INSERT INTO pairings (game, tournament, section, round, white_seed, black_seed)
             VALUES (?, ?, ?, ?, ?, ?)",
            (id, tournament, section, pairing.round, white, black),
        )?;
        Ok(TournamentGame {
            id,
            section,
            is_started: false,
            pairing,
        })
    }

    pub fn mark_started(&self, game: GameId) -> Result<()> {
        self.run("UPDATE pairings SET started = 1 WHERE game = ?", [game])
    }

    /// False if the tournament has a result for the game already, which then stands.
    pub fn record_result(&self, game: GameId, result: GameResult) -> Result<bool> {
        let sql = "UPDATE pairings SET result = ? WHERE game = ? AND result IS NULL";
        Ok(self.count_changes(sql, (result, game))? > 0)
    }

    /// Annuls a game's result, if it is from this round or a later one.
    pub fn void_result(&self, game: GameId, earliest_round: u32) -> Result<()> {
        let sql = "UPDATE pairings SET result = ? WHERE game = ? AND round >= ?";
        self.run(sql, (GameResult::Void, game, earliest_round))
    }

    pub fn add_bye(&self, tournament: TournamentId, bye: Bye) -> Result<()> {
        self.run(
            "INSERT INTO byes VALUES (?, ?, ?)",
            (tournament, bye.round, bye.seed),
        )
    }

    pub(super) fn tournament_games(&self, tournament: TournamentId) -> Result<Vec<TournamentGame>> {
        let sql = "SELECT game, section, started, round, white_seed, black_seed, result
                   FROM pairings WHERE tournament = ? ORDER BY game";
        self.all(sql, [tournament], |row| {
            Ok(TournamentGame {
                id: row.get(0)?,
                section: row.get(1)?,
                is_started: row.get(2)?,
                pairing: Pairing {
                    round: row.get(3)?,
                    players: BySide([row.get(4)?, row.get(5)?]),
                    result: row.get(6)?,
                },
            })
        })
    }

    pub(super) fn byes(&self, tournament: TournamentId) -> Result<Vec<Bye>> {
        let sql = "SELECT round, seed FROM byes WHERE tournament = ? ORDER BY round";
        self.all(sql, [tournament], |row| {
            Ok(Bye {
                round: row.get(0)?,
                seed: row.get(1)?,
            })
        })
    }
}
