//! Which of a player's games a typed move is for.

use super::finding::check_turn;
use super::session::{Session, Step};
use crate::model::*;
use crate::rules::Illegal;

impl Session<'_, '_> {
    /// The game that a typed move is for. Of several, it is those in which the move makes the most
    /// sense.
    pub fn game_for_move(&self, target: Target, typed: &str) -> Step<GameRecord> {
        if target.id.is_some() {
            return self.game_on_my_turn(target);
        }
        let mut games = self.my_games_here()?;
        if games.len() > 1 {
            let language = self.language()?;
            let mut fits = Vec::new();
            for game in games {
                fits.push((Fit::of(typed, language, &game, self.me.id)?, game));
            }
            let best = fits.iter().map(|(fit, _)| *fit).min();
            fits.retain(|(fit, _)| Some(*fit) == best);
            games = fits.into_iter().map(|(_, game)| game).collect();
            // Where the move cannot be played anyway, a question would only lead to a refusal.
            if best > Some(Fit::BreaksRule) {
                games.truncate(1);
            }
        }
        match self.only_game(games)? {
            Some(game) => {
                let (game, side) = self.check_mine(game, target)?;
                check_turn(game, side)
            }
            None => self.game_on_my_turn(target),
        }
    }
}

/// How well a typed move suits a game, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Legal,
    /// It names a piece of the player's, which cannot move so.
    BreaksRule,
    /// It is in the game's notation, but the opponent is to move.
    TooEarly,
    NamesNoPiece,
    Unreadable,
    UnreadableAndTooEarly,
}

impl Fit {
    fn of(typed: &str, language: Language, game: &GameRecord, player: PlayerId) -> Step<Fit> {
        if !game.waits_for(player) {
            let is_readable = game.kind.could_be_move(typed, language.code());
            return Ok(if is_readable {
                Fit::TooEarly
            } else {
                Fit::UnreadableAndTooEarly
            });
        }
        Ok(match game.replay()?.read_in(typed, language.code()) {
            Ok(_) => Fit::Legal,
            Err(Illegal::Unreadable { .. }) => Fit::Unreadable,
            Err(Illegal::Empty { .. } | Illegal::NotYours { .. } | Illegal::OffBoard { .. }) => {
                Fit::NamesNoPiece
            }
            Err(_) => Fit::BreaksRule,
        })
    }
}
