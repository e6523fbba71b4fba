//! Hints and reviews. The club only allows them: the coach works them out afterwards.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::Side;
use crate::text::spelling::fold;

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

    pub fn review(&self, target: Target, page: ReviewPage) -> Step<Event> {
        let (game, withheld) = self.game_to_review(target)?;
        if let ReviewPage::Move(number) = page {
            check_move_number(&game, "step", number)?;
        }
        Ok(Event::Review {
            side: self.own_side(&game),
            game,
            withheld,
            page,
            analysis: None,
        })
    }

    pub fn retry(&self, target: Target, number: u32) -> Step<Event> {
        let game = self.check_may_retry(target, number)?;
        let source = Source::Retry {
            game: game.id,
            number,
        };
        self.show_puzzle(Exercise::new(game.kind, source), Stage::Asking(None))
    }

    /// Gives the game, if it may be reviewed and has such a move.
    pub(super) fn check_may_retry(&self, target: Target, number: u32) -> Step<GameRecord> {
        let (game, _) = self.game_to_review(target)?;
        check_move_number(&game, "retry", number)?;
        Ok(game)
    }

    /// The game, and the plies of the positions that the engine must say nothing about.
    fn game_to_review(&self, target: Target) -> Step<(GameRecord, Vec<usize>)> {
        let game = self.game_to_look_back_on(target)?;
        if game.is_running() {
            return refuse(Refusal::StillRunning { id: game.id });
        }
        if !game.both_have_moved() {
            return refuse(Refusal::NothingToReview { id: game.id });
        }
        let withheld = self.check_not_live(game.kind, &line_of(&game))?;
        Ok((game, withheld))
    }

    /// Whoever imports a game has both seats, so there only a name can tell their side.
    fn own_side(&self, game: &GameRecord) -> Option<Side> {
        if !game.is_imported() {
            return game.side_of(self.me.id).or(game.crowd_side());
        }
        let has_my_name =
            |&side: &Side| fold(&game.person(side).name) == fold(&self.me.person.name);
        Side::BOTH.into_iter().find(has_my_name)
    }
}

fn check_move_number(game: &GameRecord, option: &str, number: u32) -> Step<()> {
    let most = game.moves.len() as u32;
    if !(1..=most).contains(&number) {
        let option = option.to_owned();
        return refuse(Refusal::OutOfRange { option, most });
    }
    Ok(())
}

fn line_of(game: &GameRecord) -> Opening {
    Opening {
        start: game.start.clone(),
        moves: game.moves.clone(),
    }
}
