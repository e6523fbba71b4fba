//! What the club notes as errands leave the outbox, and what an adapter may ask besides commands.

use jiff::{SignedDuration, Timestamp};

use super::session::Session;
use super::{Club, Error, Extent, UnitOfWork};
use crate::model::*;
use crate::store::{self, Tx};

/// A turn that goes out sooner than this costs its player nothing that is worth a commit.
const LATE: SignedDuration = SignedDuration::from_secs(2);

impl Club {
    /// A count that grows whenever this club stores something.
    pub fn changes(&self) -> u64 {
        self.store.changes()
    }

    /// The lanes that got an errand after this one, each with its newest.
    pub fn queues_after(
        &mut self,
        platform: Platform,
        errand: i64,
    ) -> Result<Vec<(String, i64)>, Error> {
        Ok(self.store.read(|tx| tx.queues_after(platform, errand))?)
    }

    pub fn next_job(
        &mut self,
        platform: Platform,
        lane: &str,
        now: Timestamp,
    ) -> Result<Option<QueuedJob>, Error> {
        loop {
            match self.store.read(|tx| tx.next_job(platform, lane))? {
                Some(Err(unreadable)) => {
                    store::set_aside(format_args!("message {unreadable}"), "it cannot be read");
                    match self.job_rejected(platform, unreadable, now) {
                        Err(error) if !error.may_pass() => self.forget_job(unreadable)?,
                        dropped => dropped?,
                    }
                }
                next => return Ok(next.and_then(Result::ok)),
            }
        }
    }

    /// Takes an errand out of the outbox. `message` is the platform's id for what was sent, if anything was.
    pub fn job_done(
        &mut self,
        queued: &QueuedJob,
        message: Option<&str>,
        now: Timestamp,
    ) -> Result<(), Error> {
        if now.duration_since(queued.created_at).abs() >= LATE
            && let Some(Event::Turn { game, .. }) = queued.job.event()
        {
            self.at_desk(game.place.platform, now, |desk| {
                Ok(desk.make_up_for_wait(queued.id, game)?)
            })?;
        }
        if let OutboxJob::Say(notice) = &queued.job
            && let Some(game) = unseen_board_shown_by(notice)
        {
            self.at_desk(game.place.platform, now, |desk| {
                Ok(desk.board_was_seen(game)?)
            })?;
        }
        // If this is lost, the errand is done again under the same key.
        let noted = self.store.transact_lightly(|tx| {
            tx.remove_errand(queued.id)?;
            match (&queued.job, message) {
                (OutboxJob::Say(notice), Some(message)) => note_message(tx, notice, message, now),
                _ => Ok(()),
            }
        });
        self.note_failure(noted.map_err(Error::from))
    }

    /// Takes an errand out of the outbox because it can never be done, though others in its place may.
    pub fn job_rejected(
        &mut self,
        platform: Platform,
        errand: i64,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.at_desk(platform, now, |desk| Ok(desk.give_up(errand)?))
            .map(drop)
    }

    /// Takes an errand out of the outbox and does nothing else, for when noting how it went has failed.
    pub fn forget_job(&mut self, errand: i64) -> Result<(), Error> {
        Ok(self
            .store
            .transact(|tx| tx.remove_errand(errand))
            .map(drop)?)
    }

    /// Takes an errand out of the outbox because its place refuses it. A private one goes to its fallback.
    pub fn job_refused(&mut self, queued: &QueuedJob, now: Timestamp) -> Result<(), Error> {
        let place = queued.job.place();
        let refused = self.at_desk(place.platform, now, |desk| {
            if !place.is_direct() {
                desk.lose(place, Extent::Exactly)?;
            } else if let OutboxJob::Say(notice) = &queued.job
                && let Some(fallback) = &notice.fallback
            {
                desk.announce(fallback, notice.event.clone());
            }
            Ok(desk.tx.remove_errand(queued.id).map(drop)?)
        });
        refused.map(drop)
    }

    /// The challenges and running games of a channel.
    pub fn activity_in(
        &mut self,
        place: &Place,
    ) -> Result<(Vec<Challenge>, Vec<GameRecord>), Error> {
        Ok(self.store.read(
            |tx| match tx.find_community(place.platform, &place.community)? {
                Some(id) => Ok((
                    tx.challenges_in(id, &place.channel)?,
                    tx.running_games_in(id, &place.channel, None)?,
                )),
                None => Ok(Default::default()),
            },
        )?)
    }
}

