//! How a game ended, and what that did to the ratings.

use super::addressing::occupant;
use super::heading::under_heading;
use super::{game_buttons, rating};
use crate::model::{Cause, GameRecord, Outcome, PROVISIONAL, Verdict};
use crate::rules::{Game, NotLegal, Side};
use crate::view::locale::GameEnd;
use crate::view::{Message, Phrase, Text, Words};

pub fn describe(words: Words, game: &GameRecord, board: &dyn Game, outcome: &Outcome) -> Text {
    // Where nobody won, the text names no winner, so either side will do.
    let winner = outcome.verdict.winner().unwrap_or(Side::White);
    let end = words.game_end(&GameEnd {
        cause: cause_to_tell(game, board, outcome),
        verdict: outcome.verdict,
        kind: game.kind,
        winner: &occupant(words, game, winner),
        loser: &occupant(words, game, !winner),
        late: &occupant(words, game, game.to_move),
    });
    Text::lines([end, ratings(words, game, outcome)])
}

/// An imported game that was played out is told by the rule that ended it.
pub fn cause_to_tell(game: &GameRecord, board: &dyn Game, outcome: &Outcome) -> Cause {
    match board.ending() {
        Some(ending) if game.is_imported() && ending.winner == outcome.verdict.winner() => {
            Cause::Rules(ending.reason)
        }
        _ => outcome.cause,
    }
}

/// For the channel, where the game was played in a thread of its own.
pub fn report(words: Words, game: &GameRecord) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let outcome = game.outcome.as_ref();
    let result = outcome.map(|outcome| describe(words, game, &*board, outcome));
    Ok(Message {
        text: under_heading(words, game, result),
        buttons: game_buttons::after_end(words, game),
        ..Message::default()
    })
}

/// How the ratings changed, or why a rated game left them alone.
fn ratings(words: Words, game: &GameRecord, outcome: &Outcome) -> Text {
    if let Some(changes) = outcome.ratings {
        let is_any_provisional = changes
            .0
            .iter()
            .any(|change| change.deviation > PROVISIONAL);
        let each = Side::BOTH
            .map(|side| rating::change(words, &occupant(words, game, side), changes[side]));
        let changes = Text::join(each, ", ");
        let mut lines = vec![words.text(Phrase::Ratings {
            changes,
            global: game.is_global,
        })];
        if is_any_provisional {
            lines.push(words.text(Phrase::Settling));
        }
        return Text::lines(lines);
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
