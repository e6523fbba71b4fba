//! How a game ended, and what that did to the ratings.

use super::rating;
use crate::model::{Cause, GameRecord, Outcome, Verdict};
use crate::rules::{Game, Side};
use crate::view::locale::GameEnd;
use crate::view::{Phrase, Text, Words};

pub fn describe(words: Words, game: &GameRecord, board: &dyn Game, outcome: &Outcome) -> Text {
    // An imported game that was played out is told by the rule that ended it.
    let cause = match board.ending() {
        Some(ending) if game.is_imported() => Cause::Rules(ending.reason),
        _ => outcome.cause,
    };
    // Where nobody won, the text names no winner, so either side will do.
    let winner = outcome.verdict.winner().unwrap_or(Side::White);
    let end = words.game_end(&GameEnd {
        cause,
        verdict: outcome.verdict,
        kind: game.kind,
        winner: &game.person(winner),
        loser: &game.person(!winner),
        late: &game.person(game.to_move),
    });
    Text::lines([end, ratings(words, game, outcome)])
}

/// How the ratings changed, or why a rated game left them alone.
fn ratings(words: Words, game: &GameRecord, outcome: &Outcome) -> Text {
    if let Some(changes) = outcome.ratings {
        let each = Side::BOTH.map(|side| rating::change(words, &game.person(side), changes[side]));
        let changes = Text::join(each, ", ");
        return words.text(Phrase::Ratings { changes });
    }
    let was_to_count = game.rated && outcome.verdict != Verdict::Cancelled;
    if !was_to_count {
        Text::default()
    } else if outcome.voided {
        words.text(Phrase::Voided)
    } else {
        words.text(Phrase::NotCounted)
    }
}
