//! Hints and reviews. The club only allows them: the coach works them out afterwards.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    pub fn hint(&self, mut target: Target) -> Step<Event> {
        if target.id.is_none() {
            let mut games = self.my_games_here()?;
            if games.len() > 1 {
                games.retain(GameRecord::is_practice);
            }
            let only = self.only_game(games)?.ok_or(Refusal::HintOnlyInPractice)?;
            target.id = Some(only.id);
        }
        let (game, _) = self.my_game(target)?;
        if !game.is_practice() {
            return refuse(Refusal::HintOnlyInPractice);
        }
        let game = self.game_on_my_turn(target)?;
        self.check_not_live(game.kind, &line_of(&game))?;
        Ok(Event::Hint { game, best: None })
    }

    pub fn review(&self, target: Target, point: Option<u32>) -> Step<Event> {
        let game = self.game_to_look_back_on(target)?;
        if game.is_running() {
            return refuse(Refusal::StillRunning { id: game.id });
        }
        if !game.both_have_moved() {
            return refuse(Refusal::NothingToReview { id: game.id });
        }
        let withheld = self.check_not_live(game.kind, &line_of(&game))?;
        Ok(Event::Review {
            game,
            withheld,
            point,
            analysis: None,
        })
    }
}

fn line_of(game: &GameRecord) -> Opening {
    Opening {
        start: game.start.clone(),
        moves: game.moves.clone(),
    }
}
