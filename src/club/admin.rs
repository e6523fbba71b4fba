//! What moderators can do.

use super::session::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    /// The platform's own permission on the command is only a default, so this is what decides.
    pub fn check_manager(&self) -> Step<()> {
        if self.request.manages {
            Ok(())
        } else {
            refuse(Refusal::NotManager)
        }
    }

    pub fn admin(&mut self, ruling: Ruling) -> Step<Receipt> {
        self.check_manager()?;
        Ok(match ruling {
            Ruling::Void(id) => self.void(id)?,
            Ruling::End(id, verdict) => {
                let game = Some(self.game_in_community(id)?)
                    .filter(GameRecord::is_running)
                    .ok_or(Refusal::GameOver { id })?;
                Receipt::Ended {
                    id: self.desk.end(
                        game,
                        verdict.unwrap_or(Verdict::Cancelled),
                        ClubCause::Moderator,
                        None,
                    )?,
                }
            }
            Ruling::Bar(person) => {
                self.tx.set_barred(self.community, &person, true)?;
                for challenge in self.tx.challenges_of(self.player(&person)?.id)? {
                    if challenge.community == self.community {
                        self.desk.close_challenge(challenge, Closing::Expired)?;
                    }
                }
                Receipt::Barred { person }
            }
            Ruling::Unbar(person) => {
                self.tx.set_barred(self.community, &person, false)?;
                Receipt::Unbarred { person }
            }
            Ruling::Rebuild => match self
                .desk
                .rebuild_ratings(self.community, Some(&self.request.place))?
            {
                Some(games) => Receipt::Rebuilt { games },
                None => Receipt::Rebuilding,
            },
        })
    }

    fn game_in_community(&self, id: GameId) -> Step<GameRecord> {
        Ok(self
            .tx
            .game(id)?
            .filter(|game| game.community == self.community)
            .ok_or(Refusal::NoSuchGame { id })?)
    }

    /// Leaves every rating as it would be had the game never been played.
    fn void(&mut self, id: GameId) -> Step<Receipt> {
        let game = self.game_in_community(id)?;
        match &game.outcome {
            None => drop(
                self.desk
                    .end(game, Verdict::Cancelled, ClubCause::Moderator, None)?,
            ),
            Some(outcome)
                if !game.rated || outcome.voided || outcome.verdict == Verdict::Cancelled =>
            {
                return refuse(Refusal::NothingToVoid { id });
            }
            Some(_) => {
                self.tx.void_game(id)?;
                self.tx.set_rating_changes(id, None)?;
                self.desk.rebuild_ratings(self.community, None)?;
                self.desk.announce(&game.place.clone(), Event::Voided(game));
            }
        }
        Ok(Receipt::Voided { id })
    }
}
