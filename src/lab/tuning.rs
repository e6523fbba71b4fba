//! Tunes a game's weights: the engine plays itself, and logistic regression fits its features to how things went.

use std::io;
use std::path::PathBuf;

use fastrand::Rng;

use super::matches::opening;
use crate::engine::{Budget, Engine, Score};
use crate::rules::{Game, Kind, Side};

/// A position is labelled with what the searches after it found, each counting this much less than the one before.
const FADE: f32 = 0.85;
const EPOCHS: usize = 4;
const RATE: f32 = 0.03;
const LONGEST_GAME: usize = 200;

#[derive(clap::Args)]
pub struct Options {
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

struct Sample {
    features: Vec<(usize, i32)>,
    /// For the side to move.
    expectation: f32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut engine = Engine::with_weights(&std::fs::read_to_string(&options.file)?);
    let (mut rng, mut samples) = (Rng::with_seed(options.seed), Vec::new());
    for round in 1..=options.rounds {
        // The latest rounds count, as earlier ones were played worse.
        samples.drain(..samples.len().saturating_sub(3 * options.positions));
        let wanted = samples.len() + options.positions;
        while samples.len() < wanted {
            samples.extend(self_play(&engine, options, &mut rng));
        }
        let error;
        (engine, error) = fit(&engine, &samples, &mut rng);
        let rows = engine
            .weights
            .chunks(24)
            .map(|row| row.iter().map(i16::to_string).collect::<Vec<_>>().join(" ") + "\n");
        std::fs::write(&options.file, rows.collect::<String>())?;
        println!(
            "{} round {round}: mean squared error {error:.4}",
            options.game.id()
        );
    }
    Ok(())
}

/// Whether the move wins something at once. Such a position is left to the search, not judged.
fn is_sharp(game: &dyn Game, best: &str) -> bool {
    let (mut tree, mut hunches) = (game.tree(), Vec::new());
    tree.expand();
    tree.hunches(&mut hunches);
    tree.must_answer()
        || hunches
            .iter()
            .enumerate()
            .any(|(index, hunch)| hunch.gain > 0 && tree.notation(index) == best)
}

fn self_play(engine: &Engine, options: &Options, rng: &mut Rng) -> Vec<Sample> {
    let mut game = opening(options.game, rng.usize(2..10), rng);
    let budget = Budget {
        haze: 25,
        seed: rng.u64(..),
        ..Budget::nodes(options.nodes)
    };
    let for_white = |side: Side, expectation: f32| side.pick(expectation, 1.0 - expectation);
    let mut steps = Vec::new();
    let mut later = loop {
        let report = engine.think(&*game, &budget);
        let seen = for_white(game.turn(), report.score.expectation() as f32);
        let Some(best) = report.line.first().filter(|_| game.plies() < LONGEST_GAME) else {
            break seen;
        };
        // Now and then a random move, so that bad positions are learnt too.
        let stray = (rng.u8(..25) == 0)
            .then(|| rng.choice(game.moves()))
            .flatten()
            .map(|info| info.notation);
        let features = (!is_sharp(&*game, best)).then(|| game.tree().features());
        steps.push((game.turn(), features, seen, stray.is_some()));
        game.play(stray.as_ref().unwrap_or(best))
            .expect("the move is legal");
    };
    let label = |(side, features, seen, strayed): (Side, Option<_>, f32, bool)| {
        later = if strayed {
            seen
        } else {
            seen + FADE * (later - seen)
        };
        Some(Sample {
            features: features?,
            expectation: for_white(side, later),
        })
    };
    steps.into_iter().rev().filter_map(label).collect()
}

/// AdaGrad on the cross-entropy, in units of log odds.
fn fit(engine: &Engine, samples: &[Sample], rng: &mut Rng) -> (Engine, f32) {
    let scale = Score::SCALE as f32;
    let count = samples
        .iter()
        .flat_map(|sample| &sample.features)
        .map(|(index, _)| index + 1)
        .fold(engine.weights.len(), usize::max);
    let mut weights: Vec<f32> = engine
        .weights
        .iter()
        .map(|&weight| f32::from(weight) / scale)
        .collect();
    weights.resize(count, 0.0);
    let (mut squares, mut order, mut error) = (vec![1.0f32; count], Vec::from_iter(samples), 0.0);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        error = 0.0;
        for Sample {
            features,
            expectation,
        } in &order
        {
            let odds: f32 = features
                .iter()
                .map(|&(index, amount)| weights[index] * amount as f32)
                .sum();
            let miss = 1.0 / (1.0 + (-odds).exp()) - expectation;
            error += miss * miss / samples.len() as f32;
            for &(index, amount) in features {
                let slope = miss * amount as f32;
                squares[index] += slope * slope;
                weights[index] -= RATE * slope / squares[index].sqrt();
            }
        }
    }
    (
        Engine {
            weights: weights
                .iter()
                .map(|weight| (weight * scale).round() as i16)
                .collect(),
        },
        error,
    )
}
