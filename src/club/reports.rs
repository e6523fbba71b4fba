//! Answers that are looked up after their request, since they take more reading the more games
//! there are.

use super::people::DataExport;
use super::{Club, Error, games, ladders, standing, tournaments};
use crate::model::{Event, Report};
use crate::store::Store;

impl Club {
    /// Looks a report up on the club's own connection, for where nobody else is kept waiting.
    pub fn look_up(&mut self, event: &mut Event) -> Result<(), Error> {
        look_up(&mut self.store, event, usize::MAX)
    }
}

/// Turns a report into its answer, and leaves any other event as it is. `largest_file` is in bytes.
pub fn look_up(store: &mut Store, event: &mut Event, largest_file: usize) -> Result<(), Error> {
    let Event::Report(report) = &*event else {
        return Ok(());
    };
    *event = store.read(|tx| match *report {
        Report::Leaderboard(viewpoint, page) => {
            standing::leaderboard(tx, viewpoint, page).map(Event::Leaderboard)
        }
        Report::Profile(viewpoint, ref player, kind, ref context) => {
            standing::profile(tx, viewpoint, player, kind, context.clone()).map(Event::Profile)
        }
        Report::History(viewpoint, page, ref scope) => {
            games::history(tx, viewpoint, page, scope).map(Event::History)
        }
        Report::Ladder(viewpoint, kind, page) => ladders::look_up(tx, viewpoint, kind, page),
        Report::Standings(id, view) => tournaments::standings(tx, id, view),
        Report::TournamentFile(id, file) => tournaments::export(tx, id, file),
        Report::Data {
            platform,
            ref player,
            from,
        } => {
            let export = DataExport {
                tx,
                platform,
                player,
                from,
            };
            export.within(largest_file)
        }
    })?;
    Ok(())
}
