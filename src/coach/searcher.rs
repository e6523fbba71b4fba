//! Searches with a UCI engine while that works, and otherwise with the built-in one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::{Budget, Engine, SearchReport, UciEngine};
use crate::rules::{Game, Kind};

/// How long a UCI engine is told to think.
const UCI_MOVE_TIME: Duration = Duration::from_millis(900);
/// How long it is waited for, which leaves the built-in search a little of a level's two seconds.
const UCI_TIMEOUT: Duration = Duration::from_millis(1700);
/// How long it is left alone after a failure.
const UCI_COOLDOWN: Duration = Duration::from_secs(600);

/// The configured chess engine. Its clones share the time of its last failure.
#[derive(Clone)]
pub struct UciProgram {
    path: PathBuf,
    failed_at: Arc<Mutex<Option<Instant>>>,
}

impl UciProgram {
    pub fn new(path: PathBuf) -> UciProgram {
        UciProgram {
            path,
            failed_at: Arc::default(),
        }
    }

    fn is_usable(&self) -> bool {
        self.failed_at()
            .is_none_or(|at| at.elapsed() > UCI_COOLDOWN)
    }

    fn note_failure(&self) {
        *self.failed_at() = Some(Instant::now());
    }

    fn failed_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.failed_at
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Searches the positions of one job, which share one process of the UCI engine.
pub struct Searcher<'a> {
    kind: Kind,
    uci_program: Option<&'a UciProgram>,
    uci_engine: Option<UciEngine>,
}

impl<'a> Searcher<'a> {
    pub fn new(kind: Kind, uci_program: Option<&'a UciProgram>) -> Searcher<'a> {
        Searcher {
            kind,
            uci_program,
            uci_engine: None,
        }
    }

    pub fn think(&mut self, game: &dyn Game, budget: &Budget) -> SearchReport {
        let started = Instant::now();
        if let Some(program) = self.uci_program
            && game.ending().is_none()
            && program.is_usable()
        {
            match self.ask_uci_engine(&program.path, game, budget) {
                Ok(report) => return report,
                Err(why) => {
                    tracing::warn!(
                        "the built-in search takes over from the chess engine, as {why}"
                    );
                    program.note_failure();
                }
            }
        }
        let spent = started.elapsed();
        let remaining = Budget {
            time: budget.time.map(|time| time.saturating_sub(spent)),
            ..budget.clone()
        };
        Engine::new(self.kind).think(game, &remaining)
    }

    /// The process is kept for the next position only if it answers.
    fn ask_uci_engine(
        &mut self,
        program: &Path,
        game: &dyn Game,
        budget: &Budget,
    ) -> Result<SearchReport, String> {
        let deadline = Instant::now() + UCI_TIMEOUT;
        let engine = match self.uci_engine.take() {
            Some(running) => running,
            None => UciEngine::start(program, deadline)?,
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        let move_time = UCI_MOVE_TIME.min(time_left / 2);
        let nodes = budget.nodes.unwrap_or(u32::MAX.into());
        let report = engine.think(game, nodes, move_time, deadline)?;
        self.uci_engine = Some(engine);
        Ok(report)
    }
}
