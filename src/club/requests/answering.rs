//! From a request to its response.

use jiff::Timestamp;

use super::session::{Session, Step, Stop, refuse};
use crate::club::{Club, Error, UnitOfWork};
use crate::config::Limits;
use crate::model::*;
use crate::store;

/// With so many messages waiting for a channel, they cannot be sent as fast as they come.
const LONGEST_QUEUE: usize = 1000;

/// All that a request caused. It is on the disk by the time anyone holds this.
#[derive(Debug)]
pub struct Response {
    pub reply: Notice,
    /// Where replies are public, a receipt would only repeat the news beside it.
    pub reply_is_needed: bool,
    /// News for channels. Except on the console, it is in the outbox already.
    pub news: Vec<Notice>,
}

impl Club {
    /// `None` if the request has been handled before.
    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Result<Option<Response>, Error> {
        let limits = self.limits;
        let handled = self.commit(request.place.platform, now, |work| {
            respond(work, request, limits)
        })?;
        if let Ok(Command::ForgetMe { confirmed: true }) = request.command {
            self.begin_erasure(now);
        }
        let news = handled.news;
        Ok(handled.value.map(|response| Response { news, ..response }))
    }

    /// Handles a request. After a fault that would only come again, it is set aside and answered
    /// with an apology.
    pub fn handle_or_apologise(
        &mut self,
        request: &Request,
        now: Timestamp,
    ) -> Result<Option<Response>, Error> {
        match self.handle(request, now) {
            Err(error) if !error.is_transient() => {
                store::set_aside("a request", error);
                self.handle(&request.apology(), now)
            }
            response => response,
        }
    }
}

/// The response, as yet without its news.
fn respond(
    work: &mut UnitOfWork,
    request: &Request,
    limits: Limits,
) -> Result<Option<Response>, Error> {
    let here = &request.place;
    let reply_is_queued = here.platform.answers_are_public();
    let only_looks = request.command.as_ref().is_ok_and(Command::only_looks);
    let leaves_trace = reply_is_queued || !only_looks;
    if leaves_trace
        && let Some(key) = &request.key
        && !work.tx.claim_request(here.platform, key, work.now)?
    {
        return Ok(None);
    }

    // In a swamped channel only moves, and what adds no message, are done.
    let is_swamped = leaves_trace
        && work
            .tx
            .queue_has_at_least(here.platform, here.innermost(), LONGEST_QUEUE)?;
    if is_swamped && !matches!(request.command, Ok(Command::Move { .. })) {
        let mut reply = Notice::new(here.clone(), Event::Refused(Refusal::Busy));
        reply.language = request.locale.unwrap_or_default();
        return Ok(Some(Response {
            reply,
            reply_is_needed: true,
            news: Vec::new(),
        }));
    }

    let reply = Session::open(work, request, limits)?.answer()?;
    let reply_is_needed = match reply.event {
        Event::Done(_) => !work.has_news_for(here),
        Event::Refused(_) => !request.is_tentative,
        _ => true,
    };
    if reply_is_needed && reply_is_queued && !is_swamped {
        work.enqueue(&reply)?;
    }
    Ok(Some(Response {
        reply,
        reply_is_needed,
        news: Vec::new(),
    }))
}

impl Session<'_, '_> {
    /// Carries the request out, or refuses it and changes nothing.
    pub fn answer(mut self) -> Result<Notice, Error> {
        self.resume_games_here()?;
        // Read first, since the request may erase it.
        let language_before = self.tx.preferences(self.me.id)?.language;
        let event = match self.attempt(|session| session.carry_out()) {
            Ok(event) => event,
            Err(Stop::Refused(refusal)) => Event::Refused(*refusal),
            Err(Stop::Failed(error)) => return Err(error),
        };
        self.note_subject(&event)?;
        self.note_board_seen(&event)?;

        let mut reply = self.reply_with(event)?;
        if let Event::Done(Receipt::Forgotten) = reply.event
            && let Some(language) = language_before
        {
            reply.language = language;
        }
        Ok(reply)
    }

    fn carry_out(&mut self) -> Step<Event> {
        let command = self.aim_reply(self.request.command.clone()?)?;
        // Answers that do not go through the outbox are counted where they wait.
        let queue = slow_queue(&self.me.person.user);
        if command.is_slow()
            && self
                .tx
                .queue_has_at_least(self.platform(), &queue, MOST_SLOW_JOBS)?
        {
            return refuse(Refusal::TooManyJobs {
                limit: MOST_SLOW_JOBS,
            });
        }
        self.run_once(command)
    }

    /// Where a command is a message, a later one may reply to it or to its answer.
    fn note_subject(&self, answer: &Event) -> store::Result<()> {
        if self.platform().answers_are_public()
            && let Some(message) = &self.request.key
            && let Some(game) = answer.subject().or(self.work.subject.get())
        {
            self.tx
                .add_retired_post(self.platform(), message, Post::mention(game))?;
        }
        Ok(())
    }

    fn reply_with(&self, event: Event) -> store::Result<Notice> {
        let community_language = self.tx.community_settings(self.here())?.language;
        let mut reply = Notice {
            reply_to: self.request.key.clone(),
            asker: event.is_slow().then(|| self.me.person.user.clone()),
            language: self
                .request
                .locale
                .or(community_language)
                .unwrap_or_default(),
            ..Notice::new(self.here().clone(), event)
        };
        self.work.fit_to_reader(&mut reply, self.me.id)?;
        Ok(reply)
    }
}
