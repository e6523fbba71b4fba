//! Which mistakes a reader is shown, and each of them in words and as a picture.

use crate::draw::Scene;
use crate::model::{Analysis, GameRecord, Mistake};
use crate::rules::{NotLegal, Side};
use crate::view::compose::addressing::occupant;
use crate::view::compose::{advice, consequence, exercise};
use crate::view::{Phrase, Picture, Text, Words};

/// With the chart, so many fill a sheet.
const MOST_LISTED: usize = 3;

/// A game's analysis, for one reader.
pub struct Review<'a> {
    pub words: Words,
    pub game: &'a GameRecord,
    /// The side that the reader played.
    pub side: Option<Side>,
    pub analysis: &'a Analysis,
    /// The plies of the positions about which the engine says nothing.
    pub withheld: &'a [usize],
}

pub struct ShownMistake {
    pub text: Text,
    /// The position before it, with the move that was played and the better one as arrows.
    pub picture: Picture<Scene>,
    /// The two moves as people read them.
    pub played: String,
    pub better: String,
}

impl Review<'_> {
    /// The reader's own, or else the worst of both sides, in the order of the game.
    pub fn listed_mistakes(&self) -> Vec<&Mistake> {
        let mut listed = Vec::from_iter(&self.analysis.mistakes);
        listed.retain(|mistake| self.side.is_none_or(|side| side == mistake.side));
        listed.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        listed.truncate(MOST_LISTED);
        listed.sort_by_key(|mistake| mistake.ply);
        listed
    }

    /// The number that the move at this ply has in a record of the game.
    pub fn move_number(&self, ply: usize) -> usize {
        let game = self.game;
        let set_up = game.moves.len() - game.plies_of_play();
        let first_mover = if game.plies_of_play().is_multiple_of(2) {
            game.to_move
        } else {
            !game.to_move
        };
        let skipped = usize::from(first_mover != game.kind.start().turn());
        (ply.saturating_sub(set_up) + skipped) / 2 + 1
    }

    pub fn show_mistake(&self, mistake: &Mistake) -> Result<ShownMistake, NotLegal> {
        let Self { words, game, .. } = *self;
        let mut board = game.replay_to(mistake.ply)?;
        let notation = &game.moves[mistake.ply];
        let played = exercise::shown(&*board, notation);
        let better = exercise::shown(&*board, &mistake.better);

        let mut picture = advice::picture(
            words,
            game,
            &*board,
            board.legal_move(&mistake.better).as_ref(),
        );
        picture.drawing.viewer = mistake.side;
        let warning = board.legal_move(notation).map(|info| (mistake.side, info));
        picture.drawing.choices.warnings.extend(warning);

        let [before, after] = mistake.chances.map(percent);
        let fall = words.text(Phrase::TurningPoint {
            move_number: self.move_number(mistake.ply),
            player: &occupant(words, game, mistake.side),
            own: self.side == Some(mistake.side),
            played: &played,
            before,
            after,
        });
        board.play(notation)?;
        let allowed = consequence::explain(words, game.kind, &*board, &mistake.consequence)?;
        let instead = words.text(Phrase::BetterWas {
            better: &better,
            moves: mistake.better_wins_in,
        });
        Ok(ShownMistake {
            text: Text::sentences([fall, allowed, instead]),
            picture,
            played,
            better,
        })
    }
}

/// A share of the point as a whole percentage.
pub fn percent(share: f64) -> f64 {
    (100.0 * share).round()
}
