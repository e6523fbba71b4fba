//! A tournament's start: by hand or at its time, with its entrants seeded by rating.

use std::cmp::Reverse;

use super::finding::check_open;
use crate::club::UnitOfWork;
use crate::club::requests::{Session, Step, refuse};
use crate::club::standing::FIRST_RATING;
use crate::model::*;
use crate::pairing::{Seed, knockout};
use crate::store;

const FEWEST_ENTRANTS: usize = 2;

impl Session<'_, '_> {
    /// For a tournament whose place is lost, it is the way to go on here.
    pub(super) fn start_by_hand(&mut self, tournament: Tournament) -> Step<Receipt> {
        let id = tournament.id;
        self.check_in_my_hands(&tournament)?;
        if tournament.is_lost {
            self.bring_tournament_here(tournament)?;
            return Ok(Receipt::Begun { tournament: id });
        }
        check_open(&tournament)?;
        let count = self.tx.count_entrants(id)?;
        if count < FEWEST_ENTRANTS {
            return refuse(TournamentRefusal::TooFew { id, count });
        }
        // Its start opens the next, so a series could otherwise fill the community in a minute.
        if tournament.series.is_some() {
            self.check_room_for_another(tournament.community)?;
        }
        self.work.start_tournament(id)?;
        Ok(Receipt::Begun { tournament: id })
    }
}

impl UnitOfWork<'_> {
    /// The time has come for which an open tournament waited.
    pub fn start_on_time(&mut self, id: TournamentId) -> store::Result<()> {
        let Some(tournament) = self.tx.tournament(id)? else {
            return Ok(());
        };
        if tournament.starts_at.is_none() {
            return self.cancel_tournament(tournament, Cancellation::NeverStarted);
        }
        if self.tx.count_entrants(id)? >= FEWEST_ENTRANTS {
            return self.start_tournament(id);
        }
        self.cancel_tournament(tournament.clone(), Cancellation::TooFew)?;
        let had_enough_entrants = false;
        self.open_next_of_series(&tournament, had_enough_entrants)
    }

    fn start_tournament(&mut self, id: TournamentId) -> store::Result<()> {
        let Some(mut sheet) = self.tx.tournament_sheet(id)? else {
            return Ok(());
        };
        let had_enough_entrants = true;
        self.open_next_of_series(&sheet.tournament, had_enough_entrants)?;
        self.seed(&mut sheet)?;

        let tournament = &mut sheet.tournament;
        tournament.rounds = Some(rounds_to_play(tournament, sheet.entrants.len()));
        tournament.state = TournamentState::Running;
        tournament.started_at = Some(self.now);
        self.tx.save_tournament(tournament)?;
        self.tx.clear_timer(Timer::TournamentStart, id.0)?;
        self.wake_tournament(tournament)
    }

    /// Of two with the same rating, the one who joined first is the higher seed.
    fn seed(&self, sheet: &mut TournamentSheet) -> store::Result<()> {
        let Tournament {
            id,
            community,
            kind,
            ..
        } = sheet.tournament;
        for entrant in &mut sheet.entrants {
            let rating = self.tx.rating(community, kind, entrant.player.id)?;
            entrant.rating = rating.map_or(FIRST_RATING, |rating| rating.value).round() as u32;
        }
        sheet
            .entrants
            .sort_by_key(|entrant| Reverse(entrant.rating));
        for (index, entrant) in sheet.entrants.iter().enumerate() {
            self.tx.seed_entrant(id, entrant, Seed(index))?;
        }
        Ok(())
    }
}

/// Unless its creator chose, a Swiss has one round more than it needs to leave one player unbeaten.
fn rounds_to_play(tournament: &Tournament, entrants: usize) -> u32 {
    match tournament.format {
        TournamentFormat::RoundRobin => 1,
        TournamentFormat::Knockout => knockout::rounds(entrants),
        TournamentFormat::Swiss => {
            let until_all_have_met = entrants.next_multiple_of(2) as u32 - 1;
            let usual = knockout::rounds(entrants) + 1;
            tournament.rounds.unwrap_or(usual).min(until_all_have_met)
        }
    }
}
