//! What a tournament does when it is woken: a few games at a time, so that no move waits long.

use crate::club::games::{GameTerms, Stakes};
use crate::club::{Error, UnitOfWork};
use crate::model::*;
use crate::pairing::GameResult;
use crate::rules::{BySide, Side};

/// How many games are started or ended in one step.
const GAMES_AT_ONCE: usize = 8;

impl UnitOfWork<'_> {
    pub fn advance_tournament(&mut self, id: TournamentId) -> Result<(), Error> {
        let Some(sheet) = self.tx.tournament_sheet(id)? else {
            return Ok(());
        };
        let tournament = &sheet.tournament;
        let has_worked = match tournament.state {
            TournamentState::Open | TournamentState::Over => false,
            TournamentState::Cancelled => self.for_some_games(&sheet, Self::scrap)?,
            TournamentState::Running => {
                self.for_some_games(&sheet, Self::settle_withdrawal)?
                    || self.for_some_games(&sheet, Self::start_if_ready)?
            }
        };
        if has_worked {
            return Ok(self.wake_tournament(tournament)?);
        }
        if tournament.is_running() && !tournament.is_lost && !tournament.is_unpaired {
            self.pair_or_finish(sheet)?;
        }
        Ok(())
    }

    /// Offers `step` the games without a result, until it has worked on a few. True if on any.
    fn for_some_games(
        &mut self,
        sheet: &TournamentSheet,
        step: fn(&mut Self, &TournamentSheet, &TournamentGame) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let mut worked_on = 0;
        for game in sheet.games.iter().filter(|game| !game.is_decided()) {
            worked_on += usize::from(step(self, sheet, game)?);
            if worked_on == GAMES_AT_ONCE {
                break;
            }
        }
        Ok(worked_on > 0)
    }

    fn start_if_ready(
        &mut self,
        sheet: &TournamentSheet,
        paired: &TournamentGame,
    ) -> Result<bool, Error> {
        let tournament = &sheet.tournament;
        if paired.is_started || tournament.is_lost {
            return Ok(false);
        }
        let Some(place) = self.place_of_section(tournament, paired.section)? else {
            return Ok(false);
        };
        let seat = |side: Side| {
            let player = sheet.entrant(paired.pairing.players[side]).player.clone();
            Seat::new(Occupant::Person(player), place.clone())
        };
        self.tx.mark_started(paired.id)?;
        let terms = GameTerms {
            id: paired.id,
            kind: tournament.kind,
            origin: Origin::Tournament(tournament.id),
            seats: BySide::from_fn(seat),
            stakes: Stakes::Rated,
            pace: tournament.pace,
            opening: Opening::default(),
        };
        if place == tournament.place {
            self.start_game(terms)?;
        } else {
            self.start_game_in_own_thread(terms)?;
        }
        Ok(true)
    }

    /// Gives a withdrawn player's game to their opponent.
    fn settle_withdrawal(
        &mut self,
        sheet: &TournamentSheet,
        paired: &TournamentGame,
    ) -> Result<bool, Error> {
        let mut withdrawals =
            BySide::from_fn(|side| sheet.entrant(paired.pairing.players[side]).withdrawal);
        if withdrawals == BySide::default() {
            return Ok(false);
        }
        let game = self.tx.game(paired.id)?;
        for side in Side::BOTH {
            // Missing one game costs a player none that they are playing.
            let has_moved = game.as_ref().is_some_and(|game| game.has_moved(side));
            withdrawals[side].take_if(|how| *how == Withdrawal::NoShow && has_moved);
        }
        if withdrawals == BySide::default() {
            return Ok(false);
        }
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| withdrawals[side].is_none());
        let leaver = Side::BOTH
            .into_iter()
            .find(|&side| withdrawals[side] == Some(Withdrawal::Left));
        match (game, leaver) {
            (Some(game), _) if !game.both_have_moved() => self.forfeit(game, winner).map(drop)?,
            (Some(game), Some(leaver)) => self.resign(game, leaver).map(drop)?,
            // A game that is under way goes on by itself, so that no organiser can change a rating.
            _ => self
                .tx
                .record_result(paired.id, GameResult::Forfeited { winner })
                .map(drop)?,
        }
        Ok(true)
    }

    /// Calls off a cancelled tournament's game, unless it is under way.
    fn scrap(&mut self, _: &TournamentSheet, paired: &TournamentGame) -> Result<bool, Error> {
        match self.tx.game(paired.id)? {
            Some(game) if game.both_have_moved() => return Ok(false),
            Some(game) => self
                .end(game, Verdict::Cancelled, ClubCause::CalledOff, None)
                .map(drop)?,
            None => self
                .tx
                .record_result(paired.id, GameResult::Void)
                .map(drop)?,
        }
        Ok(true)
    }
}
