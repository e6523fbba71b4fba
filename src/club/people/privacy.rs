//! A player's own data: handing it over, and erasing it.

use jiff::{SignedDuration, Timestamp};

use crate::club::requests::{Session, Step};
use crate::club::{Club, UnitOfWork};
use crate::model::*;
use crate::store;
use crate::text::spelling::digest;

const NAME_WHEN_FORGOTTEN: &str = "Anonymous";
/// Writing the personal tables again holds up moves, so it gets about a thousandth of the time at
/// most.
const ROWS_A_SECOND_OF_REST: usize = 500;

/// How far the forgotten have been taken off the disk.
#[derive(Default)]
pub struct Erasure {
    /// Whether the write-ahead log has been emptied. It starts false, since the last run may have
    /// ended just after someone was forgotten.
    log_is_clean: bool,
    last_rewrite: Option<Rewrite>,
}

/// When the personal tables were written again, and for how long that is not to be repeated.
struct Rewrite {
    at: Timestamp,
    rest: SignedDuration,
}

impl Session<'_, '_> {
    pub fn export_all(&mut self, from: GameId) -> Event {
        let data = Event::Report(Report::Data {
            platform: self.platform(),
            player: self.me.clone(),
            from,
        });
        self.in_private(data)
    }

    /// The answer itself, unless others would read it. Then it goes in a direct message.
    pub fn in_private(&mut self, answer: Event) -> Event {
        if !self.here().is_overheard() {
            return answer;
        }
        self.send_direct_to_me(answer);
        Event::Done(Receipt::SentPrivately)
    }

    pub fn send_direct_to_me(&mut self, event: Event) {
        self.work
            .send_direct(self.platform(), &self.me.person, event, None);
    }

    pub fn forget_me(&mut self) -> Step<Receipt> {
        // Erasing comes first, so that the news of leaving does not hold the name.
        self.erase_me()?;
        self.leave_everything()?;
        Ok(Receipt::Forgotten)
    }

    fn erase_me(&self) -> store::Result<()> {
        let tx = self.tx;
        let platform = self.platform();
        let Player { id, person } = &self.me;
        let anonymous = tx.anonymise(*id, NAME_WHEN_FORGOTTEN)?;
        tx.anonymise_bars(platform, person)?;
        tx.anonymise_blocks(*id, NAME_WHEN_FORGOTTEN)?;
        tx.delete_imports(*id, 0)?;
        tx.forget_uploads(&self.me)?;
        tx.forget_prompts(*id)?;
        tx.forget_puzzles(*id)?;
        tx.clear_timer(Timer::Vacation, id.0)?;
        tx.claim_request(platform, &forgetting_key(person), self.work.now)?;
        tx.clear_queue(platform, Place::direct(platform, person).innermost())?;
        tx.clear_queue(platform, &slow_queue(&person.user))?;
        // A name on the console could be someone else's id on a platform.
        if platform.has_outbox() {
            tx.replace_in_outbox(&person.user, &anonymous)?;
        }
        Ok(())
    }

    fn leave_everything(&mut self) -> store::Result<()> {
        let me = self.me.id;
        self.work
            .take_out_of_club_life(me, None, Withdrawal::Left)?;
        for challenge in self.tx.challenges_of(me)? {
            self.work.back_out_of(challenge, me)?;
        }
        for game in self.tx.running_games_of(me)? {
            if let Some(side) = game.side_of(me) {
                self.work.abandon(game, side)?;
            }
        }
        Ok(())
    }
}

impl UnitOfWork<'_> {
    /// Someone who was lately forgotten plays unrated. Otherwise one account could be a new
    /// opponent again and again.
    pub fn was_lately_forgotten(&self, platform: Platform, person: &Person) -> store::Result<bool> {
        self.tx.has_request(platform, &forgetting_key(person))
    }
}

/// Kept among the requests' keys, and pruned with them.
fn forgetting_key(person: &Person) -> String {
    format!("forgot {:x}", digest(&person.user))
}

impl Club {
    /// Someone has just been forgotten. That has taken effect whatever happens here, and each tick
    /// tries again.
    pub(in crate::club) fn begin_erasure(&mut self, now: Timestamp) {
        self.erasure.log_is_clean = false;
        self.erase_forgotten(now).ok();
    }

    /// Rewrites the personal tables and empties the log. A later tick does what cannot be done
    /// yet, because the last rewrite is too recent or a reader still needs the log.
    pub(in crate::club) fn erase_forgotten(&mut self, now: Timestamp) -> store::Result<()> {
        let erasure = &mut self.erasure;
        let is_resting = |last: &Rewrite| now.duration_since(last.at).abs() < last.rest;
        if !erasure.last_rewrite.as_ref().is_some_and(is_resting) && self.store.has_erasures()? {
            let rows = self.store.rewrite_personal_tables()?;
            let rest = SignedDuration::from_secs((rows / ROWS_A_SECOND_OF_REST) as i64);
            erasure.last_rewrite = Some(Rewrite { at: now, rest });
            erasure.log_is_clean = false;
        }
        if !erasure.log_is_clean {
            erasure.log_is_clean = self.store.empty_log()?;
        }
        Ok(())
    }
}
