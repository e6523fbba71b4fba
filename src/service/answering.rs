//! A request's way through the bot: it is admitted and handled, or else refused or apologised for.
//!
//! Where a platform answers in the open, each answer goes through the outbox, so its request can
//! wait for the database. Elsewhere someone is waiting, and the adapter sends the answer itself.

use std::time::Instant;

use super::fairness::{Asker, Ticket};
use super::hub::{Hub, WorkFailed};
use crate::club::Response;
use crate::model::{Refusal, Request};

impl Hub {
    /// A place among the requests being answered, to be held until the answer is sent.
    pub fn enter(&self, asker: Asker) -> Result<Ticket, Refusal> {
        self.admission().enter(asker)
    }

    /// Counts a request against its sender's allowance.
    pub fn admit(&self, request: &Request) -> Result<(), Refusal> {
        self.admission().admit(request)
    }

    /// Admits a request, has the club handle it, and apologises if that fails.
    ///
    /// `complete` does whatever is too costly to do before admission, such as reading a file.
    /// `None` if no reply is due, as for a request that has come before.
    pub async fn answer<F: Future<Output = Request>>(
        &self,
        request: Request,
        complete: impl FnOnce(Request) -> F,
    ) -> Option<Response> {
        match self.admit(&request) {
            Ok(()) => self.handle_or_apologise(complete(request).await).await,
            Err(why) => self.turn_away(request, why).await,
        }
    }

    /// Refuses a request that is not taken on. `None` if no reply is due.
    pub async fn turn_away(&self, mut request: Request, why: Refusal) -> Option<Response> {
        if !request.place.platform.answers_are_public() {
            return Some(Response::refusal(&request, why));
        }
        // A flood of commands must not become a flood of refusals for all to read.
        let user = &request.person.user;
        if !self.admission().may_complain(&request.place, user) {
            return None;
        }
        request.command = Err(why);
        self.handle_or_apologise(request).await
    }

    /// Has the club handle an admitted request, and apologises if that fails.
    pub async fn handle_or_apologise(&self, request: Request) -> Option<Response> {
        match self.handle(request.clone()).await {
            Ok(response) => response,
            Err(_) => self.apologise(request).await,
        }
    }

    /// Has the club handle an admitted request. `None` if it has been handled before.
    pub async fn handle(&self, request: Request) -> Result<Option<Response>, WorkFailed> {
        let platform = request.place.platform;
        let began = Instant::now();
        let response = if platform.answers_are_public() {
            self.with_club_retrying(move |club, now| club.handle(&request, now))
                .await
        } else {
            self.with_club(move |club, now| club.handle(&request, now))
                .await
        };

        let metrics = self.metrics();
        let elapsed = began.elapsed().as_micros() as u64;
        metrics.requests.of(platform).inc();
        metrics.request_microseconds.of(platform).inc_by(elapsed);
        response
    }

    async fn apologise(&self, request: Request) -> Option<Response> {
        if !request.place.platform.answers_are_public() {
            return Some(Response::refusal(&request, Refusal::Trouble));
        }
        let apology = request.apology();
        let response = self
            .with_club_retrying(move |club, now| club.handle(&apology, now))
            .await;
        response.ok()?
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;
    use std::num::NonZeroU32;
    use std::path::Path;

    use super::*;
    use crate::club::Club;
    use crate::club::tests::Chat;
    use crate::coach::Coach;
    use crate::config::Limits;
    use crate::model::{Command, Event, Person, Place, Platform};

    fn hub(club: Club, limits: Limits) -> Hub {
        Hub::new(club, Coach::default(), limits, Path::new("unused"), &[]).unwrap()
    }

    fn request(platform: Platform, key: &str) -> Request {
        let place = Place::new(platform, "club".to_owned(), "hall".to_owned());
        let mut request = Request::new(place, Person::new("ann", "Ann"), Ok(Command::Games));
        request.key = Some(key.to_owned());
        request
    }

    fn is_too_fast(response: &Option<Response>) -> bool {
        let event = response.as_ref().map(|response| &response.reply.event);
        matches!(event, Some(Event::Refused(Refusal::TooFast { .. })))
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_request_and_changes_nothing() {
        let chat = Chat::playing("atoms");
        let resign = chat.request("ann", Ok(Command::Resign(Default::default())));
        let games = chat.request("ann", Ok(Command::Games));
        let hub = hub(chat.club, Limits::default());

        // Trying again would only panic again, so even this gives up.
        let panicked = hub.with_club_retrying(move |club, now| club.panic_after(&resign, now));
        assert!(panicked.await.is_err());
        let reply = hub.handle(games).await.unwrap().unwrap().reply;
        assert!(matches!(reply.event, Event::Games { listings, .. } if listings.len() == 1));
    }

    #[tokio::test]
    async fn a_flood_is_refused_unread_and_only_once_in_the_open() {
        let limits = Limits {
            commands_per_minute: NonZeroU32::MIN,
            ..Limits::default()
        };
        let hub = hub(Chat::new().club, limits);
        let must_not_be_read = |_| async { panic!("it was read") };
        for platform in [Platform::Discord, Platform::Matrix] {
            let first = hub.answer(request(platform, "1"), ready).await.unwrap();
            assert!(!matches!(first.reply.event, Event::Refused(_)));
            let second = hub.answer(request(platform, "2"), must_not_be_read).await;
            assert!(is_too_fast(&second));
            let third = hub.answer(request(platform, "3"), must_not_be_read).await;
            assert_eq!(third.is_none(), platform.answers_are_public());
        }
    }

    #[tokio::test]
    async fn a_request_that_fails_for_good_gets_an_apology() {
        let mut chat = Chat::new();
        // The list of games needs this table, and an apology does not.
        chat.sql("ALTER TABLE challenges RENAME TO lost");
        let hub = hub(chat.club, Limits::default());
        for platform in [Platform::Discord, Platform::Matrix] {
            let reply = hub
                .answer(request(platform, "1"), ready)
                .await
                .unwrap()
                .reply;
            assert_eq!(reply.event, Event::Refused(Refusal::Trouble));
        }
        assert_eq!(hub.metrics().failures.get(), 2);
    }
}
