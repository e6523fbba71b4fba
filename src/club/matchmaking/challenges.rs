//! Making a challenge, to a person or to the computer.

use jiff::SignedDuration;

use crate::club::UnitOfWork;
use crate::club::games::{GameTerms, Stakes};
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{BySide, Handicap, Kind, Side};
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
    pub place: Place,
    /// Where the opponent plays, if that is somewhere else.
    pub guest_place: Option<Place>,
}

impl Proposal {
    /// Such a game is unrated. Its proposer receives the handicap, unless they name the other side.
    pub fn at_handicap(self, handicap: &Handicap) -> Step<Proposal> {
        let opening = Opening {
            start: Some(handicap.start.to_owned()),
            moves: Vec::new(),
        };
        let giver = opening.replay(self.kind)?.turn();
        Ok(Proposal {
            side: self.side.or(Some(!giver)),
            rated: false,
            opening,
            ..self
        })
    }
}

impl Session<'_, '_> {
    pub fn challenge(&mut self, terms: &ChallengeTerms, opening: Opening) -> Step<Receipt> {
        let proposal = self.proposal(terms, opening)?;
        match &terms.opponent {
            Some(opponent) if opponent.is_computer() => {
                let level = match terms.level {
                    Some(level) => level,
                    None => self.fitting_level(terms.kind)?,
                };
                self.start_practice(proposal, level)
            }
            Some(opponent) => self.send_challenge(proposal, Some(self.player(opponent)?)),
            None => self.send_challenge(proposal, None),
        }
    }

    pub(super) fn proposal(&self, terms: &ChallengeTerms, opening: Opening) -> Step<Proposal> {
        let community_pace = self.tx.community_settings(self.here())?.pace;
        let proposal = Proposal {
            kind: terms.kind,
            side: terms.side,
            rated: terms.rated,
            pace: terms.pace.or(community_pace).unwrap_or(Pace::USUAL),
            opening,
            rematch_of: None,
            place: self.here().clone(),
            guest_place: None,
        };
        match terms.handicap {
            Some(handicap) => proposal.at_handicap(handicap),
            None => Ok(proposal),
        }
    }

