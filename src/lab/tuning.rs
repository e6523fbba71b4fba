//! Tunes a game's weights: the engine plays itself, and logistic regression fits its features to
//! how things went.

use std::io;
use std::path::PathBuf;

use fastrand::Rng;

use super::matches::opening;
use crate::engine::{Budget, Engine, Score, write_weights};
use crate::rules::{Game, Kind, Side};

/// A position is labelled with what the searches after it found, each counting this much less than
/// the one before.
const FADE: f32 = 0.85;
const EPOCHS: usize = 4;
const LEARNING_RATE: f32 = 0.03;
const LONGEST_GAME: usize = 200;
/// Only the latest rounds count besides the new one, as earlier ones were played worse.
const ROUNDS_KEPT: usize = 3;
/// Keeps the games of one round from going alike.
const EVALUATION_NOISE: i32 = 25;
/// One move in so many is random, so that bad positions are learnt too.
const RANDOM_MOVE_EVERY: u8 = 25;

#[derive(clap::Args)]
pub struct TuningArguments {
    game: Kind,
    /// The weights to start from and to overwrite
    file: PathBuf,
    #[arg(long, default_value_t = 10)]
    rounds: u64,
    /// In each round
    #[arg(long, default_value_t = 40_000)]
    positions: usize,
    /// For each move
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Each feature's number and amount.
type Features = Vec<(usize, i32)>;

struct Sample {
    features: Features,
    /// For the side to move.
    expectation: f32,
}

/// A position of a game of self-play.
struct Visit {
    turn: Side,
    /// `None` if the position is too sharp to learn from.
    features: Option<Features>,
    /// What the search expected for White.
    expectation: f32,
    is_left_by_random_move: bool,
}

struct Fit {
    engine: Engine,
    mean_squared_error: f32,
}

pub fn run(options: &TuningArguments) -> io::Result<()> {
    let names = options.game.start().feature_names();
    let text = std::fs::read_to_string(&options.file)?;
    let mut engine = Engine::from_weights(options.game, &text).map_err(io::Error::other)?;
    let mut rng = Rng::with_seed(options.seed);
    let mut samples = Vec::new();
    for round in 1..=options.rounds {
        let outdated = samples
            .len()
            .saturating_sub(ROUNDS_KEPT * options.positions);
        samples.drain(..outdated);
        let wanted = samples.len() + options.positions;
        while samples.len() < wanted {
            samples.extend(self_play(&engine, options, &mut rng));
        }
        let fit = fit(&engine, &samples, &mut rng);
        engine = fit.engine;
        std::fs::write(&options.file, write_weights(&names, &engine.weights))?;
        let id = options.game.id();
        let error = fit.mean_squared_error;
        println!("{id} round {round}: mean squared error {error:.4}");
    }
    Ok(())
}

/// Whether a threat must be answered, or the best move wins something at once. That is left to the
/// search.
fn is_sharp(game: &dyn Game, best: &str) -> bool {
    let mut tree = game.tree();
    let mut hints = Vec::new();
    tree.expand();
    tree.ordering_hints(&mut hints);
    let is_best_gain = |index: usize| hints[index].gain > 0 && tree.notation(index) == best;
    tree.must_answer() || (0..hints.len()).any(is_best_gain)
}

/// Turns a side's expectation into White's, or back.
fn swap_if_black(side: Side, expectation: f32) -> f32 {
    side.pick(expectation, 1.0 - expectation)
}

fn self_play(engine: &Engine, options: &TuningArguments, rng: &mut Rng) -> Vec<Sample> {
    let mut game = opening(options.game, rng.usize(2..10), rng);
    let budget = Budget {
        evaluation_noise: EVALUATION_NOISE,
        seed: rng.u64(..),
        ..Budget::nodes(options.nodes)
    };
    let mut visits = Vec::new();
    loop {
        let report = engine.think(&*game, &budget);
        let expectation = swap_if_black(game.turn(), report.score.expectation() as f32);
        if report.line.is_empty() || game.plies() >= LONGEST_GAME {
            return label(visits, expectation);
        }
        let best = &report.line[0];
        let random = match rng.u8(..RANDOM_MOVE_EVERY) {
            0 => rng.choice(game.moves()),
            _ => None,
        };
        visits.push(Visit {
            turn: game.turn(),
            features: (!is_sharp(&*game, best)).then(|| game.tree().features()),
            expectation,
            is_left_by_random_move: random.is_some(),
        });
        let notation = random.as_ref().map_or(best, |info| &info.notation);
        game.play(notation).expect("the move is legal");
    }
}

/// Works back from White's expectation at the end of the game.
fn label(visits: Vec<Visit>, at_end: f32) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later = at_end;
    for visit in visits.into_iter().rev() {
        // What followed a random move says nothing about the position before it.
        if visit.is_left_by_random_move {
            later = visit.expectation;
        } else {
            later = visit.expectation + FADE * (later - visit.expectation);
        }
        if let Some(features) = visit.features {
            let expectation = swap_if_black(visit.turn, later);
            samples.push(Sample {
                features,
                expectation,
            });
        }
    }
    samples
}

/// AdaGrad on the cross-entropy, in units of log odds.
fn fit(engine: &Engine, samples: &[Sample], rng: &mut Rng) -> Fit {
    let scale = Score::SCALE as f32;
    let to_log_odds = |&weight: &i16| f32::from(weight) / scale;
    let mut weights: Vec<f32> = engine.weights.iter().map(to_log_odds).collect();
    let mut squared_slopes = vec![1.0f32; weights.len()];
    let mut order = Vec::from_iter(samples);
    let mut mean_squared_error = 0.0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        mean_squared_error = 0.0;
        for sample in &order {
            let miss = predict(&weights, &sample.features) - sample.expectation;
            mean_squared_error += miss * miss / samples.len() as f32;
            for &(index, amount) in &sample.features {
                let slope = miss * amount as f32;
                squared_slopes[index] += slope * slope;
                weights[index] -= LEARNING_RATE * slope / squared_slopes[index].sqrt();
            }
        }
    }
    let to_points = |weight: &f32| (weight * scale).round() as i16;
    let weights = weights.iter().map(to_points).collect();
    Fit {
        engine: Engine { weights },
        mean_squared_error,
    }
}

/// The expectation that weights in log odds give a position.
fn predict(weights: &[f32], features: &Features) -> f32 {
    let term = |&(index, amount): &(usize, i32)| weights[index] * amount as f32;
    let log_odds: f32 = features.iter().map(term).sum();
    1.0 / (1.0 + (-log_odds).exp())
}
