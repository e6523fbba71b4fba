//! `sixtyfour lab` and its tasks.

use std::error::Error;
use std::path::PathBuf;

use super::simulation::{Bug, World};
use super::{matches, mining, speed, tuning};

#[derive(clap::Subcommand)]
pub enum Task {
    /// Time pictures and move generation, each beside a baseline
    Speed,
    /// Time the pictures of one game of chess, and print their median milliseconds and bytes
    Pictures { moves: Vec<String> },
    /// Run the whole club under seeded chaos, and check it
    Simulate {
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value_t = 1_000_000)]
        steps: u64,
        /// Plant a bug, which the checks should find
        #[arg(long)]
        bug: Option<Bug>,
        /// Save the database here, and its summary beside it, as a format fixture
        #[arg(long)]
        keep: Option<PathBuf>,
    },
    /// Play two players against each other
    Match(matches::Options),
    /// Tune a game's weights by self-play
    Tune(tuning::Options),
    /// Find puzzles in self-play, and prove them
    Mine(mining::Options),
}

pub fn run(task: Task) -> Result<(), Box<dyn Error>> {
    match task {
        Task::Speed => speed::run(),
        Task::Pictures { moves } => speed::chess_pictures(&moves)?,
        Task::Simulate {
            seed,
            steps,
            bug,
            keep,
        } => {
            let mut world = World::new(seed, bug);
            world.run(steps)?;
            if let Some(path) = keep {
                world.store().save_as(&path)?;
                std::fs::write(path.with_extension("txt"), world.store().summary())?;
            }
            println!("{}", world.settle()?);
        }
        Task::Match(options) => matches::run(&options)?,
        Task::Tune(options) => tuning::run(&options)?,
        Task::Mine(options) => mining::run(&options),
    }
    Ok(())
}
