//! The evaluation in floating point, which can be trained: `engine/network.rs` has the same sums in
//! whole numbers. Scores are in log odds here.

use fastrand::Rng;
use multiversion::multiversion;

use super::samples::Sample;
use crate::engine::Score;
use crate::engine::network::{
    FULLY_ON, LARGEST_OUTPUT_WEIGHT, Network, Shape, VIEW_WIDTH, WIDTH, WrongSize,
};

/// A row's weights are stored in a byte each.
const LARGEST_ROW_WEIGHT: f32 = i8::MAX as f32 / FULLY_ON as f32;
const POINTS: f32 = Score::SCALE as f32;
const FILE_BITS: u16 = 0b111;
/// Chances hardly differ among positions that are all but won. So that the engine still knows which
/// is nearer the win, a miss in log odds counts a little too.
const WEIGHT_OF_LOG_ODDS: f32 = 0.004;
const LARGEST_LOG_ODDS: f32 = 9.0;

/// The weights, or something for each weight, such as its slope.
#[derive(Clone)]
pub struct Model {
    pub direct: Vec<f32>,
    pub output: Vec<f32>,
    pub bias: Vec<f32>,
    pub piece_rows: Vec<f32>,
    pub feature_rows: Vec<f32>,
}

impl Model {
    pub fn zeroed(shape: Shape) -> Model {
        Model {
            direct: vec![0.0; shape.features],
            output: vec![0.0; WIDTH],
            bias: vec![0.0; WIDTH],
            piece_rows: vec![0.0; shape.piece_inputs() * VIEW_WIDTH],
            feature_rows: vec![0.0; shape.features * WIDTH],
        }
    }

    /// From the file that [`Model::network_bytes`] gives.
    pub fn read(shape: Shape, bytes: &[u8]) -> Result<Model, WrongSize> {
        let (direct, network) = Network::read(shape, bytes)?;
        let scale = |weights: &[i16], unit: f32| {
            Vec::from_iter(weights.iter().map(|&weight| f32::from(weight) / unit))
        };
        let fully_on = f32::from(FULLY_ON);
        Ok(Model {
            direct: scale(&direct, POINTS),
            output: scale(&network.output, POINTS),
            bias: scale(&network.bias, fully_on),
            piece_rows: scale(network.piece_rows.as_flattened(), fully_on),
            feature_rows: scale(network.feature_rows.as_flattened(), fully_on),
        })
    }

    /// Small random weights, so that the neurons learn different things.
    pub fn scramble_network(&mut self, rng: &mut Rng) {
        let mut scramble = |weights: &mut [f32], spread: f32| {
            weights.fill_with(|| spread * (2.0 * rng.f32() - 1.0));
        };
        scramble(&mut self.output, 0.5);
        scramble(&mut self.piece_rows, 0.04);
        scramble(&mut self.feature_rows, 0.02);
        self.bias.fill(0.25);
    }

    pub fn layers(&mut self) -> [&mut [f32]; 5] {
        [
            &mut self.direct,
            &mut self.output,
            &mut self.bias,
            &mut self.piece_rows,
            &mut self.feature_rows,
        ]
    }

    /// Keeps each weight within what its file can hold.
    pub fn clip(&mut self) {
        let largest_output = f32::from(LARGEST_OUTPUT_WEIGHT) / POINTS;
        for weight in &mut self.output {
            *weight = weight.clamp(-largest_output, largest_output);
        }
        for rows in [&mut self.bias, &mut self.piece_rows, &mut self.feature_rows] {
            for weight in rows {
                *weight = weight.clamp(-LARGEST_ROW_WEIGHT, LARGEST_ROW_WEIGHT);
            }
        }
    }

    /// With the rows as a file holds them, for quantisation-aware training. Many stacks or pieces
    /// may share a row, and then its rounding errors add up.
    pub fn rounded(&self) -> Model {
        let mut rounded = self.clone();
        round_row_weights(&mut rounded.bias);
        round_row_weights(&mut rounded.piece_rows);
        round_row_weights(&mut rounded.feature_rows);
        rounded
    }

