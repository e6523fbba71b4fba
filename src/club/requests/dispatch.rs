//! Which part of the club carries out each command.

use super::session::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    pub fn run(&mut self, command: Command) -> Step<Event> {
        use Event::Done;
        Ok(match command {
            // Matchmaking.
            Command::Challenge(terms) => Done(self.challenge(&terms, Opening::default())?),
            Command::Accept(target) => Done(self.accept(target)?),
            Command::Decline(target) => Done(self.decline(target)?),
            Command::Cancel(target) => Done(self.cancel(target)?),
            Command::Rematch(target) => Done(self.rematch(target)?),
            Command::Invite(terms) => self.invite(&terms)?,
            Command::AcceptCode(code) => self.accept_code(&code)?,
            Command::Seek(kind, pace) => self.seek(kind, pace)?,
            Command::Lobby => self.show_lobby()?,
            Command::Block(whom) => self.block(whom)?,
            Command::Unblock(whom) => self.unblock(whom)?,
            Command::Blocks => self.blocks()?,

            // Club life.
            Command::Tournament(command) => self.tournament(command)?,
            Command::Ladder(command) => self.ladder(command)?,
            Command::Vote(command) => self.vote(command)?,

            // Playing.
            Command::Move { target, typed } => self.move_or_answer(target, &typed)?,
            Command::Choose { target, notation } => self.choose(target, &notation)?,
            Command::Consider(target, concession) => Event::ConfirmConcession {
                game: self.my_game(target)?.0,
                concession,
            },
            Command::Resign(target) => Done(self.resign(target)?),
            Command::Draw(target) => Done(self.offer(target, Offer::Draw)?),
            Command::Takeback(target) => Done(self.offer(target, Offer::Takeback)?),
            Command::AnswerOffer {
                target,
                offer,
                agrees,
            } => Done(self.answer_offer(target, offer, agrees)?),
            Command::If { target, line } => self.conditions(target, line.as_deref())?,
            Command::ClearConditions(target) => self.clear_conditions(target)?,
            Command::Vacation(wish) => self.vacation(wish)?,
            Command::Import(ImportSource::New(upload), terms) => self.import(upload, terms)?,
            Command::Import(ImportSource::Kept(id), terms) => self.import_again(id, terms)?,
            Command::UploadContents(id) => self.upload_contents(id)?,

            // Looking.
            Command::Board(target) => match self.take_up(target)? {
                Some(id) => Done(Receipt::TakenUp { id }),
                None => self.board(target)?,
            },
            Command::Moves { target, square } => self.moves(target, square.as_deref())?,
            Command::Pick { target, square } => self.pick(target, square)?,
            Command::PickDrop { target, group } => self.pick_drop(target, group)?,
            Command::Preview { target, notation } => self.preview(target, &notation)?,
            Command::Games => self.games()?,
            Command::Watch(whose) => self.watch(whose)?,
            Command::History { whose, kind, page } => self.history(whose, kind, page)?,
            Command::Replay(target) => Event::Replay(self.game_to_look_back_on(target)?),
            Command::Export(target) => Event::Export {
                game: self.game_to_look_at(target)?,
            },

            // Learning.
            Command::Help { command } => Event::Help { command },
            Command::Rules(kind) => Event::Rules(kind),
            Command::ChooseGame(purpose) => Event::ChooseGame(purpose),
            Command::Learn(kind, step) => self.learn(kind, step)?,
            Command::Puzzle(wish) => self.puzzle(wish)?,
            Command::Study(exercise, square) => {
                self.show_exercise(exercise, Stage::Asking(square))?
            }
            Command::StudyHand(exercise, letter) => {
                self.show_exercise(exercise, Stage::Holding(letter))?
            }
            Command::Answer(exercise, typed) => self.answer_exercise(exercise, typed.as_deref())?,
            Command::Hint(target) => self.hint(target)?,
            Command::Review(target, page) => self.review(target, page)?,
            Command::Retry(target, number) => self.retry(target, number)?,

            // People and their standing.
            Command::Leaderboard(page) => self.leaderboard(page)?,
            Command::Profile {
                player,
                kind,
                versus,
                scope,
            } => self.profile(player, kind, versus, scope)?,
            Command::Settings(changes) => self.settings(changes)?,
            Command::Admin(ruling) => Done(self.moderate(ruling)?),
            Command::ExportAll(from) => self.export_all(from),
            Command::ForgetMe { confirmed: false } => Event::ConfirmForgetting,
            Command::ForgetMe { confirmed: true } => Done(self.forget_me()?),

            // The name is in the session by now.
            Command::Named(_, command) => self.run(*command)?,
            Command::NoSuchChoice { typed } => return refuse(Refusal::NoSuchChoice { typed }),
        })
    }

    /// A move may take a held game up here, and a bare one may be meant for a lesson or a puzzle.
    fn move_or_answer(&mut self, target: Target, typed: &str) -> Step<Event> {
        self.take_up(target)?;
        if self.is_meant_for_exercise(target)? {
            return self.answer_exercise(None, Some(typed));
        }
        self.play(target, typed)
    }

    fn choose(&mut self, target: Target, notation: &str) -> Step<Event> {
        if self.tx.preferences(self.me.id)?.confirms_moves {
            return self.preview(target, notation);
        }
        self.play(target, notation)
    }
}
