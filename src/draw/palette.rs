//! A theme's fixed palette: its colours, and the blends that smooth edges between them need.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use strum::VariantArray;

use super::theme::*;
use crate::model::Theme;

/// No colour has this index.
pub const UNUSED: u8 = 255;

/// Colours that agree in the top six bits of each channel share a cell, and with it an index.
const CELL_BITS: u32 = 6;
const DROPPED_BITS: u32 = u8::BITS - CELL_BITS;
const CELLS: usize = 1 << (3 * CELL_BITS);
/// The eye tells greens apart best, and blues worst.
const CHANNEL_WEIGHTS: [i32; 3] = [2, 4, 1];

pub struct Palette {
    colours: Vec<Colour>,
    /// For each cell: the nearest index, inverted so that zero means not yet looked up.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Palette {
        static ALL: [OnceLock<Palette>; Theme::VARIANTS.len()] = [const { OnceLock::new() }; _];
        ALL[theme as usize].get_or_init(|| Palette::new(theme))
    }

    fn new(theme: Theme) -> Palette {
        let mut colours = vec![FRAME, PLATE, TEXT, MUTED, INK, ACCENT, DANGER, GOLD];
        colours.extend([WHITE_SHADE, BLACK_PIECE, BLACK_SHADE, BLACK_SHINE]);
        colours.extend(theme.surfaces());

        // A solid colour must come out exactly, even if a blend is nearer to the middle of its
        // cell.
        let nearest: Vec<AtomicU8> = (0..CELLS).map(|_| AtomicU8::new(0)).collect();
        for (index, &colour) in (0u8..).zip(&colours) {
            nearest[cell(colour)].store(!index, Relaxed);
        }
        colours.extend(blends(theme));
        assert!(colours.len() <= usize::from(UNUSED));
        Palette { colours, nearest }
    }

    #[inline]
    pub fn colour(&self, index: u8) -> Colour {
        self.colours[usize::from(index)]
    }

    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The index of the nearest colour.
    #[inline]
    pub fn index(&self, colour: Colour) -> u8 {
        match self.nearest[cell(colour)].load(Relaxed) {
            0 => self.look_up(colour),
            inverted => !inverted,
        }
    }

    #[cold]
    fn look_up(&self, colour: Colour) -> u8 {
        // The middle of the cell, so that the answer does not depend on which of its colours came
        // first.
        let cell_size = 1 << DROPPED_BITS;
        let middle = colour.map(|channel| channel / cell_size * cell_size + cell_size / 2);
        let indices = 0..self.colours.len() as u8;
        let nearest = indices.min_by_key(|&index| distance(self.colour(index), middle));
        let index = nearest.unwrap_or(0);
        self.nearest[cell(colour)].store(!index, Relaxed);
        index
    }
}

/// The shades between each two colours that meet at an edge. The more such edges there are, the
/// more shades.
fn blends(theme: Theme) -> Vec<Colour> {
    let mut blends = Vec::new();
    let mut add = |from: Colour, to: Colour, shades: u32| {
        blends.extend((1..=shades).map(|shade| mix(from, to, shade, shades + 1)));
    };
    add(INK, TEXT, 14);
    add(FRAME, MUTED, 6);
    add(PLATE, TEXT, 6);
    add(FRAME, TEXT, 6);
    for surface in theme.surfaces() {
        add(surface, INK, 11);
        add(surface, TEXT, 5);
        add(surface, ACCENT, 6);
        add(surface, DANGER, 5);
    }
    for mark in [ACCENT, DANGER, GOLD] {
        for ground in [INK, PLATE, TEXT] {
            add(ground, mark, 6);
        }
    }
    blends
}

#[inline]
fn cell(colour: Colour) -> usize {
    let [red, green, blue] = colour.map(|channel| usize::from(channel >> DROPPED_BITS));
    (red << (2 * CELL_BITS)) | (green << CELL_BITS) | blue
}

fn distance(one: Colour, other: Colour) -> i32 {
    let mut sum = 0;
    for (channel, weight) in CHANNEL_WEIGHTS.into_iter().enumerate() {
        sum += weight * (i32::from(one[channel]) - i32::from(other[channel])).pow(2);
    }
    sum
}

/// The colour that is `part` of `whole` of the way from one to the other.
fn mix(from: Colour, to: Colour, part: u32, whole: u32) -> Colour {
    std::array::from_fn(|channel| {
        let sum = u32::from(from[channel]) * (whole - part) + u32::from(to[channel]) * part;
        (sum / whole) as u8
    })
}
