//! Standings and files, which are looked up away from the thread that takes moves.

use crate::club::requests::{Session, Step, refuse};
use crate::club::{Club, Error};
use crate::model::*;
use crate::store::{self, Tx};

impl Session<'_, '_> {
    pub(super) fn standings(&self, tournament: &Tournament, page: Option<u32>) -> Event {
        let view = StandingsView {
            reader: self.me.id,
            page,
            is_final: false,
        };
        Event::Report(Report::Standings(tournament.id, view))
    }

    /// A message holds one file. Where no button can offer a Swiss's second, it comes unasked.
    pub(super) fn export_tournament(
        &mut self,
        tournament: &Tournament,
        file: Option<TournamentFile>,
    ) -> Step<Event> {
        let id = tournament.id;
        let is_swiss = tournament.format == TournamentFormat::Swiss;
        if tournament.started_at.is_none() {
            return refuse(TournamentRefusal::NotStarted { id });
        }
        if file == Some(TournamentFile::Trf) && !is_swiss {
            return refuse(TournamentRefusal::TrfNeedsSwiss);
        }
        let report = |file| Event::Report(Report::TournamentFile(id, file));
        if file.is_none() && is_swiss && !self.platform().has_buttons() {
            self.work
                .answer_again(self.here(), &self.me.person, report(TournamentFile::Trf));
        }
        Ok(report(file.unwrap_or(TournamentFile::Games)))
    }
}

impl Club {
    pub fn tournament_sheet(&mut self, id: TournamentId) -> Result<TournamentSheet, Error> {
        Ok(self.store.read(|tx| sheet(tx, id))?)
    }
}

pub fn standings(tx: &Tx, id: TournamentId, view: StandingsView) -> store::Result<Event> {
    Ok(Event::Standings(Box::new(sheet(tx, id)?), view))
}

pub fn export(tx: &Tx, id: TournamentId, file: TournamentFile) -> store::Result<Event> {
    let sheet = sheet(tx, id)?;
    let mut games = Vec::new();
    if file == TournamentFile::Games {
        for paired in &sheet.games {
            let game = tx.readable_game(paired.id)?;
            games.extend(game.map(|game| (paired.pairing.round, game)));
        }
    }
    Ok(Event::TournamentExport(Box::new(TournamentExport {
        sheet,
        file,
        games,
    })))
}

fn sheet(tx: &Tx, id: TournamentId) -> store::Result<TournamentSheet> {
    tx.tournament_sheet(id)?
        .ok_or(store::Error::QueryReturnedNoRows)
}
