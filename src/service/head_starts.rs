//! Turns that are drawn while their moves are still on the way to the disk.
//!
//! Nothing is sent from here. A drawing is used only if the outbox later yields the very notice that
//! it was made from, so the turn of a move that was never stored is thrown away.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::model::Notice;

/// Nearly all are taken within milliseconds. The turn of one that is dropped is drawn again.
const MOST_KEPT: usize = 16;

pub struct HeadStarts<Drawing>(Mutex<VecDeque<(Notice, Drawing)>>);

impl<Drawing> HeadStarts<Drawing> {
    pub fn new() -> Self {
        HeadStarts(Mutex::default())
    }

    pub fn keep(&self, notice: Notice, drawing: Drawing) {
        let mut kept = self.lock();
        if kept.len() == MOST_KEPT {
            kept.pop_front();
        }
        kept.push_back((notice, drawing));
    }

    pub fn take(&self, notice: &Notice) -> Option<Drawing> {
        let mut kept = self.lock();
        let index = kept.iter().position(|(drawn, _)| drawn == notice)?;
        kept.remove(index).map(|(_, drawing)| drawing)
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Notice, Drawing)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::club::tests::Chat;
    use crate::model::{Language, Platform};

    /// The turn after a move: as the club told of it before its commit, and as the outbox has it.
    fn turn_before_and_after_commit(platform: Platform) -> (Arc<HeadStarts<()>>, Notice) {
        let mut chat = Chat::on(platform);
        chat.run("ann: challenge chess @bob side:white; bob: accept");
        let queue = chat.place.innermost().to_owned();
        chat.deliver(&queue);

        let head_starts = Arc::new(HeadStarts::new());
        let listener = Arc::clone(&head_starts);
        chat.club
            .on_news_before_commit(move |notice| listener.keep(notice.clone(), ()));
        chat.send("ann: move e4");
        let queued = chat.next_job(&queue).unwrap();
        (head_starts, queued.job.notice().unwrap().clone())
    }

    #[test]
    fn a_turn_from_the_outbox_finds_its_drawing_once() {
        for platform in [Platform::Discord, Platform::Matrix] {
            let (head_starts, turn) = turn_before_and_after_commit(platform);
            assert!(head_starts.take(&turn).is_some());
            assert!(head_starts.take(&turn).is_none());
        }
    }

    #[test]
    fn a_drawing_serves_no_other_turn_and_is_not_kept_for_good() {
        let (head_starts, turn) = turn_before_and_after_commit(Platform::Discord);
        let other = Notice {
            language: Language::from_locale("pl").unwrap(),
            ..turn.clone()
        };
        assert!(head_starts.take(&other).is_none());
        for _ in 0..MOST_KEPT {
            head_starts.keep(other.clone(), ());
        }
        assert!(head_starts.take(&turn).is_none());
    }
}
