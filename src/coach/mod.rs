//! The engine put to use in chat: the computer's moves, hints, reviews, lessons and puzzles. All but the last two take
//! up to seconds, so they belong on a thread of their own.

mod exercises;
mod review;
#[cfg(test)]
mod tests;

pub use exercises::{Task, count, task, taught_games};

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::{Budget, Engine, Outside, Report};
use crate::model::{Event, GameRecord, Level};
use crate::rules::{Format, Game, Kind, NotLegal};

/// From this level up, an outside engine plays if there is one.
const FIRST_OUTSIDE_LEVEL: u8 = 7;
/// Its own time, and all that it is waited for: that leaves the built-in search a little of a level's two seconds.
const OUTSIDE_TIME: Duration = Duration::from_millis(900);
const OUTSIDE_PATIENCE: Duration = Duration::from_millis(1700);
/// After a failure it is left alone for this long.
const OUTSIDE_REST: Duration = Duration::from_secs(600);

#[derive(Clone, Default)]
pub struct Coach {
    /// A chess engine that speaks UCI.
    program: Option<PathBuf>,
    failed_at: Arc<Mutex<Option<Instant>>>,
    reviews: review::Memory,
}

/// Thinks about the positions of one job: with the outside engine while that works, and else with the built-in one.
struct Thinker<'a> {
    coach: &'a Coach,
    kind: Kind,
    wants_outside: bool,
    outside: Option<Outside>,
}

impl Thinker<'_> {
    fn think(&mut self, game: &dyn Game, budget: &Budget) -> Report {
        let started = Instant::now();
        let failed_at = || {
            self.coach
                .failed_at
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let is_usable = self.wants_outside
            && game.ending().is_none()
            && failed_at().is_none_or(|at| at.elapsed() > OUTSIDE_REST);
        if let Some(program) = self.coach.program.as_ref().filter(|_| is_usable) {
            let due = started + OUTSIDE_PATIENCE;
            let engine = self
                .outside
                .take()
                .map_or_else(|| Outside::start(program, due), Ok);
            let time = OUTSIDE_TIME.min(due.saturating_duration_since(Instant::now()) / 2);
            match engine.and_then(|engine| {
                self.outside.insert(engine).think(
                    game,
                    budget.nodes.unwrap_or(u32::MAX.into()),
                    time,
                    due,
                )
            }) {
                Ok(report) => return report,
                Err(why) => {
                    tracing::warn!("the built-in search takes over from the chess engine, as {why}")
                }
            }
            (self.outside, *failed_at()) = (None, Some(Instant::now()));
        }
        let time = budget
            .time
            .map(|time| time.saturating_sub(started.elapsed()));
        Engine::new(self.kind).think(
            game,
            &Budget {
                time,
                ..budget.clone()
            },
        )
    }
}

impl Coach {
    pub fn new(program: Option<PathBuf>) -> Coach {
        Coach {
            program,
            ..Coach::default()
        }
    }

    fn thinker(&self, kind: Kind, level: Level) -> Thinker<'_> {
        // UCI is the protocol of the game that PGN is the format of.
        let wants_outside = kind.format() == Format::Pgn && level.number() >= FIRST_OUTSIDE_LEVEL;
        Thinker {
            coach: self,
            kind,
            wants_outside,
            outside: None,
        }
    }

    pub fn choose(&self, game: &GameRecord) -> Result<String, NotLegal> {
        self.choose_at(game, game.level().unwrap_or_default())
    }

    fn choose_at(&self, game: &GameRecord, level: Level) -> Result<String, NotLegal> {
        let seed = (game.started_at.as_second() << 20 ^ game.id.0) as u64;
        let report = self
            .thinker(game.kind, level)
            .think(&*game.replay()?, &level.budget(seed));
        Ok(report.line.into_iter().next().unwrap_or_default())
    }

    /// Fills in the engine's part of an event.
    pub fn complete(&self, event: &mut Event) -> Result<(), NotLegal> {
        self.recall(event);
        match event {
            Event::Hint { game, best } => *best = Some(self.choose_at(game, Level::STRONGEST)?),
            Event::Review {
                game,
                withheld,
                analysis: analysis @ None,
                ..
            } => {
                let fresh =
                    review::analyse(self.thinker(game.kind, Level::STRONGEST), game, withheld)?;
                self.reviews.keep(game.id, withheld, &fresh);
                *analysis = Some(fresh);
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
        *analysis = analysis
            .take()
            .or_else(|| self.reviews.find(game.id, withheld));
        analysis.is_some()
    }
}
