//! Where games are changed, whoever asked: a transaction, its moment, and the news so far.

use std::cell::Cell;

use jiff::Timestamp;

use crate::model::*;
use crate::store::{self, Tx};

pub struct UnitOfWork<'a> {
    pub tx: &'a Tx<'a>,
    pub platform: Platform,
    pub now: Timestamp,
    pub news: Vec<Notice>,
    /// Where the computer's answer will soon be news.
    pub awaited: Option<Place>,
    /// The game that the request was found to be about, even if it is then refused.
    pub subject: Cell<Option<GameId>>,
}

impl<'a> UnitOfWork<'a> {
    pub fn new(tx: &'a Tx<'a>, platform: Platform, now: Timestamp) -> UnitOfWork<'a> {
        // Whole seconds, as they are stored, so that what is worked out now can be worked out again.
        UnitOfWork {
            tx,
            platform,
            now: Timestamp::from_second(now.as_second()).unwrap_or(now),
            news: Vec::new(),
            awaited: None,
            subject: Cell::new(None),
        }
    }

    pub fn announce(&mut self, place: &Place, event: Event) {
        self.news.push(Notice::new(place.clone(), event));
    }

    /// Says something to one player alone, or failing that in `fallback`.
    pub fn whisper(&mut self, player: &Player, event: Event, fallback: Option<&Place>) {
        if player.person.is_computer() {
            return;
        }
        let asker = event.is_slow().then(|| player.person.user.clone());
        let notice = Notice::new(Place::direct(self.platform, &player.person), event);
        self.news.push(Notice {
            fallback: fallback.cloned(),
            asker,
            ..notice
        });
    }

    /// Shows each player the board in private, where it cannot be shown in its channel.
    pub fn whisper_board(&mut self, game: &GameRecord) {
        for player in &game.players.0 {
            self.whisper(
                player,
                Event::Board {
                    game: game.clone(),
                    viewer: game.side_of(player.id),
                },
                None,
            );
        }
    }

    pub fn has_news_for(&self, place: &Place) -> bool {
        self.awaited.as_ref() == Some(place)
            || self.news.iter().any(|notice| notice.place == *place)
    }

    /// Runs `work`, and undoes its changes and its news alone if it fails.
    pub fn attempt<T, E: From<store::Error>>(
        &mut self,
        work: impl FnOnce(&mut UnitOfWork<'a>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (tx, earlier) = (self.tx, self.news.len());
        tx.attempt(|| work(self))
            .inspect_err(|_| self.news.truncate(earlier))
    }

    /// Fits a notice to a reader. `house` is the community's language, where that comes first.
    pub fn fit(
        &self,
        notice: &mut Notice,
        reader: Option<PlayerId>,
        house: Option<Language>,
    ) -> store::Result<()> {
        let preferences = reader
            .map(|player| self.tx.preferences(player))
            .transpose()?
            .unwrap_or_default();
        notice.language = house
            .or(preferences.language)
            .or(preferences.locale)
            .unwrap_or(notice.language);
        (notice.theme, notice.zone) = (preferences.theme, preferences.zone);
        Ok(())
    }

    /// The console prints its news at once, so only the other platforms' goes through the outbox.
    pub fn queue(&self, notice: &Notice) -> store::Result<()> {
        match self.platform {
            Platform::Console => Ok(()),
            _ => self
                .tx
                .enqueue(&OutboxJob::Say(Box::new(notice.clone())), self.now),
        }
    }

    /// Fits the news to its readers and sends it on its way.
    pub fn close(mut self) -> store::Result<Vec<Notice>> {
        let mut news = std::mem::take(&mut self.news);
        for notice in &mut news {
            let reader = match notice.place.is_direct() {
                true => self.tx.find_player(self.platform, &notice.place.channel)?,
                false => notice.event.addressee(),
            };
            self.fit(notice, reader, self.tx.house_rules(&notice.place)?.language)?;
            self.queue(notice)?;
        }
        Ok(news)
    }
}
