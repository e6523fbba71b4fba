//! Who has entered each tournament.

use crate::model::*;
use crate::pairing::Seed;
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn add_entrant(&self, tournament: TournamentId, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO entrants (tournament, player) VALUES (?, ?)";
        self.run(sql, (tournament, player))
    }

    pub fn remove_entrant(&self, tournament: TournamentId, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM entrants WHERE tournament = ? AND player = ?";
        self.run(sql, (tournament, player))
    }

    pub fn count_entrants(&self, tournament: TournamentId) -> Result<usize> {
        self.value(
            "SELECT count(*) FROM entrants WHERE tournament = ?",
            [tournament],
        )
    }

    /// Even if they have withdrawn since.
    pub fn has_entered(&self, tournament: TournamentId, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM entrants WHERE tournament = ? AND player = ?)";
        self.value(sql, (tournament, player))
    }

    pub fn withdrawal(
        &self,
        tournament: TournamentId,
        player: PlayerId,
    ) -> Result<Option<Withdrawal>> {
        let sql = "SELECT withdrawal FROM entrants WHERE tournament = ? AND player = ?";
        Ok(self.find(sql, (tournament, player))?.flatten())
    }

    pub fn withdraw_entrant(
        &self,
        tournament: TournamentId,
        player: PlayerId,
        how: Withdrawal,
    ) -> Result<()> {
        let sql = "UPDATE entrants SET withdrawal = ? WHERE tournament = ? AND player = ?";
        self.run(sql, (how, tournament, player))
    }

    pub fn seed_entrant(
        &self,
        tournament: TournamentId,
        entrant: &Entrant,
        seed: Seed,
    ) -> Result<()> {
        let sql = "UPDATE entrants SET seed = ?, rating = ? WHERE tournament = ? AND player = ?";
        self.run(sql, (seed, entrant.rating, tournament, entrant.player.id))
    }

    pub fn set_winners(&self, tournament: TournamentId, winners: &[Seed]) -> Result<()> {
        self.run(
            "UPDATE entrants SET has_won = 0 WHERE tournament = ?",
            [tournament],
        )?;
        for seed in winners {
            let sql = "UPDATE entrants SET has_won = 1 WHERE tournament = ? AND seed = ?";
            self.run(sql, (tournament, seed))?;
        }
        Ok(())
    }

    /// By seed, or until the start in the order in which they joined.
    pub(super) fn entrants(&self, tournament: &Tournament) -> Result<Vec<Entrant>> {
        let sql = "SELECT player, rating, withdrawal, has_won FROM entrants
                   WHERE tournament = ? ORDER BY seed, id";
        self.all(sql, [tournament.id], |row| {
            Ok(Entrant {
                player: self.player(row.get(0)?, tournament.community)?,
                rating: row.get(1)?,
                withdrawal: row.get(2)?,
                has_won: row.get(3)?,
            })
        })
    }
}
