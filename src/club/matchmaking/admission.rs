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
        let allowed = self.tx.community_settings(here)?.channels;
        if !allowed.is_empty() && !allowed.contains(&here.channel) {
            let named = allowed.into_iter().take(MOST_CHANNELS_NAMED);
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

    /// Refuses a player who is barred here, or who has too many games.
    pub(super) fn check_may_play(&self, player: &Player) -> Step<()> {
        let person = player.person.clone();
        if self.tx.is_barred(self.community, &person)? {
            return refuse(Refusal::Barred { person });
        }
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
    pub(super) fn check_welcome(&self, guest: &Player) -> Step<()> {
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
