//! A player's own data: handing it over, and erasing it.

use jiff::{SignedDuration, Timestamp};

use super::session::{Session, Step};
use super::{Club, UnitOfWork};
use crate::model::*;
use crate::store;
use crate::text::spelling::digest;

const NAME_WHEN_FORGOTTEN: &str = "Anonymous";
/// Writing the personal tables again holds up moves, so it gets about a thousandth of the time at most.
const ROWS_A_SECOND_OF_REST: usize = 500;

/// Kept among the requests' keys, and pruned with them.
fn forgetting_key(person: &Person) -> String {
    format!("forgot {:x}", digest(&person.user))
}

impl UnitOfWork<'_> {
    /// Such a person plays unrated for a while, or one account could be a new opponent again and again.
    pub fn was_lately_forgotten(&self, person: &Person) -> store::Result<bool> {
        self.tx.has_request(self.platform, &forgetting_key(person))
    }
}

impl Session<'_, '_> {
    pub fn forget_me(&mut self) -> Step<Receipt> {
        let (tx, me) = (self.tx, self.me.id);
        let Person { user, .. } = &self.me.person;
        let anonymous = tx.anonymise(me, NAME_WHEN_FORGOTTEN)?;
        tx.anonymise_bars(self.desk.platform, &self.me.person)?;
        tx.drop_imports(me, 0)?;
        tx.clear_timer(Timer::Vacation, me.0)?;
        tx.claim_request(
            self.desk.platform,
            &forgetting_key(&self.me.person),
            self.desk.now,
        )?;
        tx.clear_lane(
            self.desk.platform,
            Place::direct(self.desk.platform, &self.me.person).innermost(),
        )?;
        tx.clear_lane(self.desk.platform, &slow_lane(user))?;
        tx.replace_in_outbox(self.desk.platform, user, &anonymous)?;
        for challenge in tx.challenges_of(me)? {
            let why = if challenge.host.id == me {
                Closing::Cancelled
            } else {
                Closing::Declined
            };
            self.desk.close_challenge(challenge, why)?;
        }
        for game in tx.running_games_of(me)? {
            let side = game.side_of(me);
            let (verdict, cause) = match game.both_have_moved() {
                true => (
                    Verdict::won_by(side.map(|side| !side)),
                    ClubCause::Resignation,
                ),
                false => (Verdict::Cancelled, ClubCause::CalledOff),
            };
            self.desk.end(game, verdict, cause, side)?;
        }
        Ok(Receipt::Forgotten)
    }

    pub fn export_all(&mut self, from: GameId) -> Step<Event> {
        let data = Event::Report(Report::Data {
            platform: self.desk.platform,
            player: self.me.clone(),
            from,
        });
        if !self.is_overheard() {
            return Ok(data);
        }
        self.desk.whisper(&self.me, data, None);
        Ok(Event::Done(Receipt::SentPrivately))
    }
}

/// How far the forgotten have been taken off the disk.
#[derive(Default)]
pub struct Erasure {
    /// False at a start too, since the last run may have ended just after someone was forgotten.
    pub log_is_clean: bool,
    /// When the personal tables were last written again, and how long that is not to be repeated.
    rest: Option<(Timestamp, SignedDuration)>,
}

impl Club {
    /// What has to wait, for a reader or for its rest, is done at a later tick.
    pub(super) fn erase_forgotten(&mut self, now: Timestamp) -> store::Result<()> {
        let is_rested = self
            .erasure
            .rest
            .is_none_or(|(since, rest)| now.duration_since(since).abs() >= rest);
        if is_rested && self.store.has_erasures()? {
            let rows = self.store.rewrite_personal_tables()?;
            self.erasure.rest = Some((
                now,
                SignedDuration::from_secs((rows / ROWS_A_SECOND_OF_REST) as i64),
            ));
            self.erasure.log_is_clean = false;
        }
        if !self.erasure.log_is_clean {
            self.erasure.log_is_clean = self.store.empty_log()?;
        }
        Ok(())
    }
}
