//! Opening a tournament: at someone's wish, or as the next of a series.

use jiff::{SignedDuration, Timestamp};

use crate::club::UnitOfWork;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::store;

/// Of those that are open or running.
const MOST_IN_A_COMMUNITY: usize = 25;
/// For anyone but a manager, so that one member cannot take all the room.
const MOST_BY_ONE_CREATOR: usize = 3;
const MOST_DAYS_AHEAD: i64 = 90;
/// How long a tournament waits to be started by hand.
const LONGEST_OPEN: SignedDuration = days(30);
/// A series ends once so many in a row have had too few entrants.
const MOST_MISSES: u32 = 3;

impl Session<'_, '_> {
    pub(super) fn create_tournament(&mut self, terms: TournamentTerms) -> Step<Receipt> {
        self.check_may_create()?;
        let zone = self.tx.preferences(self.me.id)?.zone;
        let starts_at = terms
            .starts
            .map(|start| self.start_moment(start, &zone))
            .transpose()?;
        let series = terms.repeat.map(|repeat| Series {
            repeat,
            zone,
            first_start: starts_at,
            misses: 0,
        });
        let tournament = Tournament {
            id: self.tx.next_tournament_id()?,
            community: self.community,
            place: self.here().clone(),
            creator: self.me.clone(),
            name: terms.name,
            kind: terms.kind,
            format: terms.format,
            pace: self.timed_pace(terms.pace)?,
            rounds: terms.rounds,
            starts_at,
            series,
            state: TournamentState::Open,
            round: 0,
            is_unpaired: false,
            is_lost: false,
            started_at: None,
            ended_at: None,
        };
        self.work.open_tournament(&tournament)?;
        Ok(Receipt::Created {
            tournament: tournament.id,
        })
    }

    fn check_may_create(&self) -> Step<()> {
        self.check_shared_place()?;
        self.check_not_barred(&self.me)?;
        let organisers = self.tx.community_settings(self.here())?.organisers;
        if organisers == Organisers::Managers && !self.request.manages {
            return refuse(TournamentRefusal::OnlyManagers);
        }
        self.check_room_for_another(self.community)
    }

    pub(super) fn check_room_for_another(&self, community: CommunityId) -> Step<()> {
        let live = self.tx.live_tournaments(community)?;
        if live.len() >= MOST_IN_A_COMMUNITY {
            let limit = MOST_IN_A_COMMUNITY;
            return refuse(TournamentRefusal::TooManyHere { limit });
        }
        let own = live
            .iter()
            .filter(|tournament| tournament.creator.id == self.me.id);
        if own.count() >= MOST_BY_ONE_CREATOR && !self.request.manages {
            let limit = MOST_BY_ONE_CREATOR;
            return refuse(TournamentRefusal::TooManyOwn { limit });
        }
        Ok(())
    }

    fn start_moment(&self, start: StartTime, zone: &Zone) -> Step<Timestamp> {
        let now = self.work.now;
        let latest = later(now, days(MOST_DAYS_AHEAD));
        match start.moment(now, zone) {
            Some(moment) if now < moment && moment <= latest => Ok(moment),
            _ => refuse(TournamentRefusal::StartOutOfRange {
                days: MOST_DAYS_AHEAD,
            }),
        }
    }
}

impl UnitOfWork<'_> {
    fn open_tournament(&mut self, tournament: &Tournament) -> store::Result<()> {
        self.tx.save_tournament(tournament)?;
        let wait = match tournament.starts_at {
            Some(start) => start.duration_since(self.now),
            None => LONGEST_OPEN,
        };
        self.set_tournament_timer(tournament, Timer::TournamentStart, wait)?;
        self.announce_in_tournament(tournament, TournamentNews::Opened);
        Ok(())
    }

    /// Entries for the next of a series open when this one's close. It must still be as it was opened.
    pub(super) fn open_next_of_series(
        &mut self,
        tournament: &Tournament,
        had_enough_entrants: bool,
    ) -> store::Result<()> {
        let Some(mut series) = tournament.series.clone() else {
            return Ok(());
        };
        series.first_start.get_or_insert(self.now);
        series.misses = if had_enough_entrants {
            0
        } else {
            series.misses + 1
        };
        let this_start = tournament.starts_at.unwrap_or(self.now).max(self.now);
        let starts_at = series.start_after(this_start);
        let settings = self.tx.community_settings_of(tournament.community)?;
        if series.misses >= MOST_MISSES
            || starts_at.is_none()
            || !settings.allows_games_in(&tournament.place)
        {
            return Ok(());
        }
        self.open_tournament(&Tournament {
            id: self.tx.next_tournament_id()?,
            starts_at,
            series: Some(series),
            ..tournament.clone()
        })
    }
}
