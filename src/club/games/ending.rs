//! The end of a game, and all that follows from it.

use super::conditions;
use crate::club::requests::{Session, Step};
use crate::club::{UnitOfWork, clocks, coaching, ladders, standing, tournaments, votes};
use crate::model::*;
use crate::rules::Side;
use crate::store;

/// Hears that a game has ended, in the same transaction. The game has its outcome and its origin.
type Follower = fn(&mut UnitOfWork, &mut GameRecord) -> store::Result<()>;

/// Every ending comes to each of these, whatever its cause.
const FOLLOWERS: [Follower; 7] = [
    clocks::game_ended,
    conditions::game_ended,
    coaching::game_ended,
    standing::game_ended,
    tournaments::game_ended,
    ladders::game_ended,
    votes::game_ended,
];

impl Session<'_, '_> {
    pub fn resign(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game(target)?;
        let id = self.work.resign(game, side)?;
        Ok(Receipt::Resigned { id })
    }
}

impl UnitOfWork<'_> {
    pub fn resign(&mut self, game: GameRecord, side: Side) -> store::Result<GameId> {
        let verdict = Verdict::won_by(Some(!side));
        self.end(game, verdict, ClubCause::Resignation, Some(side))
    }

    /// Ends a game that has hardly begun, with no result.
    pub fn call_off(&mut self, game: GameRecord, by: Side) -> store::Result<GameId> {
        self.end(game, Verdict::Cancelled, ClubCause::CalledOff, Some(by))
    }

    /// Ends a contest's game that was not played, unrated. With no winner, both lose.
    pub fn forfeit(&mut self, mut game: GameRecord, winner: Option<Side>) -> store::Result<GameId> {
        game.rated = false;
        self.tx.save_places(&game)?;
        let verdict = match winner {
            Some(_) => Verdict::won_by(winner),
            None => Verdict::Cancelled,
        };
        self.end(game, verdict, ClubCause::Forfeit, None)
    }

    /// Ends a game that a player walks away from, at as little cost to them as is fair.
    pub fn abandon(&mut self, game: GameRecord, by: Side) -> store::Result<GameId> {
        if game.both_have_moved() {
            self.resign(game, by)
        } else if game.origin.is_contest() {
            self.forfeit(game, Some(!by))
        } else {
            self.call_off(game, by)
        }
    }

    /// Ends a game without a move, and shows its last board. `by` is the side whose command did it.
    pub fn end(
        &mut self,
        mut game: GameRecord,
        verdict: Verdict,
        cause: ClubCause,
        by: Option<Side>,
    ) -> store::Result<GameId> {
        self.conclude(&mut game, verdict, Cause::Club(cause))?;
        self.publish(game, News::Ended { by })
    }

    /// Gives a game its outcome, and tells the followers.
    pub(super) fn conclude(
        &mut self,
        game: &mut GameRecord,
        verdict: Verdict,
        cause: Cause,
    ) -> store::Result<()> {
        let outcome = Outcome::new(verdict, cause, self.now);
        self.tx.save_outcome(game, &outcome)?;
        game.outcome = Some(outcome);
        game.clear_offers();
        for follow in FOLLOWERS {
            follow(self, game)?;
        }
        Ok(())
    }
}
