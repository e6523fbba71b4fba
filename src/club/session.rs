//! One request on its way through the club.

use super::{Error, UnitOfWork};
use crate::config::Limits;
use crate::model::*;
use crate::rules::{Illegal, NotLegal};
use crate::store::{self, Tx};

/// Why a request went no further.
pub enum Stop {
    Refused(Box<Refusal>),
    Failed(Error),
}

pub type Step<T> = Result<T, Stop>;

pub fn refuse<T>(refusal: Refusal) -> Step<T> {
    Err(refusal.into())
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Refused(Box::new(refusal))
    }
}

impl From<Illegal> for Stop {
    fn from(why: Illegal) -> Stop {
        Refusal::Illegal { why }.into()
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Stop {
        Stop::Failed(error.into())
    }
}

impl From<NotLegal> for Stop {
    fn from(error: NotLegal) -> Stop {
        Stop::Failed(error.into())
    }
}

pub struct Session<'s, 'a> {
    pub desk: &'s mut UnitOfWork<'a>,
    pub tx: &'a Tx<'a>,
    pub request: &'s Request,
    pub limits: Limits,
    pub community: CommunityId,
    pub me: Player,
}

impl<'s, 'a> Session<'s, 'a> {
    pub fn open(
        desk: &'s mut UnitOfWork<'a>,
        request: &'s Request,
        limits: Limits,
    ) -> store::Result<Session<'s, 'a>> {
        let (tx, place) = (desk.tx, &request.place);
        let community = tx.ensure_community(place.platform, &place.community)?;
        let me = tx.ensure_player(place.platform, community, &request.person)?;
        let preferences = tx.preferences(me.id)?;
        if request.locale.is_some() && request.locale != preferences.locale {
            tx.save_preferences(
                me.id,
                &Preferences {
                    locale: request.locale,
                    ..preferences
                },
            )?;
        }
        Ok(Session {
            desk,
            tx,
            request,
            limits,
            community,
            me,
        })
    }

    /// Carries the request out, or refuses it and changes nothing.
    pub fn answer(mut self) -> Result<Notice, Error> {
        self.resume_games_here()?;
        let (request, me) = (self.request, self.me.id);
        // Read first, since the request may erase them.
        let before = self.tx.preferences(me)?;
        let (tx, user) = (self.tx, self.me.person.user.clone());
        let event = match self.attempt(|session| session.carry_out()) {
            Ok(event) => event,
            Err(Stop::Refused(refusal)) => Event::Refused(*refusal),
            Err(Stop::Failed(error)) => return Err(error),
        };
        self.note_subject(&event)?;
        self.note_board_seen(&event)?;
        let mut reply = Notice {
            reply_to: request.key.clone(),
            asker: event.is_slow().then_some(user),
            ..Notice::new(request.place.clone(), event)
        };
        let chosen = before
            .language
            .filter(|_| reply.event == Event::Done(Receipt::Forgotten));
        reply.language = chosen
            .or(request.locale)
            .or(tx.house_rules(&request.place)?.language)
            .unwrap_or_default();
        self.desk.fit(&mut reply, Some(me), None)?;
        Ok(reply)
    }

    /// Runs `work`, and undoes all that it did if it stops.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Session) -> Step<T>) -> Step<T> {
        let Session {
            tx,
            request,
            limits,
            community,
            ..
        } = *self;
        let me = self.me.clone();
        self.desk.attempt(|desk| {
            work(&mut Session {
                desk,
                tx,
                request,
                limits,
                community,
                me,
            })
        })
    }

    /// What a command would answer, with nothing changed. `None` if it would not go through.
    pub fn rehearse(&mut self, command: Command) -> Step<Option<Event>> {
        let subject = self.desk.subject.get();
        let mut answer = None;
        let undone = self.attempt::<()>(|session| {
            answer = Some(session.run(command)?);
            refuse(Refusal::Trouble)
        });
        self.desk.subject.set(subject);
        match undone {
            Err(Stop::Failed(error)) if error.may_pass() => Err(error.into()),
            _ => Ok(answer),
        }
    }

    fn carry_out(&mut self) -> Step<Event> {
        let command = self.aim_reply(self.request.command.clone()?)?;
        // Where answers do not go through the outbox, they are counted where they wait.
        let lane = slow_lane(&self.me.person.user);
        if command.is_slow()
            && self
                .tx
                .lane_holds(self.desk.platform, &lane, MOST_SLOW_JOBS)?
        {
            return refuse(Refusal::TooManyJobs {
                limit: MOST_SLOW_JOBS,
            });
        }
        self.run_once(command)
    }

