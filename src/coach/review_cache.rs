//! The latest reviews. Only a finished game has one, so none goes stale.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::model::{Analysis, GameId};

const CAPACITY: usize = 256;

struct CachedReview {
    game: GameId,
    withheld: Vec<usize>,
    analysis: Analysis,
}

/// Clones share their reviews.
#[derive(Clone, Default)]
pub struct ReviewCache {
    newest_first: Arc<Mutex<VecDeque<CachedReview>>>,
}

impl ReviewCache {
    /// Finds a review of the game that withheld exactly these plies.
    pub fn find(&self, game: GameId, withheld: &[usize]) -> Option<Analysis> {
        self.lock()
            .iter()
            .find(|review| review.game == game && review.withheld == withheld)
            .map(|review| review.analysis.clone())
    }

    pub fn keep(&self, game: GameId, withheld: &[usize], analysis: &Analysis) {
        let mut reviews = self.lock();
        reviews.push_front(CachedReview {
            game,
            withheld: withheld.to_vec(),
            analysis: analysis.clone(),
        });
        reviews.truncate(CAPACITY);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<CachedReview>> {
        self.newest_first
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
