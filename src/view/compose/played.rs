//! Moves that were played, in words.

use super::addressing::occupant;
use crate::model::GameRecord;
use crate::rules::{Action, Game, Played, Reason, Tally};
use crate::view::{Phrase, Text, Words};

/// Two players' conditional moves can chain for longer than a message holds.
const MOST_PLIES_TOLD: usize = 6;

/// A line for each of the last `plies` moves.
pub fn last_moves(words: Words, game: &GameRecord, board: &dyn Game, plies: usize) -> Text {
    let first = board.plies().saturating_sub(plies.min(MOST_PLIES_TOLD));
    let told = (first..board.plies()).filter(|&ply| !board.is_formality(ply));
    let moves: Vec<Played> = told.filter_map(|ply| board.played(ply)).collect();
    let lines = Text::lines(
        moves
            .iter()
            .map(|played| describe(words, game, board, played)),
    );
    Text::sentences([lines, check(words, board, moves.last())])
}

/// Says that the last move gave check, unless its notation has.
fn check(words: Words, board: &dyn Game, last: Option<&Played>) -> Text {
    let is_unmarked = |Played { info, .. }: &Played| {
        info.action == Action::Promotion || !info.shown().ends_with('+')
    };
    let is_open = board.ending().is_none() && board.warning() != Some(Reason::Bikjang);
    if is_open && last.is_some_and(is_unmarked) && board.diagram().alert.is_some() {
        return words.text(Phrase::Check);
    }
    Text::default()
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