    /// Where a command is a message, a later one may reply to it or to its answer.
    fn note_subject(&self, answer: &Event) -> store::Result<()> {
        match (
            &self.request.key,
            answer.subject().or(self.desk.subject.get()),
        ) {
            (Some(message), Some(game)) if self.desk.platform.answers_in_the_open() => self
                .tx
                .add_retired_post(self.desk.platform, message, Post::mention(game)),
            _ => Ok(()),
        }
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            community: self.community,
            asker: self.me.id,
            at: self.desk.now,
        }
    }

    pub fn run(&mut self, command: Command) -> Step<Event> {
        if let Command::Board(target) | Command::Move { target, .. } = command
            && let Some(id) = self
                .take_up(target)?
                .filter(|_| matches!(command, Command::Board(_)))
        {
            return Ok(Event::Done(Receipt::TakenUp { id }));
        }
        let receipt = match command {
            Command::Move { target, typed } if self.is_meant_for_exercise(target)? => {
                return self.answer_exercise(None, Some(&typed));
            }
            Command::Challenge(terms) => self.challenge(&terms, Opening::default()),
            Command::Accept(target) => self.accept(target),
            Command::Decline(target) => self.decline(target),
            Command::Cancel(target) => self.cancel(target),
            Command::Rematch(id) => self.rematch(id),
            Command::Move { target, typed } => self.play(target, &typed),
            Command::Resign(target) => self.resign(target),
            Command::Draw(target) => self.draw(target),
            Command::Takeback(target) => self.takeback(target),
            Command::AnswerOffer {
                target,
                offer,
                agrees,
            } => self.answer_offer(target, offer, agrees),
            Command::Admin(ruling) => self.admin(ruling),
            Command::ForgetMe { confirmed: true } => self.forget_me(),
            Command::ForgetMe { confirmed: false } => return Ok(Event::ConfirmForgetting),
            Command::If { target, line } => return self.conditions(target, line.as_deref(), false),
            Command::ClearConditions(target) => return self.conditions(target, None, true),
            Command::Vacation(wish) => return self.vacation(wish),
            Command::Settings(changes) => return self.settings(changes),
            Command::Import {
                transcript,
                opponent,
                side,
                level,
            } => {
                return self.import(transcript, opponent, side, level);
            }
            Command::Learn(kind, step) => return self.learn(kind, step),
            Command::Puzzle(kind, number) => return self.puzzle(kind, number),
            Command::Study(exercise, square) => return self.study(exercise, Stage::Asking(square)),
            Command::Answer(exercise, typed) => {
                return self.answer_exercise(exercise, typed.as_deref());
            }
            Command::Hint(target) => return self.hint(target),
            Command::Review(target, point) => return self.review(target, point),
            Command::Replay(target) => {
                return Ok(Event::Replay(self.game_to_look_back_on(target)?));
            }
            Command::Pick { target, square } => return self.pick(target, square),
            Command::Preview { target, notation } => return self.preview(target, &notation),
            Command::Board(target) => return self.board(target),
            Command::Moves { target, square } => return self.moves(target, square.as_deref()),
            Command::Games => return self.games(),
            Command::Export(target) => {
                return Ok(Event::Export {
                    game: self.game_to_look_at(target)?,
                });
            }
            Command::ExportAll(from) => return self.export_all(from),
            Command::Leaderboard(page) => {
                return Ok(Event::Report(Report::Leaderboard(self.viewpoint(), page)));
            }
            Command::Profile(person, kind) => {
                let player = person.map_or(Ok(self.me.clone()), |person| self.player(&person))?;
                return Ok(Event::Report(Report::Profile(
                    self.viewpoint(),
                    player,
                    kind,
                )));
            }
            Command::Help { command } => return Ok(Event::Help { command }),
            Command::Rules(kind) => return Ok(Event::Rules(kind)),
        };
        receipt.map(Event::Done)
    }

    pub fn player(&self, person: &Person) -> store::Result<Player> {
        self.tx
            .ensure_player(self.desk.platform, self.community, person)
    }

    /// The language whose notation the person may be typing moves in.
    pub fn language(&self) -> store::Result<Language> {
        let own = self
            .tx
            .preferences(self.me.id)?
            .language
            .or(self.request.locale);
        Ok(own
            .or(self.tx.house_rules(&self.request.place)?.language)
            .unwrap_or_default())
    }

    /// Whether anyone else would see the answer.
    pub fn is_overheard(&self) -> bool {
        self.desk.platform.answers_in_the_open() && !self.request.place.is_private()
    }
}
