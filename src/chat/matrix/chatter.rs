//! When people last chatted among themselves in each room and thread. After that, a bare "yes" or
//! "2" is more likely said to them than to the bot.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

use crate::model::Place;

/// With more places than this, those that have long been quiet are forgotten.
const MOST_PLACES: usize = 10_000;
const LONG_QUIET: SignedDuration = SignedDuration::from_hours(1);

#[derive(Default)]
pub struct Chatter(Mutex<HashMap<String, Timestamp>>);

impl Chatter {
    pub fn last_in(&self, place: &Place) -> Option<Timestamp> {
        self.lock().get(place.innermost()).copied()
    }

    pub fn note(&self, place: &Place) {
        let now = Timestamp::now();
        let mut places = self.lock();
        if places.len() >= MOST_PLACES {
            places.retain(|_, last| now.duration_since(*last) < LONG_QUIET);
        }
        places.insert(place.innermost().to_owned(), now);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Timestamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
