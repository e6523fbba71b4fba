//! From a challenge to the first position.

use super::finding::{only, prefer};
use super::session::{Session, Step, refuse};
use super::{Error, UnitOfWork};
use crate::model::*;
use crate::rules::{BySide, Kind, Side, position_key};
use crate::store;

const LIFE: jiff::SignedDuration = days(7);

impl Session<'_, '_> {
    pub fn challenge(&mut self, terms: &Terms, opening: Opening) -> Step<Receipt> {
        let guest = terms
            .opponent
            .as_ref()
            .map(|person| self.player(person))
            .transpose()?;
        let pace = terms
            .pace
            .or(self.tx.house_rules(&self.request.place)?.pace)
            .unwrap_or(Pace::USUAL);
        let challenge = Challenge {
            guest,
            host_side: terms.side,
            rated: terms.rated,
            pace,
            opening,
            ..self.draft(terms.kind)
        };
        self.issue(challenge, terms.level)
    }

    pub fn draft(&self, kind: Kind) -> Challenge {
        Challenge {
            id: GameId(0),
            kind,
            community: self.community,
            place: self.request.place.clone(),
            host: self.me.clone(),
            guest: None,
            host_side: None,
            rated: false,
            rematch_of: None,
            created_at: self.desk.now,
            pace: Pace::UNTIMED,
            opening: Opening::default(),
        }
    }

    /// The computer accepts at once, and plays at `level`.
    fn issue(&mut self, mut challenge: Challenge, level: Option<Level>) -> Step<Receipt> {
        if let Some(computer) = challenge
            .guest
            .clone()
            .filter(|guest| guest.person.is_computer())
        {
            self.check_place()?;
            self.check_room_for_game(&challenge.host)?;
            let board = challenge.opening.replay(challenge.kind)?;
            self.check_opening(challenge.kind, challenge.opening.start.is_some(), &*board)?;
            (challenge.rated, challenge.pace) = (false, Pace::UNTIMED);
            self.tx.add_challenge(&mut challenge)?;
            return Ok(Receipt::Accepted {
                id: self
                    .desk
                    .start(challenge, computer, level.or(Some(Level::default())))?,
            });
        }
        if challenge.invites(self.me.id) {
            return refuse(Refusal::ChallengeSelf);
        }
        if self.request.place.is_private() {
            return refuse(Refusal::NeedsCommunity);
        }
        self.check_place()?;
        let open = self
            .tx
            .challenges_of(self.me.id)?
            .iter()
            .filter(|open| open.host.id == self.me.id)
            .count();
        if open >= self.limits.open_challenges {
            return refuse(Refusal::TooManyChallenges {
                limit: self.limits.open_challenges,
            });
        }
        [&challenge.host]
            .into_iter()
            .chain(&challenge.guest)
            .try_for_each(|player| self.check_room_for_game(player))?;
        if let Some(guest) = &challenge.guest {
            self.check_welcome(guest)?;
        }
        self.tx.add_challenge(&mut challenge)?;
        self.tx.set_timer(
            self.desk.platform,
            Timer::Challenge,
            challenge.id.0,
            later(self.desk.now, LIFE),
        )?;
        self.desk
            .announce(&challenge.place, Event::Challenged(challenge.clone()));
        Ok(Receipt::Challenged { id: challenge.id })
    }

    /// Refuses a place where games cannot, or may not, be played.
    pub fn check_place(&self) -> Step<()> {
        let here = &self.request.place;
        let allowed = self.tx.house_rules(here)?.channels;
        if !allowed.is_empty() && !allowed.contains(&here.channel) {
            let place = |channel| Place {
                channel,
                ..here.without_thread()
            };
            return refuse(Refusal::WrongChannel {
                channels: allowed.into_iter().take(10).map(place).collect(),
            });
        }
        self.check_permissions()
    }

    fn check_welcome(&self, guest: &Player) -> Step<()> {
        let is_welcome = match self.tx.preferences(guest.id)?.challengers {
            Challengers::Anyone => true,
            Challengers::Known => self.tx.have_met(guest.id, self.me.id)?,
            Challengers::Nobody => false,
        };
        if is_welcome {
            Ok(())
        } else {
            refuse(Refusal::Unwelcome {
                person: guest.person.clone(),
            })
        }
    }

