//! Keeps a game's private messages from piling up. Each player has at most one screen and one word
//! for each game, and a new one removes the old.
//!
//! Only its interaction's token can remove a private message. That is a secret and lasts a quarter
//! of an hour, so it is never stored: a restart leaves the last ones behind.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;

use crate::club::Response;
use crate::model::{Event, GameId, GameRecord};

/// Just short of the token's life.
const LONGEST_STAY: Duration = Duration::from_mins(14);
/// A receipt is shown for this long where the channel gets the same news.
const GLANCE: Duration = Duration::from_secs(3);

/// What a private answer is to its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A picker, a preview or a copy of the board.
    Screen,
    /// A screen of private practice, which has no other message. It stays until the next.
    OnlyScreen,
    /// The last board of a game.
    LastScreen,
    /// A refusal or a note, which leaves the screen as it is.
    Aside,
    Receipt,
    /// A receipt that only repeats the news beside it.
    Echo,
    /// Something to keep, such as a review.
    Keepsake,
}

impl Role {
    pub fn of(response: &Response) -> Role {
        match &response.reply.event {
            Event::Done(_) if response.reply_is_needed => Role::Receipt,
            Event::Done(_) => Role::Echo,
            Event::Refused(refusal) => refusal.game_shown().map_or(Role::Aside, Role::of_screen),
            Event::Turn { game, .. }
            | Event::Board { game, .. }
            | Event::Moves { game, .. }
            | Event::Picker { game, .. }
            | Event::DropPicker { game, .. }
            | Event::Preview { game, .. }
            | Event::Hint { game, .. }
            | Event::Voted { game, .. }
            | Event::ConfirmConcession { game, .. } => Role::of_screen(game),
            Event::Conditions { .. } => Role::Aside,
            _ => Role::Keepsake,
        }
    }

    fn of_screen(game: &GameRecord) -> Role {
        if !game.is_running() {
            Role::LastScreen
        } else if game.is_private_practice() {
            Role::OnlyScreen
        } else {
            Role::Screen
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Screen,
    Word,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    user: String,
    game: GameId,
    slot: Slot,
}

/// Sending on a slot's channel has its message removed. Dropping the channel lets it stay.
#[derive(Default)]
pub struct Leftovers(Mutex<HashMap<Key, oneshot::Sender<()>>>);

/// A private message's hold on its slot.
pub struct Stay<'a> {
    leftovers: &'a Leftovers,
    key: Key,
    displaced: oneshot::Receiver<()>,
    length: Duration,
    goes_at_end: bool,
}

impl Leftovers {
    /// Makes room for an answer that is about to be sent. `None` if that answer stays for good.
    pub fn admit(
        &self,
        user: &str,
        game: GameId,
        role: Role,
        is_in_place: bool,
    ) -> Option<Stay<'_>> {
        let key = |slot| Key {
            user: user.to_owned(),
            game,
            slot,
        };
        let mut slots = self.lock();
        if is_in_place {
            // The answer takes over the screen's own message.
            slots.remove(&key(Slot::Screen));
        }
        let outdated: &[Slot] = match role {
            Role::Keepsake => &[],
            Role::Aside => &[Slot::Word],
            _ => &[Slot::Screen, Slot::Word],
        };
        for &slot in outdated {
            if let Some(removal) = slots.remove(&key(slot)) {
                removal.send(()).ok();
            }
        }

        let (slot, length) = match role {
            Role::Keepsake | Role::LastScreen => return None,
            Role::Screen | Role::OnlyScreen => (Slot::Screen, LONGEST_STAY),
            Role::Aside | Role::Receipt => (Slot::Word, LONGEST_STAY),
            Role::Echo if is_in_place => (Slot::Word, Duration::ZERO),
            Role::Echo => (Slot::Word, GLANCE),
        };
        let (removal, displaced) = oneshot::channel();
        slots.insert(key(slot), removal);
        Some(Stay {
            leftovers: self,
            key: key(slot),
            displaced,
            length,
            goes_at_end: role != Role::OnlyScreen,
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Key, oneshot::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stay<'_> {
    /// Waits for the stay to end, and returns whether its message is then to be removed.
    pub async fn end(mut self) -> bool {
        match tokio::time::timeout(self.length, &mut self.displaced).await {
            Ok(displaced) => displaced.is_ok(),
            Err(_) => self.goes_at_end,
        }
    }
}

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        self.displaced.close();
        let mut slots = self.leftovers.lock();
        // A later message may have the slot by now.
        if slots.get(&self.key).is_some_and(oneshot::Sender::is_closed) {
            slots.remove(&self.key);
        }
    }
}
