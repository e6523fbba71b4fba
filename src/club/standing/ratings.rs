//! Which games count for a rating, in each community and game. `docs/ratings.md` gives the reasons.

use jiff::{SignedDuration, Timestamp};

use super::glicko;
use crate::club::UnitOfWork;
use crate::model::*;
use crate::rules::{BySide, Side};
use crate::store::{self, Tx};

/// How many games a day count between the same two players, so that neither can farm the other.
const MOST_A_DAY: usize = 3;
/// Two players' games stop counting while one of them is this many wins ahead.
const WIDEST_LEAD: usize = 5;
/// How far back the wins that make a lead are counted.
const LEAD_MEMORY: SignedDuration = days(90);

/// Changes both ratings, if the game counts, and notes that in its outcome.
pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    if let Some(result) = rated_result(game)
        && let Some(outcome) = &mut game.outcome
    {
        outcome.ratings = rate(work.tx, &result)?;
    }
    Ok(())
}

fn rated_result(game: &GameRecord) -> Option<GameResult> {
    let outcome = game.outcome.as_ref()?;
    if !game.rated || outcome.verdict == Verdict::Cancelled {
        return None;
    }
    let white = game.player(Side::White)?;
    let black = game.player(Side::Black)?;
    Some(GameResult {
        id: game.id,
        community: game.community,
        kind: game.kind,
        players: BySide([white.id, black.id]),
        verdict: outcome.verdict,
        at: outcome.at,
    })
}

fn rate(tx: &Tx, game: &GameResult) -> store::Result<Option<BySide<RatingChange>>> {
    let meetings = tx.meetings_since(game, memory_begins(game))?;
    if !counts(game, &meetings) {
        return Ok(None);
    }
    let stored = |side: Side| tx.rating(game.community, game.kind, game.players[side]);
    let rated = glicko::rate(game, BySide([stored(Side::White)?, stored(Side::Black)?]));
    for side in Side::BOTH {
        tx.save_rating(
            game.community,
            game.kind,
            game.players[side],
            &rated.ratings[side],
        )?;
    }
    tx.set_rating_changes(game.id, Some(rated.changes))?;
    Ok(Some(rated.changes))
}

/// Earlier meetings have a say only if they ended after this.
pub fn memory_begins(game: &GameResult) -> Timestamp {
    later(game.at, -LEAD_MEMORY)
}

/// Whether two players' earlier games leave room for this one. Its own result has no say, so the
/// rule favours nobody.
pub fn counts(game: &GameResult, meetings: &[Meeting]) -> bool {
    // A game that ended while the machine's clock was far ahead is not one of today's.
    let is_todays = |earlier: &&Meeting| game.at.duration_since(earlier.at).abs() < DAY;
    let games_today = meetings.iter().filter(is_todays).count();
    let wins = |player| {
        meetings
            .iter()
            .filter(|earlier| earlier.winner == Some(player))
            .count()
    };
    let [white_wins, black_wins] = game.players.0.map(wins);
    games_today < MOST_A_DAY && white_wins.abs_diff(black_wins) < WIDEST_LEAD
}