    pub fn check_permissions(&self) -> Step<()> {
        match self.request.missing_permissions.clone() {
            permissions if permissions.is_empty() => Ok(()),
            permissions => refuse(Refusal::MissingPermissions { permissions }),
        }
    }

    fn check_room_for_game(&self, player: &Player) -> Step<()> {
        if self.tx.is_barred(self.community, &player.person)? {
            return refuse(Refusal::Barred {
                person: player.person.clone(),
            });
        }
        if self.tx.count_running_games(player.id)? >= self.limits.games {
            return refuse(Refusal::TooManyGames {
                person: player.person.clone(),
                limit: self.limits.games,
            });
        }
        Ok(())
    }

    /// The challenge named, or the only one here that fits best: sent to the player, then open to them.
    fn challenge_to_answer(&self, target: Target) -> Step<Challenge> {
        let me = self.me.id;
        let challenge = match target.id {
            Some(id) => self.challenge_by_id(id)?,
            None => {
                let for_me = |challenge: &Challenge| {
                    challenge.invites(me) || challenge.guest.is_none() && challenge.host.id != me
                };
                let mut here = prefer(prefer(self.challenges_here()?, for_me), |challenge| {
                    challenge.invites(me)
                });
                if !here.iter().any(for_me) {
                    here.truncate(1);
                }
                only(here, |challenge| challenge.listing(me))?.ok_or(Refusal::NoChallenge)?
            }
        };
        match challenge.guest {
            _ if challenge.host.id == me => refuse(Refusal::OwnChallenge { id: challenge.id }),
            Some(guest) if guest.id != me => refuse(Refusal::NotInvited { id: challenge.id }),
            _ => Ok(challenge),
        }
    }

    pub fn accept(&mut self, target: Target) -> Step<Receipt> {
        if self.means_offer(target)? {
            return self.accept_offer(target);
        }
        let challenge = self.challenge_to_answer(target)?;
        if challenge.place == self.request.place {
            self.check_permissions()?;
        }
        let guest = self.tx.player(self.me.id, challenge.community)?;
        [&guest, &challenge.host]
            .into_iter()
            .try_for_each(|player| self.check_room_for_game(player))?;
        Ok(Receipt::Accepted {
            id: self.desk.start(challenge, guest, None)?,
        })
    }

    /// Whether a yes or no is meant for an offer in a game. That comes after a challenge to the player by name, and
    /// before one that is open to anyone.
    fn means_offer(&self, target: Target) -> Step<bool> {
        let offered = |game: &GameRecord| self.offer_to_me(game).is_some();
        let invites_me = |challenge: &Challenge| challenge.invites(self.me.id);
        // A challenge's own button carries turn 0, and must not answer anything else.
        Ok(target.turn.is_none()
            && match target.id {
                Some(id) => self.visible_game(id)?.is_some_and(|game| offered(&game)),
                None => {
                    !self.challenges_here()?.iter().any(invites_me)
                        && self.my_games_here()?.iter().any(offered)
                }
            })
    }

    pub fn decline(&mut self, target: Target) -> Step<Receipt> {
        if self.means_offer(target)? {
            return self.decline_offer(target);
        }
        let challenge = self.challenge_to_answer(target)?;
        if challenge.guest.is_none() {
            return refuse(Refusal::OpenChallenge { id: challenge.id });
        }
        Ok(Receipt::Declined {
            id: self.desk.close_challenge(challenge, Closing::Declined)?,
        })
    }

    /// Withdraws a challenge, or calls off a game before both sides have moved.
    pub fn cancel(&mut self, target: Target) -> Step<Receipt> {
        let me = self.me.id;
        let challenge = match target.id {
            Some(id) if target.turn.is_some() || self.visible_game(id)?.is_none() => {
                Some(self.challenge_by_id(id)?)
            }
            Some(_) => None,
            None => {
                let mine = self
                    .challenges_here()?
                    .into_iter()
                    .filter(|challenge| challenge.host.id == me);
                only(mine.collect(), |challenge| challenge.listing(me))?
            }
        };
        let id = match challenge {
            Some(challenge) if challenge.host.id != me => {
                return refuse(Refusal::NotHost { id: challenge.id });
            }
            Some(challenge) => self.desk.close_challenge(challenge, Closing::Cancelled)?,
            None if target.id.is_none() && self.my_games_here()?.is_empty() => {
                return refuse(Refusal::NothingToCancel);
            }
            None => {
                let (game, side) = self.my_game(target, |game| !game.both_have_moved())?;
                if game.both_have_moved() {
                    return refuse(Refusal::TooLateToCancel { id: game.id });
                }
                self.desk
                    .end(game, Verdict::Cancelled, ClubCause::CalledOff, Some(side))?
            }
        };
        Ok(Receipt::Cancelled { id })
    }

