//! The computer's turns, hints and reviews, and keeping the engine out of games between people.

use jiff::{SignedDuration, Timestamp};

use super::session::{Session, Step, refuse};
use super::{Club, Error, UnitOfWork};
use crate::model::*;
use crate::rules::{Game, Kind, position_key};
use crate::store;

/// So many games pass through the same first positions that having done so means nothing.
const COMMON_PLIES: usize = 8;
/// How long the computer leaves a position that people are playing before it looks again.
const LIVE_POSITION_WAIT: SignedDuration = SignedDuration::from_hours(1);

impl Club {
    /// The computer's turns that came after this one, oldest first: on the console, or else on every other platform.
    pub fn computer_turns_after(
        &mut self,
        on_console: bool,
        after: i64,
    ) -> Result<Vec<ComputerTurn>, Error> {
        Ok(self
            .store
            .read(|tx| tx.computer_turns_after(on_console, after))?)
    }

    /// The game, if the computer is still to think about it.
    pub fn game_to_think_about(&mut self, id: GameId) -> Result<Option<GameRecord>, Error> {
        let game = self.store.read(|tx| {
            if tx.is_thinking(id)? {
                tx.game(id)
            } else {
                Ok(None)
            }
        })?;
        Ok(game.filter(GameRecord::waits_for_computer))
    }

    /// Plays the computer's move, unless the game has changed since it began to think.
    pub fn computer_moves(
        &mut self,
        seen: &GameRecord,
        notation: &str,
        now: Timestamp,
    ) -> Result<Vec<Notice>, Error> {
        let ((), news) = self.at_desk(seen.place.platform, now, |desk| {
            let is_unchanged =
                |game: &GameRecord| game.waits_for_computer() && game.turn == seen.turn;
            let Some(game) = desk.tx.game(seen.id)?.filter(is_unchanged) else {
                return Ok(());
            };
            let mut board = game.replay()?;
            if desk.is_closed_to_computer(&game, &*board)? {
                return Ok(desk.put_off_computer(game)?);
            }
            desk.advance(game, &mut *board, notation.to_owned())
                .map(drop)
        })?;
        Ok(news)
    }
}

impl UnitOfWork<'_> {
    /// Whether the computer's move would follow on from a position of a game between people, or from one move after it.
    ///
    /// In the opening only the student's own games count. Otherwise anyone could shut the first moves to all.
    pub fn is_closed_to_computer(
        &self,
        game: &GameRecord,
        board: &dyn Game,
    ) -> store::Result<bool> {
        for plies in board.plies().saturating_sub(1)..=board.plies() {
            let position = position_key(game.kind, board, plies);
            let is_live = match (&game.start, plies) {
                (None, 0) => false,
                (None, ..=COMMON_PLIES) => {
                    self.tx
                        .is_live_for(game.student().id, position, COMMON_PLIES)?
                }
                _ => self.tx.is_live(position, COMMON_PLIES)?,
            };
            if is_live {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Says once why the computer does not move. The game's timer sets it thinking again.
    fn put_off_computer(&mut self, mut game: GameRecord) -> store::Result<()> {
        self.tx.set_thinking(&game, false)?;
        self.tx.set_timer(
            self.platform,
            Timer::Game,
            game.id.0,
            later(self.now, LIVE_POSITION_WAIT),
        )?;
        if !game.reminded {
            game.reminded = true;
            self.tx.save_game(&game)?;
            self.announce(&game.place.clone(), Event::ComputerWaits(game));
        }
        Ok(())
    }
}

impl Session<'_, '_> {
    /// Refuses a game that stands where a running one does, or that followed one past its first moves. Returns the
    /// plies at which it only crossed another game's opening.
    pub fn check_not_live(
        &self,
        kind: Kind,
        is_set_up: bool,
        board: &dyn Game,
    ) -> Step<Vec<usize>> {
        let mut crossed = Vec::new();
        // The usual start belongs to everyone.
        let first = if is_set_up { 0 } else { 1 };
        for plies in first..=board.plies() {
            if self
                .tx
                .is_live(position_key(kind, board, plies), COMMON_PLIES)?
            {
                if is_set_up || plies > COMMON_PLIES || plies == board.plies() {
                    return refuse(Refusal::LivePosition);
                }
                crossed.push(plies);
            }
        }
        Ok(crossed)
    }

    /// Refuses to start the computer on a line that is live, or that goes on from one of the player's own games.
    pub fn check_opening(&self, kind: Kind, is_set_up: bool, board: &dyn Game) -> Step<()> {
        for plies in self.check_not_live(kind, is_set_up, board)? {
            if self
                .tx
                .is_live_for(self.me.id, position_key(kind, board, plies), COMMON_PLIES)?
            {
                return refuse(Refusal::LivePosition);
            }
        }
        Ok(())
    }

    pub fn hint(&self, mut target: Target) -> Step<Event> {
        if target.id.is_none() {
            let practice = self
                .my_games_here()?
                .into_iter()
                .filter(|game| game.level.is_some());
            target.id = Some(
                self.only_game(practice.collect())?
                    .ok_or(Refusal::HintOnlyInPractice)?
                    .id,
            );
        }
        self.my_game(target, |_| true)?
            .0
            .level
            .ok_or(Refusal::HintOnlyInPractice)?;
        let game = self.game_on_my_turn(target)?;
        self.check_not_live(game.kind, game.start.is_some(), &*game.replay()?)?;
        Ok(Event::Hint { game, best: None })
    }

    pub fn review(&self, target: Target, point: Option<u32>) -> Step<Event> {
        let game = self.game_to_look_back_on(target)?;
        if game.is_running() {
            return refuse(Refusal::StillRunning { id: game.id });
        }
        if !game.both_have_moved() {
            return refuse(Refusal::NothingToReview { id: game.id });
        }
        let withheld = self.check_not_live(game.kind, game.start.is_some(), &*game.replay()?)?;
        Ok(Event::Review {
            withheld,
            game,
            point,
            analysis: None,
        })
    }
}
