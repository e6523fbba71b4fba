//! Showing the votes, and playing the move that has won.

use jiff::SignedDuration;

use crate::club::{Error, UnitOfWork};
use crate::model::*;
use crate::store;

/// How long after its first deadline a game without votes still waits for one.
const LONGEST_SILENCE: SignedDuration = days(7);
/// Votes are gathered for this long, so that each does not bring a new board to the channel.
const TALLY_DELAY: SignedDuration = SignedDuration::from_mins(5);

pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    if game.origin != Origin::Vote {
        return Ok(());
    }
    game.tally.clear();
    work.tx.clear_timer(Timer::Tally, game.id.0)?;
    work.tx.remove_vote_game(game.id)
}

impl UnitOfWork<'_> {
    /// Where a vote is answered in private, the channel's own board follows a little later.
    pub(super) fn plan_tally(&self, game: &GameRecord) -> store::Result<()> {
        if !self.platform.has_buttons() {
            return Ok(());
        }
        let due = later(self.now, TALLY_DELAY);
        self.tx
            .ensure_timer(self.platform, Timer::Tally, game.id.0, due)
    }

    pub fn post_tally(&mut self, id: GameId) -> store::Result<()> {
        if let Some(game) = self.tx.game(id)? {
            self.publish(game, News::Tallied)?;
        }
        Ok(())
    }

    /// The crowd's deadline has come.
    pub fn close_vote(&mut self, mut game: GameRecord) -> Result<(), Error> {
        if !game.clock.left(self.now).is_zero() {
            return Ok(self.sync_clock(&mut game)?);
        }
        let Some(winner) = game.tally.drain(..).next() else {
            return Ok(self.wait_for_votes(game)?);
        };
        self.tx.clear_votes(game.id)?;
        self.tx.clear_timer(Timer::Tally, game.id.0)?;
        let mut board = game.replay()?;
        self.play_turn(game, &mut *board, winner.notation)?;
        Ok(())
    }

    /// Leaves the vote open for another period without a word, or ends the game.
    fn wait_for_votes(&mut self, mut game: GameRecord) -> store::Result<()> {
        let period = game.pace.allowance();
        let extensions = self.tx.add_silence(game.id)? - 1;
        let patience = LONGEST_SILENCE - period * extensions;
        if !patience.is_positive() {
            self.end(game, Verdict::Cancelled, ClubCause::NoVotes, None)?;
            return Ok(());
        }
        game.clock = Clock::Stopped {
            left: period.min(patience),
        };
        self.sync_clock(&mut game)
    }
}
