//! One transaction, whoever set it off: its moment, and the news that it causes.

use std::cell::Cell;
use std::collections::HashSet;

use jiff::Timestamp;

use crate::model::*;
use crate::rules::Side;
use crate::store::{self, Tx};

pub struct UnitOfWork<'a> {
    pub tx: &'a Tx<'a>,
    /// The platform of the request or timer that set it off. A game's seats may be on others.
    pub platform: Platform,
    pub now: Timestamp,
    awake: &'a HashSet<Platform>,
    news: Vec<Notice>,
    /// Where the computer's answer will soon be news.
    pub awaits_computer_in: Option<Place>,
    /// The game that the request was found to be about, even if it is then refused.
    pub subject: Cell<Option<GameId>>,
}

impl<'a> UnitOfWork<'a> {
    pub fn new(
        tx: &'a Tx<'a>,
        platform: Platform,
        awake: &'a HashSet<Platform>,
        now: Timestamp,
    ) -> UnitOfWork<'a> {
        // Whole seconds, as they are stored, so that what is worked out now can be worked out
        // again.
        let now = Timestamp::from_second(now.as_second()).unwrap_or(now);
        UnitOfWork {
            tx,
            platform,
            now,
            awake,
            news: Vec::new(),
            awaits_computer_in: None,
            subject: Cell::new(None),
        }
    }

    /// The time by a platform's clocks, which stand still while it is down.
    pub fn time_on(&self, platform: Platform) -> store::Result<Timestamp> {
        if platform == self.platform || self.awake.contains(&platform) {
            return Ok(self.now);
        }
        Ok(self.tx.alive_at(platform)?.unwrap_or(self.now))
    }

    /// Runs `steps`, and undoes their changes and their news alone if they fail.
    pub fn attempt<T, E: From<store::Error>>(
        &mut self,
        steps: impl FnOnce(&mut UnitOfWork<'a>) -> Result<T, E>,
    ) -> Result<T, E> {
        let tx = self.tx;
        let earlier_news = self.news.len();
        let outcome = tx.attempt(|| steps(self));
        if outcome.is_err() {
            self.news.truncate(earlier_news);
        }
        outcome
    }

    pub fn announce(&mut self, place: &Place, event: Event) {
        self.news.push(Notice::new(place.clone(), event));
    }

    /// A second slow answer to a request, which waits behind its asker's own.
    pub fn answer_again(&mut self, place: &Place, asker: &Person, event: Event) {
        self.news.push(Notice {
            asker: Some(asker.user.clone()),
            ..Notice::new(place.clone(), event)
        });
    }

    /// Writes to one person alone, or failing that in `fallback`.
    pub fn send_direct(
        &mut self,
        platform: Platform,
        person: &Person,
        event: Event,
        fallback: Option<&Place>,
    ) {
        let asker = event.is_slow().then(|| person.user.clone());
        let notice = Notice::new(Place::direct(platform, person), event);
        self.news.push(Notice {
            fallback: fallback.cloned(),
            asker,
            ..notice
        });
    }

    /// Sends a direct message to the player in a seat. The computer and a crowd get none.
    pub fn send_direct_to(&mut self, seat: &Seat, event: Event) {
        if let Some(player) = seat.player() {
            self.send_direct(seat.place.platform, &player.person, event, None);
        }
    }

    /// Shows a side the board in a direct message, for when it cannot be posted in their place.
    pub fn send_board_to(&mut self, game: &GameRecord, side: Side) {
        let board = Event::Board {
            game: game.clone(),
            viewer: Some(side),
        };
        self.send_direct_to(&game.seats[side], board);
    }

    /// Tells a player in their place, or in a direct message if the bot can only answer there.
    pub fn tell_player(&mut self, player: &Player, place: &Place, event: Event) {
        match place.reach {
            Reach::Answering => self.send_direct(place.platform, &player.person, event, None),
            Reach::Posting | Reach::DirectMessage => self.announce(place, event),
        }
    }

    pub fn tell(&mut self, seat: &Seat, event: Event) {
        match seat.player() {
            Some(player) => self.tell_player(player, &seat.place, event),
            None => self.announce(&seat.place, event),
        }
    }

    /// Tells one side. Where the bot can only answer, the news also goes with the answer to a
    /// request from there.
    pub fn tell_side(&mut self, game: &GameRecord, side: Side, event: Event) {
        if game.is_only_answered(side) {
            self.announce(game.place_of(side), event.clone());
        }
        self.tell(&game.seats[side], event);
    }

    /// Tells both seats, with one message if they share a place that takes posts.
    pub fn tell_both(&mut self, game: &GameRecord, event: Event) {
        let place = game.place_of(Side::White);
        if game.has_one_place() && place.reach != Reach::Answering {
            return self.announce(place, event);
        }
        for seat in &game.seats.0 {
            self.tell(seat, event.clone());
        }
    }

    /// Takes back the last turn of a private practice game, which only an answer can show.
    pub fn take_private_turn(&mut self) -> Option<Event> {
        let is_private_turn = |notice: &mut Notice| {
            let game = notice.event.game();
            let is_private_practice = game.is_some_and(GameRecord::is_private_practice);
            is_private_practice && notice.place.reach == Reach::Answering
        };
        self.news.pop_if(is_private_turn).map(|notice| notice.event)
    }

    pub fn has_news_for(&self, place: &Place) -> bool {
        let awaits_computer = self.awaits_computer_in.as_ref() == Some(place);
        awaits_computer || self.news.iter().any(|notice| notice.place == *place)
    }

    /// Gives a notice its reader's language, theme, pieces and time zone.
    pub fn fit_to_reader(&self, notice: &mut Notice, reader: PlayerId) -> store::Result<()> {
        let preferences = self.tx.preferences(reader)?;
        if let Some(language) = preferences.language.or(preferences.locale) {
            notice.language = language;
        }
        notice.reader = Some(reader);
        notice.theme = preferences.theme;
        notice.piece_set = preferences.piece_set;
        notice.zone = preferences.zone;
        Ok(())
    }

    /// Puts a notice in the outbox, unless it is for the console or can only be an answer.
    pub fn enqueue(&self, notice: &Notice) -> store::Result<()> {
        let platform = notice.place.platform;
        if !platform.has_outbox() || notice.place.reach == Reach::Answering {
            return Ok(());
        }
        let job = OutboxJob::Say(Box::new(notice.clone()));
        self.tx.enqueue(&job, self.time_on(platform)?)
    }

    /// Fits the news to its readers, sends it on its way and returns it.
    pub fn send_news(mut self) -> store::Result<Vec<Notice>> {
        let mut news = std::mem::take(&mut self.news);
        for notice in &mut news {
            if let Some(reader) = self.reader_of(notice)? {
                self.fit_to_reader(notice, reader)?;
            }
            // News is for the whole channel, so the community's language comes first.
            if let Some(language) = self.tx.community_settings(&notice.place)?.language {
                notice.language = language;
            }
            self.enqueue(notice)?;
        }
        Ok(news)
    }

    fn reader_of(&self, notice: &Notice) -> store::Result<Option<PlayerId>> {
        let place = &notice.place;
        if place.is_direct() {
            return self.tx.find_player(place.platform, &place.channel);
        }
        Ok(notice.event.addressee(place))
    }
}
