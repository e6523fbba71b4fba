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
/// Whatever the lead, a game counts if none has for this long. So the guard shuts no pair out.
const PAUSE: SignedDuration = days(14);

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
    let meetings = tx.meetings_since(&game.pair(), memory_begins(game))?;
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
    let undecided = 0;
    has_room(&game.pair(), game.at, meetings, undecided)
}

impl UnitOfWork<'_> {
    /// Whether one more game between a pair would count, however those that they have under way
    /// end. So a game that starts as rated is not left out at its end.
    pub fn has_room_for_rated_game(
        &self,
        pair: &Pair,
        open_challenges: usize,
    ) -> store::Result<bool> {
        let since = later(self.now, -LEAD_MEMORY);
        let meetings = self.tx.meetings_since(pair, since)?;
        let undecided = self.tx.count_running_rated(pair)? + open_challenges;
        Ok(has_room(pair, self.now, &meetings, undecided))
    }
}

/// `undecided` games are taken to end today, and to be won by the leader.
fn has_room(pair: &Pair, now: Timestamp, meetings: &[Meeting], undecided: usize) -> bool {
    let games_within = |span: SignedDuration| {
        // A game that ended while the machine's clock was far ahead is not a recent one.
        let is_recent = |earlier: &&Meeting| now.duration_since(earlier.at).abs() < span;
        meetings.iter().filter(is_recent).count() + undecided
    };
    let wins = |player| {
        let is_won = |earlier: &&Meeting| earlier.winner == Some(player);
        meetings.iter().filter(is_won).count()
    };
    let [wins_of_one, wins_of_other] = pair.players.map(wins);
    let lead = wins_of_one.abs_diff(wins_of_other) + undecided;
    games_within(DAY) < MOST_A_DAY && (lead < WIDEST_LEAD || games_within(PAUSE) == 0)
}
