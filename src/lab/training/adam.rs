//! Adam with decoupled weight decay: each weight steps by its mean slope, over how large its slopes
//! have been.

use multiversion::multiversion;

use super::model::Model;
use crate::engine::network::Shape;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/// Added to a weight's mean squared slope, so that a feature that is seldom seen moves little.
const STEADYING: f32 = 1e-4;
/// Keeps the means of a feature that is never seen from sinking to numbers that are slow to work with.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    means: Model,
    squares: Model,
    decay: f32,
}

impl Adam {
    pub fn new(shape: Shape, decay: f32) -> Adam {
        Adam {
            means: Model::zeroed(shape),
            squares: Model::zeroed(shape),
            decay,
        }
    }

    /// Moves the model down its slopes, and clears those. Only the rows of the inputs decay.
    pub fn step(&mut self, model: &mut Model, slopes: &mut Model, rate: f32) {
        let weights = model.layers().into_iter().zip(slopes.layers());
        let moments = self.means.layers().into_iter().zip(self.squares.layers());
        let decays = [0.0, 0.0, 0.0, self.decay, self.decay];
        for (((weights, slopes), (means, squares)), decay) in weights.zip(moments).zip(decays) {
            step_layer(weights, slopes, means, squares, rate, decay);
        }
        model.clip();
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step_layer(
    weights: &mut [f32],
    slopes: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    rate: f32,
    decay: f32,
) {
    for ((weight, slope), (mean, square)) in weights
        .iter_mut()
        .zip(slopes)
        .zip(means.iter_mut().zip(squares))
    {
        let slope = std::mem::take(slope) + FLOOR;
        *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
        *square += (1.0 - SQUARE_MEMORY) * (slope * slope - *square);
        *weight -= rate * (*mean / (*square + STEADYING).sqrt() + decay * *weight);
    }
}
