//! The engine put to use in chat: the computer's moves, hints, reviews, lessons and puzzles.
//!
//! A move, a hint or a review can take seconds, so each belongs on a thread of its own.

mod answers;
mod courses;
pub mod lichess;
mod review;
mod review_cache;
mod searcher;
#[cfg(test)]
mod tests;
mod weighing;

use std::path::PathBuf;

pub use courses::{Lesson, lesson, lesson_count, puzzle, puzzle_count, puzzles_near};
use review_cache::ReviewCache;
use searcher::{Searcher, UciProgram};

use crate::model::{Event, GameRecord, Level};
use crate::rules::{Kind, NotLegal};

/// From this level up, chess is played by the configured UCI engine, if there is one.
const FIRST_UCI_LEVEL: u8 = 7;

#[derive(Clone, Default)]
pub struct Coach {
    uci_program: Option<UciProgram>,
    reviews: ReviewCache,
}

impl Coach {
    /// `uci_program` is a chess engine to use at the top levels.
    pub fn new(uci_program: Option<PathBuf>) -> Coach {
        Coach {
            uci_program: uci_program.map(UciProgram::new),
            reviews: ReviewCache::default(),
        }
    }

    /// The computer's move, at the game's level.
    pub fn choose(&self, game: &GameRecord) -> Result<String, NotLegal> {
        self.choose_at(game, game.level().unwrap_or_default())
    }

    /// Fills in the engine's part of an event.
    pub fn complete(&self, event: &mut Event) -> Result<(), NotLegal> {
        if self.recall(event) {
            return Ok(());
        }
        match event {
            Event::Hint { game, best } => *best = Some(self.choose_at(game, Level::STRONGEST)?),
            Event::Review {
                game,
                withheld,
                analysis,
                ..
            } => {
                let searcher = self.searcher(game.kind, Level::STRONGEST);
                let fresh = review::analyse(searcher, game, withheld)?;
                self.reviews.keep(game.id, withheld, &fresh);
                *analysis = Some(fresh);
            }
            Event::Puzzle(attempt) if attempt.needs_solving() => {
                let searcher = self.searcher(attempt.exercise.kind, Level::STRONGEST);
                answers::solve_retry(searcher, attempt)?;
            }
            Event::Puzzle(attempt) => {
                let built_in = Searcher::new(attempt.exercise.kind, None);
                answers::add_refutation(built_in, attempt)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Fills in a review that has been worked out before, and says whether it did.
    pub fn recall(&self, event: &mut Event) -> bool {
        let Event::Review {
            game,
            withheld,
            analysis,
            ..
        } = event
        else {
            return false;
        };
        if analysis.is_none() {
            *analysis = self.reviews.find(game.id, withheld);
        }
        analysis.is_some()
    }

    fn choose_at(&self, game: &GameRecord, level: Level) -> Result<String, NotLegal> {
        let board = game.replay()?;
        let budget = level.budget(game.kind, noise_seed(game));
        let report = self.searcher(game.kind, level).think(&*board, &budget);
        Ok(report.line.into_iter().next().unwrap_or_default())
    }

    fn searcher(&self, kind: Kind, level: Level) -> Searcher<'_> {
        if kind == Kind::chess() && level.number() >= FIRST_UCI_LEVEL {
            Searcher::new(kind, self.uci_program.as_ref())
        } else {
            Searcher::new(kind, None)
        }
    }
}

/// The evaluation noise stays the same all through a game, and differs between games.
fn noise_seed(game: &GameRecord) -> u64 {
    const BITS_FOR_ID: u32 = 20;
    ((game.started_at.as_second() << BITS_FOR_ID) ^ game.id.0) as u64
}
