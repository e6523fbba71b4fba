//! Fits a game's weights, and its network, to games of self-play.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::adam::Adam;
use super::model::{Model, learn};
use super::samples::{self, Sample};
use crate::engine::network::Shape;
use crate::engine::{shape_of, write_weights};
use crate::lab::trial;
use crate::rules::Kind;

const BATCH: usize = 2048;
/// One game in so many is not learnt from, and shows how well the rest were.
const HELD_OUT_EVERY: usize = 25;

#[derive(clap::Args)]
pub struct TrainingArguments {
    game: Kind,
    /// The file to write: `.net` for a network, or `.txt` for the weights of the features alone
    file: PathBuf,
    /// What `lab self-play` printed
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A network to go on from, best with a low rate and few epochs
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The learning rate at the start, from which it falls to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    #[arg(long, default_value_t = 0.6)]
    decay: f32,
    /// How much each later search counts in a position's label, against the one before
    #[arg(long, default_value_t = 0.7)]
    fade: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Default)]
struct Samples {
    learnt: Vec<Sample>,
    held_out: Vec<Sample>,
}

pub fn run(arguments: &TrainingArguments) -> Result<(), Box<dyn Error>> {
    let kind = arguments.game;
    let shape = shape_of(kind);
    if arguments.from.is_some() && trial::is_linear(&arguments.file) {
        return Err("What goes on from a network must be written to a `.net` file.".into());
    }
    let mut rng = Rng::with_seed(arguments.seed);
    let mut model = match &arguments.from {
        Some(path) => {
            read_model(shape, path).map_err(|why| format!("{}: {why}", path.display()))?
        }
        None => untrained_model(arguments, shape, &mut rng),
    };
    let mut samples = read_samples(arguments, shape)?;
    if samples.held_out.is_empty() {
        return Err(format!("It takes at least {HELD_OUT_EVERY} games.").into());
    }
    fit(arguments, &mut model, &mut samples.learnt, &mut rng);
    println!(
        "{}: {} positions, mean squared error {:.5}, held out {:.5}",
        kind.id(),
        samples.learnt.len(),
        mean_squared_error(&model, &samples.learnt),
        mean_squared_error(&model, &samples.held_out),
    );

    let contents = if trial::is_linear(&arguments.file) {
        write_weights(&kind.start().feature_names(), &model.direct_points()).into_bytes()
    } else {
        model.network_bytes()
    };
    fs::write(&arguments.file, contents)?;
    Ok(())
}

fn read_samples(arguments: &TrainingArguments, shape: Shape) -> Result<Samples, Box<dyn Error>> {
    let mut samples = Samples::default();
    for path in &arguments.games {
        for (number, line) in (1..).zip(fs::read_to_string(path)?.lines()) {
            let of_game = samples::of_game(arguments.game, shape, line, arguments.fade)
                .map_err(|why| format!("{}, line {number}: {why}", path.display()))?;
            match number % HELD_OUT_EVERY {
                0 => samples.held_out.extend(of_game),
                _ => samples.learnt.extend(of_game),
            }
        }
    }
    Ok(samples)
}

fn read_model(shape: Shape, path: &Path) -> Result<Model, Box<dyn Error>> {
    let bytes = fs::read(path)?;
    Ok(Model::read(shape, &bytes)?)
}

fn untrained_model(arguments: &TrainingArguments, shape: Shape, rng: &mut Rng) -> Model {
    let mut model = Model::zeroed(shape);
    // A network of zeros has no slopes, and so stays as it is.
    if !trial::is_linear(&arguments.file) {
        model.scramble_network(rng);
    }
    model
}

fn fit(arguments: &TrainingArguments, model: &mut Model, samples: &mut [Sample], rng: &mut Rng) {
    let shape = shape_of(arguments.game);
    let mut slopes = Model::zeroed(shape);
    let mut adam = Adam::new(shape, arguments.decay);
    let steps = arguments.epochs * samples.len().div_ceil(BATCH);
    let mut steps_left = steps;
    for _ in 0..arguments.epochs {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let rounded = model.rounded();
            for sample in batch {
                learn(&rounded, &mut slopes, sample, rng.bool());
            }
            let rate = arguments.rate * steps_left as f32 / steps as f32;
            adam.step(model, &mut slopes, rate);
            steps_left -= 1;
        }
    }
}

fn mean_squared_error(model: &Model, samples: &[Sample]) -> f64 {
    let rounded = model.rounded();
    let mut unused_slopes = model.clone();
    let squared_miss =
        |sample| f64::from(learn(&rounded, &mut unused_slopes, sample, false)).powi(2);
    samples.iter().map(squared_miss).sum::<f64>() / samples.len() as f64
}
