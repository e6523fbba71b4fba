//! Making a challenge, to a person or to the computer.

use jiff::SignedDuration;

use crate::club::UnitOfWork;
use crate::club::games::GameTerms;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{BySide, Kind, Side};
use crate::store;

const CHALLENGE_LIFE: SignedDuration = days(7);

/// A game as the player proposes it, to whichever opponent.
pub struct Proposal {
    pub kind: Kind,
    /// The proposer's own. `None` is drawn by lot.
    pub side: Option<Side>,
    pub rated: bool,
    pub pace: Pace,
    pub opening: Opening,
    pub rematch_of: Option<GameId>,
}

impl Session<'_, '_> {
    pub fn challenge(&mut self, terms: &ChallengeTerms, opening: Opening) -> Step<Receipt> {
        let community_pace = self.tx.community_settings(self.here())?.pace;
        let proposal = Proposal {
            kind: terms.kind,
            side: terms.side,
            rated: terms.rated,
            pace: terms.pace.or(community_pace).unwrap_or(Pace::USUAL),
            opening,
            rematch_of: None,
        };
        match &terms.opponent {
            Some(opponent) if opponent.is_computer() => {
                self.start_practice(proposal, terms.level.unwrap_or_default())
            }
            Some(opponent) => self.send_challenge(proposal, Some(self.player(opponent)?)),
            None => self.send_challenge(proposal, None),
        }
    }

    /// The computer plays at once, unrated and untimed.
    pub(super) fn start_practice(&mut self, proposal: Proposal, level: Level) -> Step<Receipt> {
        self.check_place()?;
        self.check_may_play(&self.me)?;
        self.check_opening_not_live(proposal.kind, &proposal.opening)?;
        let id = self.tx.next_game_id()?;
        let my_side = proposal.side.unwrap_or_else(|| self.work.side_by_lot(id));
        let me = Occupant::Person(self.me.clone());
        self.work.start_game(GameTerms {
            id,
            kind: proposal.kind,
            origin: proposal
                .rematch_of
                .map_or(Origin::Practice, Origin::Rematch),
            seats: seats_in(self.here(), my_side, me, Occupant::Computer(level)),
            rated: false,
            pace: Pace::UNTIMED,
            opening: proposal.opening,
        })?;
        Ok(Receipt::Accepted { id })
    }

    /// With no guest, it is open to anyone.
    pub(super) fn send_challenge(
        &mut self,
        proposal: Proposal,
        guest: Option<Player>,
    ) -> Step<Receipt> {
        self.check_challenge(guest.as_ref())?;
        let id = self.tx.next_game_id()?;
        let challenge = Challenge {
            id,
            kind: proposal.kind,
            community: self.community,
            place: self.here().clone(),
            host: self.me.clone(),
            guest,
            host_side: proposal.side,
            rated: proposal.rated,
            rematch_of: proposal.rematch_of,
            created_at: self.work.now,
            pace: proposal.pace,
            opening: proposal.opening,
        };
        self.tx.add_challenge(&challenge)?;
        let expiry = later(self.work.now, CHALLENGE_LIFE);
        self.tx
            .set_timer(self.platform(), Timer::Challenge, id.0, expiry)?;
        self.work
            .announce(self.here(), Event::Challenged(challenge));
        Ok(Receipt::Challenged { id })
    }

    fn check_challenge(&self, guest: Option<&Player>) -> Step<()> {
        if guest.is_some_and(|guest| guest.id == self.me.id) {
            return refuse(Refusal::ChallengeSelf);
        }
        if self.here().is_private() {
            return refuse(Refusal::NeedsCommunity);
        }
        self.check_place()?;
        self.check_may_challenge()?;
        self.check_may_play(&self.me)?;
        if let Some(guest) = guest {
            self.check_may_play(guest)?;
            self.check_welcome(guest)?;
        }
        Ok(())
    }
}

impl UnitOfWork<'_> {
    pub fn close_challenge(&mut self, challenge: Challenge, why: Closing) -> store::Result<GameId> {
        let id = challenge.id;
        let place = challenge.place.clone();
        self.tx.remove_challenge(id)?;
        self.announce(&place, Event::ChallengeClosed { challenge, why });
        Ok(id)
    }
}

/// Two seats in one place.
pub fn seats_in(place: &Place, host_side: Side, host: Occupant, guest: Occupant) -> BySide<Seat> {
    let occupants = match host_side {
        Side::White => [host, guest],
        Side::Black => [guest, host],
    };
    BySide(occupants.map(|occupant| Seat::new(occupant, place.clone())))
}
