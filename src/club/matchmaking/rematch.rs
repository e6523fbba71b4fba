//! The same game again, with the sides swapped.

use super::challenges::Proposal;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    /// Offers a rematch, or accepts the opponent's offer of it.
    pub fn rematch(&mut self, target: Target) -> Step<Receipt> {
        let game = self.game_to_play_again(target)?;
        let id = game.id;
        let side = game
            .side_of(self.me.id)
            .ok_or(Refusal::NotYourGame { id })?;
        if game.is_running() {
            return refuse(Refusal::StillRunning { id });
        }
        if let Some(rematch) = self.tx.rematch_of(id)? {
            return refuse(Refusal::AlreadyStarted { id: rematch });
        }

        let challenges = self.tx.challenges_of(self.me.id)?;
        if let Some(offered) = challenges
            .iter()
            .find(|challenge| challenge.rematch_of == Some(id))
        {
            if offered.is_from(self.me.id) {
                return refuse(Refusal::RematchOffered { id: offered.id });
            }
            return self.accept(Target::game(offered.id));
        }

        // A game's own thread is named for that game, so the next one starts from the channel.
        let mut place = self.here().clone();
        if game.has_own_thread && game.is_played_in(&place) {
            place = place.without_thread();
        }
        // An opponent who plays elsewhere hears of it there.
        let theirs = game.place_of(!side);
        let has_left_community = !place.is_private() && !place.same_community(theirs);
        let is_apart = game.is_global || game.is_between_strangers() || has_left_community;
        let guest_place = (is_apart && *theirs != place).then(|| theirs.clone());
        let mut proposal = Proposal {
            kind: game.kind,
            side: Some(!side),
            rated: game.rated || game.is_over_limit,
            pace: game.pace,
            opening: Opening::default(),
            rematch_of: Some(id),
            place,
            guest_place,
        };
        // The stronger player goes on giving the handicap.
        if let Some(handicap) = game.handicap() {
            proposal.side = Some(side);
            proposal = proposal.at_handicap(handicap)?;
        }
        match &game.seats[!side].occupant {
            Occupant::Person(opponent) => self.send_challenge(proposal, Some(opponent.clone())),
            Occupant::Computer(level) => self.start_practice(proposal, *level),
            Occupant::Crowd => self.send_challenge(proposal, None),
        }
    }

    /// The game that is named, or else the player's last here. Failing that, a running one lets the
    /// refusal say why.
    fn game_to_play_again(&self, target: Target) -> Step<GameRecord> {
        if let Some(id) = target.id {
            return self.game_by_id(id);
        }
        match self.last_game_here(Some(self.me.id))? {
            Some(game) if !game.is_imported() => Ok(game),
            _ => Ok(self.my_games_here()?.pop().ok_or(Refusal::NoGame)?),
        }
    }
}