/// The game whose clock waits for its board, if this message shows that board where the player to move will see it.
fn unseen_board_shown_by(notice: &Notice) -> Option<&GameRecord> {
    let Event::Board { game, viewer } = &notice.event else {
        return None;
    };
    let is_for_mover = *viewer == Some(game.to_move);
    let is_seen = match notice.place.platform.answers_in_the_open() {
        // The player may never join the direct room that they are invited to.
        true => {
            !notice.place.is_direct() && (is_for_mover || notice.place.same_channel(&game.place))
        }
        false => is_for_mover,
    };
    (is_seen && game.hold == Some(Hold::Unseen)).then_some(game)
}

/// Notes what a message can be used for, and retires those that it outdates.
fn note_message(tx: &Tx, notice: &Notice, message: &str, now: Timestamp) -> store::Result<()> {
    let (platform, post) = (notice.place.platform, notice.event.post());
    if let Some((game, role)) = notice.event.outdates() {
        for (place, message, old) in tx.retire_posts(game, role)? {
            // The first board stays, as it may hold the rules.
            let delete = old.role == Role::Board && old.turn > 0 && tx.house_rules(&place)?.tidy;
            if delete || !platform.answers_in_the_open() {
                tx.enqueue(
                    &OutboxJob::Retire {
                        place,
                        message,
                        delete,
                    },
                    now,
                )?;
            }
        }
        if role.is_none() && post.is_none() {
            close_posts(tx, platform, game)?;
        }
    }
    match post {
        Some(post) if !notice.place.is_direct() => tx.add_post(&notice.place, message, post),
        _ if platform.answers_in_the_open() => {
            let asked = notice
                .reply_to
                .as_ref()
                .map(|command| tx.post(platform, command))
                .transpose()?
                .flatten();
            let subject = post.or(notice.event.subject().map(Post::mention)).or(asked);
            subject.map_or(Ok(()), |post| tx.add_retired_post(platform, message, post))
        }
        _ => Ok(()),
    }
}

/// A game or challenge is over. Where commands can be replies its posts stay, so that a reply to one goes to no other.
pub fn close_posts(tx: &Tx, platform: Platform, game: GameId) -> store::Result<()> {
    if platform.answers_in_the_open() {
        Ok(())
    } else {
        tx.forget_posts(game)
    }
}

impl UnitOfWork<'_> {
    pub fn has_unsent_turn(&self, game: &GameRecord) -> store::Result<bool> {
        Ok(self
            .tx
            .turns_in(self.platform, game.place.innermost())?
            .contains(&game.id))
    }

    /// How long an errand has been in the outbox while the clocks ran.
    fn waited(&self, errand: i64) -> store::Result<SignedDuration> {
        let queued_at = self.tx.queued_at(self.platform, errand)?;
        Ok(queued_at
            .map(|at| self.now.duration_since(at))
            .unwrap_or_default()
            .max(SignedDuration::ZERO))
    }

    /// A clock waits for its board: the player gets the time that the turn's message spent in the outbox.
    fn make_up_for_wait(&self, errand: i64, shown: &GameRecord) -> store::Result<()> {
        match self.tx.game(shown.id)? {
            Some(mut game) if game.is_between_people() && game.turn == shown.turn => {
                self.give_time(&mut game, self.waited(errand)?)
            }
            _ => Ok(()),
        }
    }

    fn board_was_seen(&self, shown: &GameRecord) -> store::Result<()> {
        match self.tx.game(shown.id)? {
            Some(game)
                if game.is_running()
                    && game.hold == Some(Hold::Unseen)
                    && game.turn == shown.turn =>
            {
                self.rewind(&mut GameRecord { hold: None, ..game })
            }
            _ => Ok(()),
        }
    }

    /// Drops an errand. If it was its game's newest turn, the clock stops and the players are told in private.
    pub fn give_up(&mut self, errand: i64) -> store::Result<()> {
        let waited = self.waited(errand)?;
        let Some(id) = self.tx.remove_errand(errand)? else {
            return Ok(());
        };
        let Some(mut game) = self.tx.readable_game(id)? else {
            return Ok(());
        };
        if self.has_unsent_turn(&game)? {
            return Ok(());
        }
        if game.is_between_people() {
            game.hold.get_or_insert(Hold::Unseen);
            self.give_time(&mut game, waited)?;
        }
        self.whisper_board(&game);
        Ok(())
    }
}

impl Session<'_, '_> {
    /// Starts a clock that waited for the player to see the board.
    pub fn note_board_seen(&self, answer: &Event) -> store::Result<()> {
        let (Event::Board { game, .. } | Event::Moves { game, .. } | Event::Picker { game, .. }) =
            answer
        else {
            return Ok(());
        };
        // An answer in the open counts once it has been sent. Autocomplete has no key, and shows no board.
        let is_seen = !self.desk.platform.answers_in_the_open() && self.request.key.is_some();
        if is_seen && game.hold == Some(Hold::Unseen) && game.waits_for(self.me.id) {
            self.desk.board_was_seen(game)?;
        }
        Ok(())
    }
}
