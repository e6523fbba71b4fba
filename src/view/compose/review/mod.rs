//! Where a finished game turned, and why.

mod mistake;
mod moves;
mod overview;

use mistake::Review;

use crate::model::{Analysis, GameRecord, ReviewPage};
use crate::rules::{NotLegal, Side};
use crate::view::{Message, Words};

/// With no `side` of the reader's own, it shows the mistakes of both.
pub fn show(
    words: Words,
    game: &GameRecord,
    side: Option<Side>,
    analysis: &Analysis,
    withheld: &[usize],
    page: ReviewPage,
) -> Result<Message, NotLegal> {
    let review = Review {
        words,
        game,
        side,
        analysis,
        withheld,
    };
    let listed = review.listed_mistakes();
    match page {
        ReviewPage::Move(number) => review.move_page(number as usize),
        ReviewPage::Mistake(number) if let Some(mistake) = listed.get(number as usize - 1) => {
            review.move_page(mistake.ply + 1)
        }
        ReviewPage::Mistake(_) | ReviewPage::Overview => review.overview(),
    }
}
