//! The same game again, with the sides swapped.

use super::challenges::Proposal;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    /// Offers a rematch, or accepts the opponent's offer of it.
    pub fn rematch(&mut self, id: GameId) -> Step<Receipt> {
        let game = self.game_by_id(id)?;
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

        let proposal = Proposal {
            kind: game.kind,
            side: Some(!side),
            rated: game.rated,
            pace: game.pace,
            opening: Opening::default(),
            rematch_of: Some(id),
        };
        match &game.seats[!side].occupant {
            Occupant::Person(opponent) => self.send_challenge(proposal, Some(opponent.clone())),
            Occupant::Computer(level) => self.start_practice(proposal, *level),
            Occupant::Crowd => self.send_challenge(proposal, None),
        }
    }
}
