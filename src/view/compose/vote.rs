//! A crowd's turn: the call to vote, and the tally in words and as arrows.

use crate::model::{GameRecord, VoteCount};
use crate::rules::{Game, MoveInfo};
use crate::view::{Phrase, Text, Words};

/// More arrows could not be told apart on a phone.
const MOST_ARROWS: usize = 5;
const MOST_NAMED: usize = 10;

pub fn call_to_vote(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    let side = board.side_name(game.to_move);
    let mut lines = vec![words.text(Phrase::VoteCall { side })];
    if !game.both_have_moved() {
        lines.push(words.text(Phrase::VoteRules));
    }
    Text::lines(lines)
}

/// Nothing until there is a vote.
pub fn tally(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    let leaders = leaders(game, board, MOST_NAMED);
    if leaders.is_empty() {
        return Text::default();
    }
    let entry = |(count, info): &(u32, MoveInfo)| {
        words.text(Phrase::VoteCount {
            notation: info.shown(),
            count: *count,
        })
    };
    words.text(Phrase::VoteTally {
        moves: Text::join(leaders.iter().map(entry), ", "),
        others: game.tally.len() - leaders.len(),
        tied: matches!(&game.tally[..], [first, second, ..] if first.votes == second.votes),
    })
}

pub fn arrows(game: &GameRecord, board: &dyn Game) -> Vec<(u32, MoveInfo)> {
    leaders(game, board, MOST_ARROWS)
}

/// The moves with the most votes, each after its count.
fn leaders(game: &GameRecord, board: &dyn Game, most: usize) -> Vec<(u32, MoveInfo)> {
    let with_move = |count: &VoteCount| Some((count.votes, board.legal_move(&count.notation)?));
    game.tally.iter().take(most).filter_map(with_move).collect()
}
