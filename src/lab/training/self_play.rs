//! The engine plays itself, and prints a game on each line.
//!
//! A move that was searched has its score after an `=`, for the side that played it. A random move
//! has none.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;

use fastrand::Rng;

use crate::engine::{Budget, Engine};
use crate::lab::trial;
use crate::rules::Kind;

const OPENING_PLIES: std::ops::Range<usize> = 2..7;
const LONGEST_GAME: usize = 240;
/// Keeps the games from going alike.
const EVALUATION_NOISE: i32 = 10;
/// One move in so many is random, so that bad positions are learnt too.
const RANDOM_MOVE_EVERY: u8 = 40;
/// A game that is this one-sided teaches little more, except how to finish it. So it is left after
/// about so many plies.
const ONE_SIDED: i32 = 900;
const ONE_SIDED_PLIES: u8 = 10;

#[derive(clap::Args)]
pub struct SelfPlayArguments {
    game: Kind,
    #[arg(long, default_value_t = 500_000)]
    positions: usize,
    /// For each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file of weights to play with, in place of those that are compiled in
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(arguments: &SelfPlayArguments) -> Result<(), Box<dyn Error>> {
    let engine = trial::engine(arguments.game, arguments.weights.as_deref())?;
    let mut rng = Rng::with_seed(arguments.seed);
    let mut positions = 0;
    while positions < arguments.positions {
        let moves = play(&engine, arguments, &mut rng);
        positions += moves.len();
        writeln!(std::io::stdout(), "{}", moves.join(" "))?;
    }
    Ok(())
}

fn play(engine: &Engine, arguments: &SelfPlayArguments, rng: &mut Rng) -> Vec<String> {
    let budget = Budget {
        evaluation_noise: EVALUATION_NOISE,
        seed: rng.u64(..),
        ..Budget::nodes(arguments.nodes)
    };
    let opening_plies = rng.usize(OPENING_PLIES);
    let mut game = arguments.game.start();
    let mut written = Vec::new();
    while game.ending().is_none() && game.plies() < LONGEST_GAME {
        let notation;
        if game.plies() < opening_plies || rng.u8(..RANDOM_MOVE_EVERY) == 0 {
            notation = rng
                .choice(game.moves())
                .expect("the game is not over")
                .notation;
            written.push(notation.clone());
        } else {
            let mut report = engine.think(&*game, &budget);
            notation = report.line.remove(0);
            written.push(format!("{notation}={}", report.score.0));
            let drags_on =
                report.score.0.abs() > ONE_SIDED && report.score.moves_to_end().is_none();
            if drags_on && rng.u8(..ONE_SIDED_PLIES) == 0 {
                break;
            }
        }
        game.play(&notation).expect("the move is legal");
    }
    written
}
