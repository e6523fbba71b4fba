//! Ladders. A player joins at the bottom, challenges a few places up, and takes the place of
//! whomever they beat.

mod challenges;
mod climbing;
mod membership;
mod pages;

pub use climbing::game_ended;
pub use pages::look_up;

use super::requests::{Session, Step};
use crate::model::*;
use crate::rules::Kind;
use crate::store::{self, Tx};

impl Session<'_, '_> {
    pub fn ladder(&mut self, command: LadderCommand) -> Step<Event> {
        let receipt = match command {
            LadderCommand::Show(kind, page) => {
                return Ok(Event::Report(Report::Ladder(self.viewpoint(), kind, page)));
            }
            LadderCommand::Join(kind) => self.join_ladder(self.ladder_of(kind))?,
            LadderCommand::Leave(kind) => self.leave_ladder(self.ladder_of(kind))?,
            LadderCommand::Challenge(kind, opponent) => {
                self.challenge_on_ladder(self.ladder_of(kind), opponent)?
            }
        };
        Ok(Event::Done(receipt))
    }

    fn ladder_of(&self, kind: Kind) -> Ladder {
        Ladder {
            community: self.community,
            kind,
        }
    }
}

/// A player's running games on a ladder.
fn games_on(tx: &Tx, ladder: Ladder, player: PlayerId) -> store::Result<Vec<GameRecord>> {
    let mut games = tx.running_games_of(player)?;
    games.retain(|game| ladder_played_on(game) == Some(ladder));
    Ok(games)
}

fn ladder_played_on(game: &GameRecord) -> Option<Ladder> {
    let ladder = Ladder {
        community: game.community,
        kind: game.kind,
    };
    matches!(game.origin, Origin::Ladder { .. }).then_some(ladder)
}
