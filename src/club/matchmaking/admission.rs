//! Who may start a game, and where.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

const MOST_CHANNELS_NAMED: usize = 10;

impl Session<'_, '_> {
    /// Refuses a place where games cannot, or may not, be played.
    pub fn check_place(&self) -> Step<()> {
        self.check_channel()?;
        self.check_permissions()
    }

    /// Refuses a channel that the community keeps free of games.
    pub(super) fn check_channel(&self) -> Step<()> {
        let here = self.here();
        let settings = self.tx.community_settings(here)?;
        if !settings.allows_games_in(here) {
            let named = settings.channels.into_iter().take(MOST_CHANNELS_NAMED);
            let channels = named
                .map(|channel| Place::new(here.platform, &here.community, channel))
                .collect();
            return refuse(Refusal::WrongChannel { channels });
        }
        Ok(())
    }

    pub fn check_permissions(&self) -> Step<()> {
        let permissions = self.request.missing_permissions.clone();
        if !permissions.is_empty() {
            return refuse(Refusal::MissingPermissions { permissions });
        }
        Ok(())
    }

    /// Refuses a place where others could not join in, or where games cannot be played.
    pub fn check_shared_place(&self) -> Step<()> {
        if self.here().is_private() {
            return refuse(Refusal::NeedsCommunity);
        }
        self.check_place()
    }

    pub fn check_not_barred(&self, player: &Player) -> Step<()> {
        self.check_not_barred_in(self.community, player)
    }

    pub fn check_not_barred_in(&self, community: CommunityId, player: &Player) -> Step<()> {
        let person = player.person.clone();
        if self.tx.is_barred(community, &person)? {
            return refuse(Refusal::Barred { person });
        }
        Ok(())
    }

    /// The pace of a game that others wait for: the one that is wished, or else the community's.
    pub fn timed_pace(&self, wished: Option<Pace>) -> Step<Pace> {
        if wished == Some(Pace::UNTIMED) {
            return refuse(Refusal::NeedsClock);
        }
        let of_community = self.tx.community_settings(self.here())?.pace;
        let usual = of_community.filter(|pace| pace.is_timed());
        Ok(wished.or(usual).unwrap_or(Pace::USUAL))
    }

    /// Refuses a player who is barred here, or who has too many games.
    pub fn check_may_play(&self, player: &Player) -> Step<()> {
        self.check_not_barred(player)?;
        let person = player.person.clone();
        let limit = self.limits.games;
        if self.tx.count_running_games(player.id)? >= limit {
            return refuse(Refusal::TooManyGames { person, limit });
        }
        Ok(())
    }

    pub(super) fn check_may_challenge(&self) -> Step<()> {
        let challenges = self.tx.challenges_of(self.me.id)?;
        let sent = challenges
            .iter()
            .filter(|challenge| challenge.is_from(self.me.id));
        let limit = self.limits.open_challenges;
        if sent.count() >= limit {
            return refuse(Refusal::TooManyChallenges { limit });
        }
        Ok(())
    }

    /// Refuses a challenge that its guest has chosen not to get.
    pub fn check_welcome(&self, guest: &Player) -> Step<()> {
        let is_welcome = match self.tx.preferences(guest.id)?.challengers {
            Challengers::Anyone => true,
            Challengers::Known => self.tx.have_met(guest.id, self.me.id)?,
            Challengers::Nobody => false,
        };
        if !is_welcome {
            return refuse(Refusal::Unwelcome {
                person: guest.person.clone(),
            });
        }
        Ok(())
    }
}
