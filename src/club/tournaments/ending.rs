//! A tournament's end: with its winners, or cancelled.

use super::news_of;
use crate::club::UnitOfWork;
use crate::club::requests::{Session, Step};
use crate::model::*;
use crate::store;

impl Session<'_, '_> {
    /// Cancelling the open tournament of a series ends the series. A manager may also cancel one
    /// that is over, which takes its titles back.
    pub(super) fn cancel_by_hand(&mut self, tournament: Tournament) -> Step<Receipt> {
        let id = tournament.id;
        if tournament.state == TournamentState::Over && self.manages(&tournament) {
            self.tx.set_winners(id, &[])?;
        } else {
            self.check_in_my_hands(&tournament)?;
        }
        self.work
            .cancel_tournament(tournament, Cancellation::ByOrganiser)?;
        Ok(Receipt::Scrapped { tournament: id })
    }
}

impl UnitOfWork<'_> {
    pub(super) fn finish_tournament(&mut self, mut sheet: TournamentSheet) -> store::Result<()> {
        self.tx.set_winners(sheet.tournament.id, &sheet.winners())?;
        let tournament = &mut sheet.tournament;
        self.close_tournament(tournament, TournamentState::Over)?;
        let view = StandingsView {
            reader: tournament.creator.id,
            page: None,
            is_final: true,
        };
        let standings = Event::Report(Report::Standings(tournament.id, view));
        self.announce(&tournament.place, standings);
        Ok(())
    }

    /// Its timer then calls off the games that have hardly begun.
    pub(super) fn cancel_tournament(
        &mut self,
        mut tournament: Tournament,
        why: Cancellation,
    ) -> store::Result<()> {
        let was_lost = tournament.is_lost;
        self.close_tournament(&mut tournament, TournamentState::Cancelled)?;
        let news = TournamentNews::Cancelled(why);
        if was_lost {
            self.tell_creator(&tournament, news);
        } else {
            self.announce_in_tournament(&tournament, news);
        }
        self.wake_tournament(&tournament)
    }

    pub(super) fn tell_creator(&mut self, tournament: &Tournament, news: TournamentNews) {
        let creator = &tournament.creator.person;
        self.send_direct(
            tournament.place.platform,
            creator,
            news_of(tournament, news),
            None,
        );
    }

    fn close_tournament(
        &self,
        tournament: &mut Tournament,
        state: TournamentState,
    ) -> store::Result<()> {
        tournament.state = state;
        tournament.ended_at = Some(self.now);
        tournament.is_unpaired = false;
        tournament.is_lost = false;
        self.tx
            .clear_timer(Timer::TournamentStart, tournament.id.0)?;
        self.tx
            .clear_timer(Timer::TournamentHold, tournament.id.0)?;
        self.tx.save_tournament(tournament)
    }
}
