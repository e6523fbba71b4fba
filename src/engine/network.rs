//! A small network that corrects the weighted sum of a game's features.
//!
//! It has one hidden layer. Each feature adds a row of weights to the whole layer. Each piece adds
//! a row to either half: to the first as the mover sees the board, and to the second as the other
//! side does. All arithmetic is in whole numbers, so every processor gives the same result.

use multiversion::multiversion;

use crate::rules::board::bitboard::{has, indices};
use crate::rules::{BySide, Feature, Placement, Side};

/// How many neurons the hidden layer has.
pub const WIDTH: usize = 64;
/// How many of them see the pieces from one side.
pub const VIEW_WIDTH: usize = WIDTH / 2;
/// What a neuron's sum is when the neuron is fully on.
pub const FULLY_ON: i16 = 128;
/// In points. With more, the output could overflow.
pub const LARGEST_OUTPUT_WEIGHT: i16 = 1023;
pub const CELLS: usize = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the network has {found} bytes, and this game's has {expected}")]
pub struct WrongSize {
    found: usize,
    expected: usize,
}

/// How many inputs a game gives its network.
#[derive(Clone, Copy)]
pub struct Shape {
    pub features: usize,
    pub roles: usize,
}

impl Shape {
    pub fn piece_inputs(self) -> usize {
        Side::BOTH.len() * self.roles * CELLS
    }

    /// The input for a piece as `viewer` sees it, from their own end of the board.
    #[inline(always)]
    pub fn piece_input(self, viewer: Side, owner: Side, role: usize, cell: u8) -> usize {
        const RANK_BITS: u8 = 0b111_000;
        let first_role = if owner == viewer { 0 } else { self.roles };
        let seen = viewer.pick(cell, cell ^ RANK_BITS);
        (first_role + role) * CELLS + usize::from(seen)
    }
}

pub struct Network {
    shape: Shape,
    /// What each neuron adds to the score when it is fully on.
    pub output: [i16; WIDTH],
    pub bias: [i16; WIDTH],
    pub piece_rows: Vec<[i16; VIEW_WIDTH]>,
    pub feature_rows: Vec<[i16; WIDTH]>,
}

/// The sum of the pieces' rows. It is kept from one position to the next, and only the pieces that
/// have moved are taken off and added.
#[derive(Default)]
pub struct Accumulator {
    placement: Placement,
    views: BySide<[i16; VIEW_WIDTH]>,
}

impl Network {
    /// Gives the features' own weights too. A file starts with those and the output weights, each in
    /// two bytes with the low one first. Then come signed bytes: the bias, a row for each piece
    /// input, and a row for each feature.
    pub fn read(shape: Shape, bytes: &[u8]) -> Result<(Vec<i16>, Network), WrongSize> {
        let point_bytes = 2 * (shape.features + WIDTH);
        let piece_bytes = shape.piece_inputs() * VIEW_WIDTH;
        let expected = point_bytes + WIDTH + piece_bytes + shape.features * WIDTH;
        if bytes.len() != expected {
            let found = bytes.len();
            return Err(WrongSize { found, expected });
        }
        let (points, rest) = bytes.split_at(point_bytes);
        let (bias, rest) = rest.split_at(WIDTH);
        let (pieces, features) = rest.split_at(piece_bytes);
        let (points, _) = points.as_chunks();
        let mut weights = Vec::from_iter(points.iter().copied().map(i16::from_le_bytes));
        let output = weights.split_off(shape.features);
        let network = Network {
            shape,
            output: std::array::from_fn(|neuron| {
                output[neuron].clamp(-LARGEST_OUTPUT_WEIGHT, LARGEST_OUTPUT_WEIGHT)
            }),
            bias: read_rows(bias)[0],
            piece_rows: read_rows(pieces),
            feature_rows: read_rows(features),
        };
        Ok((weights, network))
    }

    /// The correction in points, for the side to move.
    #[inline]
    pub fn correction(&self, accumulator: &mut Accumulator, seen: &Inputs) -> i32 {
        correction_on_this_processor(self, accumulator, seen)
    }

    /// Plain loops, which the compiler turns into whatever vector instructions it may use.
    #[inline(always)]
    pub(super) fn portable_correction(&self, accumulator: &mut Accumulator, seen: &Inputs) -> i32 {
        self.follow_pieces(accumulator, &seen.placement);
        let mut sums = self.bias;
        let (own_half, other_half) = sums.split_at_mut(VIEW_WIDTH);
        add_row(own_half, &accumulator.views[seen.turn], 1);
        add_row(other_half, &accumulator.views[!seen.turn], 1);
        for feature in seen.features {
            let row = &self.feature_rows[usize::from(feature.number)];
            add_row(&mut sums, row, feature.amount);
        }

        let mut total = 0;
        for (sum, weight) in sums.into_iter().zip(self.output) {
            let level = sum.clamp(0, FULLY_ON);
            total += i32::from(level * level) * i32::from(weight);
        }
        total / i32::from(FULLY_ON * FULLY_ON)
    }

    #[inline(always)]
    fn follow_pieces(&self, accumulator: &mut Accumulator, placement: &Placement) {
        let mut views = accumulator.views;
        for owner in Side::BOTH {
            for role in 0..self.shape.roles {
                let now = placement[owner][role];
                let before = std::mem::replace(&mut accumulator.placement[owner][role], now);
                for cell in indices(now ^ before) {
                    let amount = if has(now, cell) { 1 } else { -1 };
                    for viewer in Side::BOTH {
                        let input = self.shape.piece_input(viewer, owner, role, cell);
                        add_row(&mut views[viewer], &self.piece_rows[input], amount);
                    }
                }
            }
        }
        accumulator.views = views;
    }
}

/// What the network is told of a position.
pub struct Inputs<'a> {
    pub turn: Side,
    pub placement: Placement,
    pub features: &'a [Feature],
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn correction_on_this_processor(
    network: &Network,
    accumulator: &mut Accumulator,
    seen: &Inputs,
) -> i32 {
    network.portable_correction(accumulator, seen)
}

/// Wrapping keeps the sums exact when a row is taken off again.
#[inline(always)]
fn add_row<const LENGTH: usize>(sums: &mut [i16], row: &[i16; LENGTH], amount: i16) {
    for (sum, weight) in sums[..LENGTH].iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight.wrapping_mul(amount));
    }
}

fn read_rows<const LENGTH: usize>(bytes: &[u8]) -> Vec<[i16; LENGTH]> {
    let (rows, _) = bytes.as_chunks();
    let widen = |row: &[u8; LENGTH]| row.map(|byte| byte.cast_signed().into());
    rows.iter().map(widen).collect()
}
