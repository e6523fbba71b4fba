//! Moves, and the message that shows each turn.

use super::conditions::advance_lines;
use crate::club::coaching::guarded_position;
use crate::club::requests::{Session, Step, refuse};
use crate::club::{Error, UnitOfWork};
use crate::model::*;
use crate::rules::{BySide, Game, Illegal, Side};
use crate::store::{self, NewMove};

impl Session<'_, '_> {
    pub fn play(&mut self, target: Target, typed: &str) -> Step<Receipt> {
        let game = self.game_on_my_turn(target)?;
        let mut board = game.replay()?;
        let meant = match board.read_in(typed, self.language()?.code()) {
            Ok(meant) => meant,
            Err(why) => return refuse(illegal_move(why, game)),
        };
        if game.is_practice() {
            self.check_computer_may_answer(&game, &*board, &meant.notation)?;
        }
        let shown = meant.shown().to_owned();
        let id = self.work.play_turn(game, &mut *board, meant.notation)?;
        Ok(Receipt::Moved {
            id,
            notation: shown,
        })
    }
}

/// Where the rules demand certain moves instead, the refusal pictures them.
fn illegal_move(why: Illegal, game: GameRecord) -> Refusal {
    if why.demanded().is_empty() {
        return Refusal::Illegal { why };
    }
    Refusal::Compelled {
        why,
        game: Box::new(game),
    }
}

impl UnitOfWork<'_> {
    /// Plays a legal move, and any conditional moves and forced passes that follow it, as one turn.
    pub fn play_turn(
        &mut self,
        mut game: GameRecord,
        board: &mut dyn Game,
        notation: String,
    ) -> Result<GameId, Error> {
        let by = game.to_move;
        let plies_before = game.moves.len();
        // A move of one's own declines a draw; one that follows by itself does not.
        if game.draw_offer == Some(!by) {
            game.draw_offer = None;
        }
        game.takeback_offer = None;
        self.play_moves(&mut game, board, notation)?;
        game.to_move = board.turn();
        game.moved_at = self.now;
        match board.ending() {
            Some(ending) => self.conclude(
                &mut game,
                Verdict::won_by(ending.winner),
                Cause::Rules(ending.reason),
            )?,
            None => self.begin_turn(&mut game)?,
        }

        // One message tells of a move and of the computer's answer.
        let mut plies = game.moves.len() - plies_before;
        if game.is_computer(by) {
            plies += 1;
        } else if game.waits_for_computer() {
            self.tx.save_game(&game)?;
            self.awaits_computer_in = Some(game.place_of(by).clone());
            return Ok(game.id);
        }
        Ok(self.publish(game, News::Moved { plies, by })?)
    }

    fn play_moves(
        &self,
        game: &mut GameRecord,
        board: &mut dyn Game,
        first: String,
    ) -> Result<(), Error> {
        let mut conditions = self.tx.conditions(game.id)?;
        let had_conditions = conditions != BySide::default();
        let mut next = Some(first);
        while let Some(notation) = next {
            board.play(&notation)?;
            self.add_move(game, board, game.moves.len(), &notation)?;
            for lines in &mut conditions.0 {
                advance_lines(lines, &notation);
            }
            game.moves.push(notation);
            game.turn += 1;
            next = match conditions[board.turn()].first() {
                Some(line) if board.ending().is_none() => Some(line[0].clone()),
                _ => board.forced_pass(),
            };
        }
        if had_conditions {
            self.tx.set_conditions(game.id, &conditions)?;
        }
        Ok(())
    }

    /// Stores a move that `board` has played.
    pub(super) fn add_move(
        &self,
        game: &GameRecord,
        board: &dyn Game,
        ply: usize,
        notation: &str,
    ) -> store::Result<()> {
        let position = guarded_position(game, board, ply + 1);
        let new_move = NewMove {
            ply,
            notation,
            at: self.now,
            position,
        };
        self.tx.add_move(game.id, new_move)
    }

    /// Saves the game, and posts its board once in each place. A side whose place takes no posts
    /// hears directly.
    pub fn publish(&mut self, mut game: GameRecord, news: News) -> store::Result<GameId> {
        self.tx.save_game(&game)?;
        game.clock = self.clock_as_shown(&game)?;
        for side in Side::BOTH {
            if !game.seats[side].takes_posts() {
                self.send_turn_directly(&game, side)?;
            }
        }
        for place in game.places_to_post_in() {
            let game = game.clone();
            self.announce(&place, Event::Turn { game, news });
        }
        Ok(game.id)
    }

    /// Only the end of the game, and a player's own turn, are worth a direct message.
    fn send_turn_directly(&mut self, game: &GameRecord, side: Side) -> store::Result<()> {
        let seat = &game.seats[side];
        if !game.is_running() {
            self.abandon_posts(game, side)?;
            self.send_board_to(game, side);
        } else if side == game.to_move && seat.is_lost() {
            self.send_direct_to(seat, Event::Stranded(game.clone()));
        } else if side == game.to_move {
            self.send_board_to(game, side);
        }
        Ok(())
    }
}