    /// The computer plays at once, unrated and untimed.
    pub(super) fn start_practice(&mut self, proposal: Proposal, level: Level) -> Step<Receipt> {
        let place = self.place_for_practice();
        self.check_channel()?;
        if place.reach != Reach::Answering {
            self.check_permissions()?;
        }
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
            seats: seats_in(&place, my_side, me, Occupant::Computer(level)),
            stakes: Stakes::Casual,
            pace: Pace::UNTIMED,
            opening: proposal.opening,
        })?;
        Ok(Receipt::Accepted { id })
    }

    /// Practice is no news for others. It is played in private answers where the platform has
    /// those, and otherwise in a thread under its command.
    fn place_for_practice(&self) -> Place {
        let here = self.here().clone();
        if here.is_private() {
            here
        } else if here.platform.has_buttons() {
            here.reached_by(Reach::Answering)
        } else if here.platform.answers_are_public() && here.thread.is_none() {
            here.in_thread(self.request.message().cloned())
        } else {
            here
        }
    }

    /// With no guest, it is open to anyone.
    pub(super) fn send_challenge(
        &mut self,
        proposal: Proposal,
        guest: Option<Player>,
    ) -> Step<Receipt> {
        self.check_challenge(&proposal, guest.as_ref())?;
        let challenge = self.open_challenge(proposal, Via::Channel, guest)?;
        let id = challenge.id;
        self.work
            .tell_guest(&challenge, Event::Challenged(challenge.clone()));
        Ok(Receipt::Challenged { id })
    }

    /// Stores a challenge, which waits until it is answered or expires.
    pub(super) fn open_challenge(
        &self,
        proposal: Proposal,
        via: Via,
        guest: Option<Player>,
    ) -> Step<Challenge> {
        let id = self.tx.next_game_id()?;
        let mut challenge = Challenge {
            id,
            kind: proposal.kind,
            via,
            community: self.community,
            place: proposal.place,
            host: self.me.clone(),
            guest,
            guest_place: proposal.guest_place,
            host_side: proposal.side,
            rated: proposal.rated,
            is_over_limit: false,
            rematch_of: proposal.rematch_of,
            created_at: self.work.now,
            pace: proposal.pace,
            opening: proposal.opening,
        };
        self.settle_stakes(&mut challenge)?;
        self.tx.add_challenge(&challenge)?;
        let expiry = later(self.work.now, CHALLENGE_LIFE);
        self.tx
            .set_timer(self.platform(), Timer::Challenge, id.0, expiry)?;
        Ok(challenge)
    }

    /// A challenge that would not lead to a rated game says so before it is accepted.
    fn settle_stakes(&self, challenge: &mut Challenge) -> store::Result<()> {
        let mut has_forgotten_player = false;
        for player in challenge.players() {
            let platform = challenge.place_of(player.id).platform;
            has_forgotten_player |= self.work.was_lately_forgotten(platform, &player.person)?;
        }
        challenge.rated &= !has_forgotten_player;
        if challenge.rated
            && let Some(guest) = &challenge.guest
        {
            let pair = Pair {
                community: self.rated_in(challenge)?,
                kind: challenge.kind,
                players: [challenge.host.id, guest.id],
            };
            let open_challenges = self.count_rated_challenges(&pair)?;
            challenge.is_over_limit = !self.work.has_room_for_rated_game(&pair, open_challenges)?;
        }
        Ok(())
    }

    fn count_rated_challenges(&self, pair: &Pair) -> store::Result<usize> {
        let [one, other] = pair.players;
        let mut count = 0;
        for challenge in self.tx.challenges_of(one)? {
            let is_rated = challenge.rated && !challenge.is_over_limit;
            let is_alike = challenge.is_between(one, other) && challenge.kind == pair.kind;
            if is_rated && is_alike && self.rated_in(&challenge)? == pair.community {
                count += 1;
            }
        }
        Ok(count)
    }

    fn rated_in(&self, challenge: &Challenge) -> store::Result<CommunityId> {
        self.work
            .community_for(&challenge.place, challenge.place_of_guest())
    }

    fn check_challenge(&self, proposal: &Proposal, guest: Option<&Player>) -> Step<()> {
        if guest.is_some_and(|guest| guest.id == self.me.id) {
            return refuse(Refusal::ChallengeSelf);
        }
        let guests_community = match &proposal.guest_place {
            Some(theirs) => {
                self.check_place()?;
                self.check_may_link(&proposal.place, theirs)?;
                self.tx.community_of(theirs)?
            }
            None => {
                self.check_public_place()?;
                self.community
            }
        };
        self.check_may_challenge()?;
        self.check_may_play(&self.me)?;
        if let Some(guest) = guest {
            self.check_not_blocked_by_me(guest)?;
            self.check_welcome(guest, guests_community)?;
            self.check_may_play_in(guests_community, guest)?;
        }
        Ok(())
    }
}

impl UnitOfWork<'_> {
    pub fn close_challenge(&mut self, challenge: Challenge, why: Closing) -> store::Result<GameId> {
        self.tx.remove_challenge(challenge.id)?;
        let news = Event::ChallengeClosed {
            challenge: challenge.clone(),
            why,
        };
        if challenge.guest_place.is_some() {
            self.tell_guest(&challenge, news.clone());
            self.tell_player(&challenge.host, &challenge.place, news);
        } else if challenge.via == Via::Channel {
            self.announce(&challenge.place, news);
        } else if why == Closing::Expired {
            // Nobody was told of it, so its end is news only if its host did not bring it about.
            self.tell_player(&challenge.host, &challenge.place, news);
        }
        Ok(challenge.id)
    }

    /// Withdraws a player's own challenge, or declines one to them.
    pub fn back_out_of(&mut self, challenge: Challenge, player: PlayerId) -> store::Result<GameId> {
        let why = if challenge.is_from(player) {
            Closing::Cancelled
        } else {
            Closing::Declined
        };
        self.close_challenge(challenge, why)
    }

    fn tell_guest(&mut self, challenge: &Challenge, news: Event) {
        match (&challenge.guest, &challenge.guest_place) {
            (Some(guest), Some(place)) => self.tell_player(guest, place, news),
            _ => self.announce(&challenge.place, news),
        }
    }
}

/// Two seats in one place.
pub fn seats_in(place: &Place, host_side: Side, host: Occupant, guest: Occupant) -> BySide<Seat> {
    let seat = |occupant| Seat::new(occupant, place.clone());
    BySide::seen_from(host_side, seat(host), seat(guest))
}
