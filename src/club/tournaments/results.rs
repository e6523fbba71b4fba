//! What the end of a game, or its annulment, means for its tournament.

use super::news_of;
use crate::club::UnitOfWork;
use crate::model::*;
use crate::pairing::GameResult;
use crate::rules::Side;
use crate::store;

pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    let (Some(tournament), Some(outcome)) = (work.tournament_of(game)?, &game.outcome) else {
        return Ok(());
    };
    let result = result_of(outcome);
    let counts = work.tx.record_result(game.id, result)?;
    if counts
        && tournament.is_running()
        && let GameResult::Forfeited { winner } = result
    {
        for side in Side::BOTH.into_iter().filter(|&side| Some(side) != winner) {
            work.withdraw_no_show(&tournament, &game.seats[side])?;
        }
    }
    work.wake_tournament(&tournament)
}

fn result_of(outcome: &Outcome) -> GameResult {
    let winner = outcome.verdict.winner();
    if outcome.cause == Cause::Club(ClubCause::Forfeit) {
        return GameResult::Forfeited { winner };
    }
    match winner {
        Some(side) => GameResult::Won(side),
        None if outcome.verdict == Verdict::Draw => GameResult::Drawn,
        None => GameResult::Void,
    }
}

impl UnitOfWork<'_> {
    fn tournament_of(&self, game: &GameRecord) -> store::Result<Option<Tournament>> {
        match game.origin.tournament() {
            Some(id) => self.tx.tournament(id),
            None => Ok(None),
        }
    }

    fn withdraw_no_show(&mut self, tournament: &Tournament, seat: &Seat) -> store::Result<()> {
        if let Some(player) = seat.player()
            && self.tx.withdrawal(tournament.id, player.id)?.is_none()
        {
            self.withdraw(tournament, player.id, Withdrawal::NoShow)?;
            let news = TournamentNews::Withdrawn(player.person.clone(), Withdrawal::NoShow);
            if seat.takes_posts() {
                self.announce(&seat.place, news_of(tournament, news));
            }
        }
        Ok(())
    }

    /// Whether a side has withdrawn from the game's tournament without a move in the game.
    pub fn is_absent(&self, game: &GameRecord, side: Side) -> store::Result<bool> {
        match (game.origin.tournament(), game.player(side)) {
            (Some(id), Some(player)) if !game.has_moved(side) => {
                Ok(self.tx.withdrawal(id, player.id)?.is_some())
            }
            _ => Ok(false),
        }
    }

    /// A voided game scores nothing, even once its tournament is over. Only the earlier rounds of
    /// a knockout stand, since the later ones were built on them.
    pub fn void_in_tournament(&self, game: &GameRecord) -> store::Result<()> {
        let Some(tournament) = self.tournament_of(game)? else {
            return Ok(());
        };
        let earliest_round = match tournament.format {
            TournamentFormat::Knockout => tournament.round,
            TournamentFormat::RoundRobin | TournamentFormat::Swiss => 1,
        };
        self.tx.void_result(game.id, earliest_round)?;
        if tournament.state == TournamentState::Over
            && let Some(sheet) = self.tx.tournament_sheet(tournament.id)?
        {
            return self.award_again(&sheet, game.id);
        }
        self.wake_tournament(&tournament)
    }

    /// A final cannot be replayed once it is over, so with a void game it has no winner.
    fn award_again(&self, sheet: &TournamentSheet, voided: GameId) -> store::Result<()> {
        let tournament = &sheet.tournament;
        if tournament.format != TournamentFormat::Knockout {
            return self.tx.set_winners(tournament.id, &sheet.winners());
        }
        let mut games = sheet.games.iter();
        if games.any(|game| game.id == voided && game.pairing.round == tournament.round) {
            self.tx.set_winners(tournament.id, &[])?;
        }
        Ok(())
    }
}
