//! Moves, and the ways in which a game ends.

use super::Error;
use super::delivery::close_posts;
use super::session::{Session, Step, refuse};
use super::{UnitOfWork, conditions, ratings};
use crate::model::*;
use crate::rules::{Action, BySide, Game, Side, position_key};
use crate::store;

impl Session<'_, '_> {
    pub fn play(&mut self, target: Target, typed: &str) -> Step<Receipt> {
        let game = self.game_on_my_turn(target)?;
        let mut board = game.replay()?;
        let meant = board
            .read_in(typed, self.language()?.code())
            .map_err(|why| match why.demanded() {
                [] => Refusal::Illegal { why },
                _ => Refusal::Compelled {
                    why,
                    game: Box::new(game.clone()),
                },
            })?;
        if game.level.is_some() {
            let mut next = board.copy();
            next.play(&meant.notation)?;
            if next.ending().is_none() && self.desk.is_closed_to_computer(&game, &*next)? {
                return refuse(Refusal::LivePosition);
            }
        }
        Ok(Receipt::Moved {
            notation: meant.shown().to_owned(),
            id: self.desk.advance(game, &mut *board, meant.notation)?,
        })
    }

    pub fn resign(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game(target, |_| true)?;
        let id = self.desk.end(
            game,
            Verdict::won_by(Some(!side)),
            ClubCause::Resignation,
            Some(side),
        )?;
        Ok(Receipt::Resigned { id })
    }
}

pub fn forced_pass(board: &dyn Game) -> Option<String> {
    let only = (board.perft(1) == 1).then(|| board.moves().pop()).flatten();
    only.filter(|only| only.action == Action::Pass)
        .map(|pass| pass.notation)
}

impl UnitOfWork<'_> {
    /// Plays a legal move and any that follow by themselves, as one turn.
    pub fn advance(
        &mut self,
        mut game: GameRecord,
        board: &mut dyn Game,
        notation: String,
    ) -> Result<GameId, Error> {
        let (by, before) = (game.to_move, game.moves.len());
        let (mut next, mut lines) = (Some(notation), self.tx.conditions(game.id)?);
        let had_lines = lines != BySide::default();
        while let Some(notation) = next {
            // Moving on declines a draw; a pass played for you does not.
            if game.draw_offer == Some(!board.turn()) && game.moves.len() == before {
                game.draw_offer = None;
            }
            board.play(&notation)?;
            self.add_move(&game, board, game.moves.len(), &notation)?;
            lines
                .0
                .iter_mut()
                .for_each(|lines| conditions::follow(lines, &notation));
            game.moves.push(notation);
            game.turn += 1;
            let settled = lines[board.turn()]
                .first()
                .filter(|_| board.ending().is_none())
                .map(|line| line[0].clone());
            next = settled.or_else(|| forced_pass(board));
        }
        if had_lines {
            self.tx.set_conditions(game.id, &lines)?;
        }
        (game.to_move, game.moved_at, game.takeback_offer) = (board.turn(), self.now, None);
        match board.ending() {
            Some(ending) => self.conclude(
                &mut game,
                Verdict::won_by(ending.winner),
                Cause::Rules(ending.reason),
            )?,
            None => self.begin_turn(&mut game)?,
        }
        let by_computer = game.players[by].person.is_computer();
        // One message tells of a move and of the computer's answer.
        if game.waits_for_computer() && !by_computer {
            self.tx.save_game(&game)?;
            self.awaited = Some(game.place);
            return Ok(game.id);
        }
        let plies = game.moves.len() - before + usize::from(by_computer);
        Ok(self.publish(game, News::Moved { plies, by })?)
    }

    /// `board` has the move played.
    pub fn add_move(
        &self,
        game: &GameRecord,
        board: &dyn Game,
        ply: usize,
        notation: &str,
    ) -> store::Result<()> {
        let position = game
            .is_between_people()
            .then(|| position_key(game.kind, board, ply + 1));
        self.tx.add_move(game.id, ply, notation, self.now, position)
    }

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

    fn conclude(
        &mut self,
        game: &mut GameRecord,
        verdict: Verdict,
        cause: Cause,
    ) -> store::Result<()> {
        let players = BySide::from_fn(|side| game.players[side].id);
        let result = GameResult {
            id: game.id,
            community: game.community,
            kind: game.kind,
            players,
            verdict,
            at: self.now,
        };
        let ratings = if game.rated && verdict != Verdict::Cancelled {
            ratings::rate(self.tx, &result)?
        } else {
            None
        };
        let outcome = Outcome {
            verdict,
            cause,
            at: self.now,
            ratings,
            voided: false,
        };
        self.tx.end_game(game, &outcome)?;
        (game.draw_offer, game.takeback_offer, game.outcome) = (None, None, Some(outcome));
        Ok(())
    }

    /// Saves the game and shows its board in its channel. If that is lost, the players hear in private.
    pub fn publish(&mut self, game: GameRecord, news: News) -> store::Result<GameId> {
        self.tx.save_game(&game)?;
        let (id, place) = (game.id, game.place.clone());
        if game.hold != Some(Hold::Lost) {
            self.announce(&place, Event::Turn { game, news });
        } else if game.is_running() {
            self.whisper(
                &game.players[game.to_move].clone(),
                Event::Stranded(game),
                None,
            );
        } else {
            close_posts(self.tx, self.platform, id)?;
            self.whisper_board(&game);
        }
        Ok(id)
    }
}
