//! Keeping the engine out of games between people. A position of such a game is live while the game
//! runs.

use crate::club::requests::{Session, Step, refuse};
use crate::club::{Error, UnitOfWork};
use crate::model::*;
use crate::rules::{Game, Kind, position_key};
use crate::store;

/// So many games pass through the same first positions that having done so means nothing.
const COMMON_PLIES: usize = 8;

/// The key of the position after so many plies, if the engine is to be kept from it.
pub fn guarded_position(game: &GameRecord, board: &dyn Game, plies: usize) -> Option<i64> {
    // Everyone chooses among the same few set-ups.
    let is_set_up_only = (1..=board.set_up_plies()).contains(&plies);
    (game.is_between_people() && !is_set_up_only).then(|| position_key(game.kind, board, plies))
}

impl UnitOfWork<'_> {
    /// Whether the computer's move would follow on from a live position, or from one move after it.
    pub(super) fn is_closed_to_computer(
        &self,
        game: &GameRecord,
        board: &dyn Game,
    ) -> store::Result<bool> {
        for plies in board.plies().saturating_sub(1)..=board.plies() {
            if self.is_live_in_practice(game, board, plies)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether what is left of a puzzle's solution passes through a live position.
    pub(super) fn is_puzzle_live(
        &self,
        exercise: Exercise,
        puzzle: &Puzzle,
    ) -> Result<bool, Error> {
        let (played, rest) = puzzle.split_at(exercise.reached).unwrap_or_default();
        let board = puzzle.board_after(exercise.kind, &[played, rest].concat())?;
        for plies in board.plies() - rest.len()..=board.plies() {
            if self
                .tx
                .is_live(position_key(exercise.kind, &*board, plies), COMMON_PLIES)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_live_in_practice(
        &self,
        game: &GameRecord,
        board: &dyn Game,
        plies: usize,
    ) -> store::Result<bool> {
        let position = position_key(game.kind, board, plies);
        if game.is_set_up() || plies > COMMON_PLIES {
            return self.tx.is_live(position, COMMON_PLIES);
        }
        // In the opening only the student's own games count. Otherwise anyone could shut the first
        // moves to all.
        match game.seats.0.iter().find_map(Seat::player) {
            Some(student) if plies > 0 => self.tx.is_live_for(student.id, position, COMMON_PLIES),
            _ => Ok(false),
        }
    }
}

impl Session<'_, '_> {
    /// Refuses a move in practice that the computer could not answer.
    pub fn check_computer_may_answer(
        &self,
        game: &GameRecord,
        board: &dyn Game,
        notation: &str,
    ) -> Step<()> {
        let mut next = board.copy();
        next.play(notation)?;
        if next.ending().is_none() && self.work.is_closed_to_computer(game, &*next)? {
            return refuse(Refusal::LivePosition);
        }
        // A crowd has no games of its own, but each voter may have.
        if game.waits_for_crowd() {
            let position = position_key(game.kind, &*next, next.plies());
            if self.tx.is_live_for(self.me.id, position, COMMON_PLIES)? {
                return refuse(Refusal::LivePosition);
            }
        }
        Ok(())
    }

    pub(super) fn check_position_not_live(&self, kind: Kind, board: &dyn Game) -> Step<()> {
        if self
            .tx
            .is_live(position_key(kind, board, board.plies()), COMMON_PLIES)?
        {
            return refuse(Refusal::LivePosition);
        }
        Ok(())
    }

    /// For a lesson only the learner's own games count. Otherwise any two players could shut it to
    /// all.
    pub(super) fn check_not_in_own_game(&self, kind: Kind, board: &dyn Game) -> Step<()> {
        let position = position_key(kind, board, board.plies());
        if self.tx.is_live_for(self.me.id, position, COMMON_PLIES)? {
            return refuse(Refusal::LivePosition);
        }
        Ok(())
    }

    /// Refuses to start the computer on a line that is live, or that goes on from one of the
    /// player's own games.
    pub fn check_opening_not_live(&self, kind: Kind, opening: &Opening) -> Step<()> {
        let board = opening.replay(kind)?;
        for plies in self.check_not_live(kind, opening)? {
            let position = position_key(kind, &*board, plies);
            if self.tx.is_live_for(self.me.id, position, COMMON_PLIES)? {
                return refuse(Refusal::LivePosition);
            }
        }
        Ok(())
    }

    /// Refuses a line that stands where a running game does, or that followed one past its first
    /// moves. Returns the plies at which it only crossed another game's opening.
    pub(super) fn check_not_live(&self, kind: Kind, line: &Opening) -> Step<Vec<usize>> {
        let board = line.replay(kind)?;
        let is_set_up = !kind.is_common_start(line.start.as_deref());
        // The usual start belongs to everyone.
        let first = if is_set_up { 0 } else { 1 };
        let mut crossed = Vec::new();
        for plies in first..=board.plies() {
            let position = position_key(kind, &*board, plies);
            if !self.tx.is_live(position, COMMON_PLIES)? {
                continue;
            }
            if is_set_up || plies > COMMON_PLIES || plies == board.plies() {
                return refuse(Refusal::LivePosition);
            }
            crossed.push(plies);
        }
        Ok(crossed)
    }
}
