//! Tournaments, which run themselves.
//!
//! Requests and the ends of games only write down what has happened, and wake the tournament. Its
//! timer then does the next few milliseconds of work, in `progress`. Each step is a transaction
//! that starts from the rows, so a stop at any moment neither repeats one nor loses one.

mod creation;
mod ending;
mod entries;
mod finding;
mod places;
mod progress;
mod reports;
mod results;
mod rounds;
mod start;
mod swiss;

use jiff::SignedDuration;
pub use places::section_announced;
pub use reports::{export, standings};
pub use results::game_ended;
pub use swiss::UnpairedRound;

use super::UnitOfWork;
use super::requests::{Session, Step};
use crate::model::*;
use crate::store;

impl Session<'_, '_> {
    pub fn tournament(&mut self, command: TournamentCommand) -> Step<Event> {
        match command {
            TournamentCommand::Create(terms) => self.create_tournament(terms).map(Event::Done),
            TournamentCommand::List => self.list_tournaments(),
            TournamentCommand::Act(id, action) => {
                let tournament = self.tournament_meant(id, &action)?;
                self.act_on(tournament, action)
            }
        }
    }

    fn act_on(&mut self, tournament: Tournament, action: TournamentAction) -> Step<Event> {
        use Event::Done;
        Ok(match action {
            TournamentAction::Join => Done(self.enter(&tournament, self.me.clone())?),
            TournamentAction::Leave { confirmed } => self.leave(tournament, confirmed)?,
            TournamentAction::Add(person) => Done(self.add_entrant(&tournament, person)?),
            TournamentAction::Remove(person) => Done(self.remove_entrant(&tournament, person)?),
            TournamentAction::Start => Done(self.start_by_hand(tournament)?),
            TournamentAction::Cancel => Done(self.cancel_by_hand(tournament)?),
            TournamentAction::Standings { page } => self.standings(&tournament, page),
            TournamentAction::Export(file) => self.export_tournament(&tournament, file)?,
        })
    }
}

impl UnitOfWork<'_> {
    /// Has the tournament look at once for something to do.
    fn wake_tournament(&self, tournament: &Tournament) -> store::Result<()> {
        self.set_tournament_timer(tournament, Timer::Tournament, SignedDuration::ZERO)
    }

    fn set_tournament_timer(
        &self,
        tournament: &Tournament,
        timer: Timer,
        wait: SignedDuration,
    ) -> store::Result<()> {
        let platform = tournament.place.platform;
        let due = later(self.time_on(platform)?, wait);
        self.tx.set_timer(platform, timer, tournament.id.0, due)
    }

    /// News for a lost place is dropped.
    fn announce_in_tournament(&mut self, tournament: &Tournament, news: TournamentNews) {
        if !tournament.is_lost {
            self.announce(&tournament.place, news_of(tournament, news));
        }
    }
}

fn news_of(tournament: &Tournament, news: TournamentNews) -> Event {
    Event::Tournament(Box::new(tournament.clone()), news)
}