    /// Offers the same game with the sides swapped, or accepts the opponent's offer of it.
    pub fn rematch(&mut self, id: GameId) -> Step<Receipt> {
        let game = self.game_by_id(id)?;
        let side = game
            .side_of(self.me.id)
            .ok_or(Refusal::NotYourGame { id })?;
        if game.is_running() {
            return refuse(Refusal::StillRunning { id });
        }
        if let Some(id) = self.tx.rematch_of(id)? {
            return refuse(Refusal::AlreadyStarted { id });
        }
        match self
            .tx
            .challenges_of(self.me.id)?
            .into_iter()
            .find(|challenge| challenge.rematch_of == Some(id))
        {
            Some(offer) if offer.host.id == self.me.id => {
                refuse(Refusal::RematchOffered { id: offer.id })
            }
            Some(offer) => self.accept(Target {
                id: Some(offer.id),
                turn: None,
            }),
            None => self.issue(
                Challenge {
                    guest: Some(game.players[!side].clone()),
                    host_side: Some(!side),
                    rated: game.rated,
                    pace: game.pace,
                    rematch_of: Some(id),
                    ..self.draft(game.kind)
                },
                game.level,
            ),
        }
    }
}

impl UnitOfWork<'_> {
    pub fn close_challenge(&mut self, challenge: Challenge, why: Closing) -> store::Result<GameId> {
        self.tx.remove_challenge(challenge.id)?;
        self.announce(
            &challenge.place,
            Event::ChallengeClosed {
                challenge: challenge.clone(),
                why,
            },
        );
        Ok(challenge.id)
    }

    fn start(
        &mut self,
        challenge: Challenge,
        guest: Player,
        level: Option<Level>,
    ) -> Result<GameId, Error> {
        let (mut game, mut teach) = (
            GameRecord {
                level,
                ..self.seat(challenge, guest)?
            }
            .with_level_shown(),
            false,
        );
        for player in game
            .players
            .0
            .iter()
            .filter(|player| !player.person.is_computer())
        {
            teach |= !self.tx.has_played(player.id, game.kind)?;
            game.rated &= !self.was_lately_forgotten(&player.person)?;
        }
        self.open_thread(&mut game)?;
        self.add_game(&game)?;
        self.begin_turn(&mut game)?;
        Ok(self.publish(game, News::Started { teach })?)
    }

    pub fn add_game(&self, game: &GameRecord) -> Result<(), Error> {
        self.tx.add_game(game)?;
        let board = game.replay()?;
        if game.start.is_some() && game.is_between_people() {
            self.tx
                .set_start_position(game.id, position_key(game.kind, &*board, 0))?;
        }
        Ok(game
            .moves
            .iter()
            .enumerate()
            .try_for_each(|(ply, notation)| self.add_move(game, &*board, ply, notation))?)
    }

    /// Turns a challenge into its game, which is not yet stored.
    pub fn seat(&self, challenge: Challenge, guest: Player) -> Result<GameRecord, Error> {
        let to_move = challenge.opening.replay(challenge.kind)?.turn();
        let Challenge {
            id,
            kind,
            community,
            place,
            host,
            host_side,
            rated,
            rematch_of,
            pace,
            opening,
            ..
        } = challenge;
        let mut lot = fastrand::Rng::with_seed((self.now.as_second() << 20 ^ id.0) as u64);
        let host_side = host_side.unwrap_or(Side::BOTH[usize::from(lot.bool())]);
        self.tx.remove_challenge(id)?;
        Ok(GameRecord {
            id,
            kind,
            community,
            place,
            players: BySide(if host_side == Side::White {
                [host, guest]
            } else {
                [guest, host]
            }),
            rated,
            start: opening.start,
            moves: opening.moves,
            turn: 0,
            to_move,
            draw_offer: None,
            takeback_offer: None,
            rematch_of,
            started_at: self.now,
            moved_at: self.now,
            outcome: None,
            pace,
            clock: Clock::default(),
            reminded: false,
            hold: None,
            has_own_thread: false,
            level: None,
            offers_made: OffersMade::default(),
        })
    }
}
