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
    let moves = (first..board.plies()).filter_map(|ply| board.played(ply));
    Text::lines(moves.map(|played| describe(words, game, board, &played)))
}

fn describe(words: Words, game: &GameRecord, board: &dyn Game, played: &Played) -> Text {
    let player = &occupant(words, game, played.side);
    let notation = played.info.shown();
    let phrase = match played.info.action {
        Action::Pass => Phrase::Passed { player },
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
    let captures = matches!(played.info.action, Action::Capture | Action::Promote { .. });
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