    pub fn direct_points(&self) -> Vec<i16> {
        self.direct.iter().map(to_points).collect()
    }

    /// The file that `Network::read` reads.
    pub fn network_bytes(&self) -> Vec<u8> {
        let points = self
            .direct
            .iter()
            .chain(&self.output)
            .map(to_points)
            .flat_map(i16::to_le_bytes);
        let rows = self
            .bias
            .iter()
            .chain(&self.piece_rows)
            .chain(&self.feature_rows);
        let to_byte = |weight: &f32| ((weight * f32::from(FULLY_ON)).round() as i8).cast_unsigned();
        points.chain(rows.map(to_byte)).collect()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn round_row_weights(weights: &mut [f32]) {
    let steps = f32::from(FULLY_ON);
    for weight in weights {
        *weight = (*weight * steps).round() / steps;
    }
}

fn to_points(log_odds: &f32) -> i16 {
    (log_odds * POINTS).round() as i16
}

/// Adds the slopes of the cross-entropy for one sample, perhaps seen in a mirror, and returns by how
/// much the model missed its expectation.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn(model: &Model, slopes: &mut Model, sample: &Sample, is_mirrored: bool) -> f32 {
    let mirror = if is_mirrored { FILE_BITS } else { 0 };
    let piece_row = |input: u16| usize::from(input ^ mirror) * VIEW_WIDTH;

    let mut log_odds = 0.0;
    let mut sums = [0.0; WIDTH];
    sums.copy_from_slice(&model.bias);
    for &[own_view, other_view] in &sample.pieces {
        add::<VIEW_WIDTH>(&mut sums, &model.piece_rows[piece_row(own_view)..], 1.0);
        add::<VIEW_WIDTH>(
            &mut sums[VIEW_WIDTH..],
            &model.piece_rows[piece_row(other_view)..],
            1.0,
        );
    }
    for feature in &sample.features {
        let number = usize::from(feature.number);
        let amount = f32::from(feature.amount);
        log_odds += model.direct[number] * amount;
        add::<WIDTH>(&mut sums, &model.feature_rows[number * WIDTH..], amount);
    }
    let levels = sums.map(|sum| sum.clamp(0.0, 1.0));
    let activations = levels.map(|level| level * level);
    for (activation, weight) in activations.iter().zip(&model.output) {
        log_odds += activation * weight;
    }

    let wanted = sample.expectation;
    let miss = 1.0 / (1.0 + (-log_odds).exp()) - wanted;
    let wanted_log_odds = (wanted / (1.0 - wanted))
        .ln()
        .clamp(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS);
    let slope = miss + WEIGHT_OF_LOG_ODDS * (log_odds - wanted_log_odds);

    let mut neuron_slopes = [0.0; WIDTH];
    for ((neuron_slope, &level), weight) in neuron_slopes.iter_mut().zip(&levels).zip(&model.output)
    {
        let steepness = if level < 1.0 { 2.0 * level } else { 0.0 };
        *neuron_slope = slope * weight * steepness;
    }
    add::<WIDTH>(&mut slopes.output, &activations, slope);
    add::<WIDTH>(&mut slopes.bias, &neuron_slopes, 1.0);
    for &[own_view, other_view] in &sample.pieces {
        add::<VIEW_WIDTH>(
            &mut slopes.piece_rows[piece_row(own_view)..],
            &neuron_slopes,
            1.0,
        );
        add::<VIEW_WIDTH>(
            &mut slopes.piece_rows[piece_row(other_view)..],
            &neuron_slopes[VIEW_WIDTH..],
            1.0,
        );
    }
    for feature in &sample.features {
        let number = usize::from(feature.number);
        let amount = f32::from(feature.amount);
        slopes.direct[number] += slope * amount;
        add::<WIDTH>(
            &mut slopes.feature_rows[number * WIDTH..],
            &neuron_slopes,
            amount,
        );
    }
    miss
}

/// Adds a multiple of the first values of one slice to those of another.
#[inline(always)]
fn add<const LENGTH: usize>(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums[..LENGTH].iter_mut().zip(&values[..LENGTH]) {
        *sum += factor * value;
    }
}
