//! Moves that were played, in words.

use super::addressing::occupant;
use crate::model::GameRecord;
use crate::rules::{Action, Game, Played, Tally};
use crate::view::{Phrase, Text, Words};

/// Two players' conditional moves can chain for longer than a message holds.
const MOST_PLIES_TOLD: usize = 6;

/// A line for each of the last `plies` moves.
pub fn last_moves(words: Words, game: &GameRecord, board: &dyn Game, plies: usize) -> Text {
    let first = board.plies().saturating_sub(plies.min(MOST_PLIES_TOLD));
    let told = (first..board.plies()).filter_map(|ply| {
        let played = board.played(ply)?;
        // A pass that only hands the turn on after a set-up is no news.
        let is_formality = !played.was_chosen && ply < board.set_up_plies();
        (!is_formality).then(|| describe(words, game, board, &played))
    });
    Text::lines(told)
}

fn describe(words: Words, game: &GameRecord, board: &dyn Game, played: &Played) -> Text {
    let player = &occupant(words, game, played.side);
    let notation = played.info.shown();
    let phrase = match played.info.action {
        Action::Pass if played.was_chosen => Phrase::ChoseToPass { player },
        Action::Pass => Phrase::Passed { player },
        Action::SetUp { formation } => Phrase::SetUp {
            player,
            notation,
            formation,
        },
        _ => Phrase::Played { player, notation },
    };
    Text::sentences([words.text(phrase), removals(words, board, played)])
}

/// What a move took off the board.
pub fn removals(words: Words, board: &dyn Game, played: &Played) -> Text {
    let Some((_, first_piece)) = played.removed.first() else {
        return Text::default();
    };
    // A move that removes the player's own piece has named that one already.
    let named_by_move = match played.info.action {
        Action::Remove => played.info.from(),
        _ => None,
    };
    let diagram = board.diagram();
    let squares: &Vec<String> = &played
        .removed
        .iter()
        .filter(|(square, _)| Some(*square) != named_by_move)
        .map(|(square, _)| diagram.name(*square))
        .collect();
    if squares.is_empty() {
        return Text::default();
    }

    let scores = matches!(diagram.tally[played.side], Tally::Score { .. });
    let captures = matches!(
        played.info.action,
        Action::Capture | Action::Promote { .. } | Action::Promotion
    );
    if scores {
        let side = board.side_name(first_piece.side);
        words.text(Phrase::Scored { squares, side })
    } else if captures {
        words.text(Phrase::Captured { squares })
    } else {
        let count = squares.len();
        words.text(Phrase::Decayed { squares, count })
    }
}
