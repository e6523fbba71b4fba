//! The subcommands of `sixtyfour lab`.

use std::error::Error;
use std::path::PathBuf;

use super::simulation::{Bug, World};
use super::training::{fitting, self_play};
use super::{matches, mining, speed, swiss};

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Time pictures and move generation, each beside a baseline
    Speed,
    /// Time the pictures of one game of chess, and print their median milliseconds and bytes
    Pictures { moves: Vec<String> },
    /// Time each round's pairing in the largest Swiss, with seeded results or else all draws
    Swiss { seed: Option<u64> },
    /// Run the whole club under seeded chaos, and check it
    Simulate(SimulationArguments),
    /// Play two players against each other
    Match(Box<matches::MatchArguments>),
    /// Print games of the engine against itself, to train on
    SelfPlay(self_play::SelfPlayArguments),
    /// Fit a game's weights and network to such games
    Train(fitting::TrainingArguments),
    /// Find puzzles in self-play, and prove them
    Mine(mining::MiningArguments),
}

#[derive(clap::Args)]
pub struct SimulationArguments {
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
}

impl Tool {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        match self {
            Tool::Speed => speed::run(),
            Tool::Pictures { moves } => speed::time_chess_game(moves)?,
            Tool::Swiss { seed } => swiss::time_rounds(*seed)?,
            Tool::Simulate(arguments) => simulate(arguments)?,
            Tool::Match(arguments) => matches::run(arguments)?,
            Tool::SelfPlay(arguments) => self_play::run(arguments)?,
            Tool::Train(arguments) => fitting::run(arguments)?,
            Tool::Mine(arguments) => mining::run(arguments)?,
        }
        Ok(())
    }
}

fn simulate(arguments: &SimulationArguments) -> Result<(), Box<dyn Error>> {
    let mut world = World::new(arguments.seed, arguments.bug);
    world.run(arguments.steps)?;
    if let Some(path) = &arguments.keep {
        world.store().save_as(path)?;
        std::fs::write(path.with_extension("txt"), world.store().summary())?;
    }
    println!("{}", world.settle()?);
    Ok(())
}
