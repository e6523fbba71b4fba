//! The level at which the computer plays someone who names none.

use crate::club::requests::{Session, Step};
use crate::model::*;
use crate::rules::Kind;

/// How many of the player's latest games against the computer count.
const GAMES_CONSIDERED: usize = 12;

impl Session<'_, '_> {
    /// It starts at 1. A win raises it above the level that was beaten, and a loss lowers it below
    /// the level that won.
    pub fn fitting_level(&self, kind: Kind) -> Step<Level> {
        let games = self
            .tx
            .last_practice_games(self.me.id, kind, GAMES_CONSIDERED)?;
        let mut fitting = 1;
        for (level, points) in games
            .iter()
            .rev()
            .filter_map(|game| result_of(game, self.me.id))
        {
            fitting = match points {
                1.0 => fitting.max(level + 1),
                0.0 => fitting.min(level - 1),
                _ => fitting.max(level),
            };
            fitting = fitting.clamp(1, Level::HIGHEST);
        }
        Ok(Level::new(fitting).unwrap_or_default())
    }
}

/// The computer's level and the player's points, if the game was a fair test.
fn result_of(game: &GameRecord, player: PlayerId) -> Option<(u32, f64)> {
    let verdict = game.outcome.as_ref()?.verdict;
    if verdict == Verdict::Cancelled || game.start.is_some() || !game.both_have_moved() {
        return None;
    }
    Some((
        game.level()?.number().into(),
        verdict.points(game.side_of(player)?),
    ))
}
