//! The computer's turns. It thinks outside the club, and hands its move in.

use jiff::{SignedDuration, Timestamp};

use crate::club::{Club, Error, UnitOfWork};
use crate::model::*;
use crate::store;

/// How long the computer leaves a position that people are playing before it looks again.
const LIVE_POSITION_WAIT: SignedDuration = SignedDuration::from_hours(1);

impl Club {
    /// The computer's turns that came after this one, oldest first: on the console, or else on
    /// every other platform.
    pub fn computer_turns_after(
        &mut self,
        on_console: bool,
        after: i64,
    ) -> Result<Vec<ComputerTurn>, Error> {
        Ok(self
            .store
            .read(|tx| tx.computer_turns_after(on_console, after))?)
    }

    pub fn game(&mut self, id: GameId) -> Result<Option<GameRecord>, Error> {
        Ok(self.store.read(|tx| tx.game(id))?)
    }

    /// The game, if the computer is still to think about it.
    pub fn game_to_think_about(&mut self, id: GameId) -> Result<Option<GameRecord>, Error> {
        let game = self.store.read(|tx| {
            if !tx.has_computer_turn(id)? {
                return Ok(None);
            }
            tx.game(id)
        })?;
        Ok(game.filter(GameRecord::waits_for_computer))
    }

    /// Plays the computer's move, unless the game has changed since it was `seen`.
    pub fn computer_moves(
        &mut self,
        seen: &GameRecord,
        notation: &str,
        now: Timestamp,
    ) -> Result<Vec<Notice>, Error> {
        let played = self.commit(seen.mover().place.platform, now, |work| {
            let game = match work.tx.game(seen.id)? {
                Some(game) if game.waits_for_computer() && game.turn == seen.turn => game,
                _ => return Ok(()),
            };
            let mut board = game.replay()?;
            if work.is_closed_to_computer(&game, &*board)? {
                work.put_off_computer(game)?;
            } else {
                work.play_turn(game, &mut *board, notation.to_owned())?;
            }
            Ok(())
        })?;
        Ok(played.news)
    }
}

impl UnitOfWork<'_> {
    /// Lists the game among the computer's turns if the computer is to move, and takes it off
    /// otherwise.
    pub fn sync_computer_turn(&self, game: &GameRecord) -> store::Result<()> {
        if game.waits_for_computer() {
            self.tx.add_computer_turn(game)?;
        } else if game.is_practice() {
            self.tx.remove_computer_turn(game.id)?;
        }
        Ok(())
    }

    /// Says once why the computer does not move. The game's timer sets it thinking again.
    fn put_off_computer(&mut self, mut game: GameRecord) -> store::Result<()> {
        self.tx.remove_computer_turn(game.id)?;
        self.set_game_timer(&game, later(self.now, LIVE_POSITION_WAIT))?;
        if !game.reminded {
            game.reminded = true;
            self.tx.save_game(&game)?;
            self.tell_both(&game, Event::ComputerWaits(game.clone()));
        }
        Ok(())
    }
}
