//! Which tournaments someone can see, which one a command means, and who may control it.

use crate::club::requests::{Session, Step, prefer, refuse};
use crate::model::*;

const FINISHED_LISTED: usize = 5;

impl Session<'_, '_> {
    pub(super) fn list_tournaments(&self) -> Step<Event> {
        let mut listings = Vec::new();
        for tournament in self.visible_tournaments()? {
            listings.push(TournamentListing {
                entrants: self.tx.count_entrants(tournament.id)?,
                has_reader: self.tx.has_entered(tournament.id, self.me.id)?,
                tournament,
            });
        }
        Ok(Event::Tournaments(listings))
    }

    /// Those that are open or running, and then the last few that ended here.
    pub fn visible_tournaments(&self) -> Step<Vec<Tournament>> {
        let here = self.here();
        let live = if here.is_private() {
            self.tx.live_tournaments_of(self.me.id)?
        } else {
            self.tx.live_tournaments(self.community)?
        };
        let ended = self
            .tx
            .last_tournaments_in(self.community, &here.channel, FINISHED_LISTED)?;
        let mut visible = Vec::new();
        for tournament in live.into_iter().chain(ended) {
            if self.may_see_tournament(&tournament)? {
                visible.push(tournament);
            }
        }
        Ok(visible)
    }

    /// Like a game, it is seen in its own channel, and from elsewhere by those who have a part in it.
    fn may_see_tournament(&self, tournament: &Tournament) -> Step<bool> {
        if self.can_watch(&tournament.place) {
            return Ok(true);
        }
        let has_part =
            self.organises(tournament) || self.tx.has_entered(tournament.id, self.me.id)?;
        Ok(has_part && self.can_reach_own(&tournament.place))
    }

    pub(super) fn tournament_meant(
        &self,
        id: Option<TournamentId>,
        action: &TournamentAction,
    ) -> Step<Tournament> {
        match id {
            Some(id) => match self.tx.tournament(id)? {
                Some(tournament) if self.may_see_tournament(&tournament)? => Ok(tournament),
                _ => refuse(TournamentRefusal::NoSuch { id }),
            },
            None => self.only_tournament_for(action),
        }
    }

    /// The only one that the action suits. Where it suits none, the newest lets the answer say why.
    fn only_tournament_for(&self, action: &TournamentAction) -> Step<Tournament> {
        let visible = self.visible_tournaments()?;
        let mut suited = Vec::new();
        for tournament in &visible {
            if self.suits(action, tournament)? {
                suited.push(tournament.clone());
            }
        }
        let mut choices = prefer(suited, |tournament| self.can_watch(&tournament.place));
        if choices.len() > 1 {
            let action = <&str>::from(action).to_owned();
            return refuse(TournamentRefusal::Which { action, choices });
        }
        // Taking a title back needs the tournament's number.
        if choices.is_empty()
            && *action == TournamentAction::Cancel
            && let Some(newest) = visible.first()
        {
            check_not_ended(newest)?;
        }
        let wants_games = matches!(action, TournamentAction::Export(_));
        let others = prefer(visible, |tournament| {
            !wants_games || tournament.started_at.is_some()
        });
        match choices.pop().or(others.into_iter().next()) {
            Some(tournament) => Ok(tournament),
            None => refuse(TournamentRefusal::NoneHere),
        }
    }

    fn suits(&self, action: &TournamentAction, tournament: &Tournament) -> Step<bool> {
        let is_in_my_hands = self.organises(tournament) && !tournament.has_ended();
        Ok(match action {
            TournamentAction::Join => tournament.is_open(),
            TournamentAction::Leave { .. } => {
                !tournament.has_ended() && self.tx.has_entered(tournament.id, self.me.id)?
            }
            TournamentAction::Remove(person) => {
                is_in_my_hands
                    && self
                        .tx
                        .has_entered(tournament.id, self.player(person)?.id)?
            }
            TournamentAction::Add(_) => is_in_my_hands && tournament.is_open(),
            TournamentAction::Start => {
                is_in_my_hands && (tournament.is_open() || tournament.is_lost)
            }
            TournamentAction::Cancel => is_in_my_hands,
            TournamentAction::Standings { .. } | TournamentAction::Export(_) => {
                tournament.is_running()
            }
        })
    }

    fn organises(&self, tournament: &Tournament) -> bool {
        self.manages(tournament) || tournament.creator.id == self.me.id
    }

    pub(super) fn manages(&self, tournament: &Tournament) -> bool {
        self.request.manages && tournament.community == self.community
    }

    /// Refuses anyone but its creator and the community's managers, and a tournament that has ended.
    pub(super) fn check_in_my_hands(&self, tournament: &Tournament) -> Step<()> {
        let id = tournament.id;
        if !self.organises(tournament) {
            return refuse(TournamentRefusal::NotOrganiser { id });
        }
        if !self.request.manages {
            self.check_not_barred_in(tournament.community, &self.me)?;
        }
        check_not_ended(tournament)
    }
}

pub(super) fn check_not_ended(tournament: &Tournament) -> Step<()> {
    if tournament.has_ended() {
        return refuse(TournamentRefusal::Ended { id: tournament.id });
    }
    Ok(())
}

pub(super) fn check_open(tournament: &Tournament) -> Step<()> {
    if tournament.is_running() {
        return refuse(TournamentRefusal::AlreadyStarted { id: tournament.id });
    }
    check_not_ended(tournament)
}
