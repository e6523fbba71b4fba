//! A theme's fixed palette: its colours, and the blends that smooth edges between them need.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use strum::VariantArray;

use super::Theme;
use super::theme::*;

/// No colour has this index.
pub const UNUSED: u8 = 255;

pub struct Palette {
    colours: Vec<Colour>,
    /// For each colour cut to 6 bits a channel: the nearest index, inverted so that zero means not yet looked up.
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
        let solid = colours.len();

        let mut blends = vec![
            (INK, TEXT, 14),
            (FRAME, MUTED, 6),
            (PLATE, TEXT, 6),
            (FRAME, TEXT, 6),
        ];
        for surface in theme.surfaces() {
            blends.extend(
                [(INK, 11), (TEXT, 5), (ACCENT, 6), (DANGER, 5)]
                    .map(|(ink, steps)| (surface, ink, steps)),
            );
        }
        for mark in [ACCENT, DANGER, GOLD] {
            blends.extend([INK, PLATE, TEXT].map(|ground| (ground, mark, 6)));
        }
        for (from, to, steps) in blends {
            colours.extend((1..=steps).map(|step| mix(from, to, step, steps + 1)));
        }
        assert!(colours.len() <= usize::from(UNUSED));

        let palette = Palette {
            colours,
            nearest: (0..1 << 18).map(|_| AtomicU8::new(0)).collect(),
        };
        for (index, &colour) in palette.colours[..solid].iter().enumerate() {
            palette.nearest[cell(colour)].store(!(index as u8), Relaxed);
        }
        palette
    }

    pub fn colour(&self, index: u8) -> Colour {
        self.colours[usize::from(index)]
    }

    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    #[inline]
    pub fn index(&self, colour: Colour) -> u8 {
        match self.nearest[cell(colour)].load(Relaxed) {
            0 => self.look_up(colour),
            inverted => !inverted,
        }
    }

    #[cold]
    fn look_up(&self, colour: Colour) -> u8 {
        // The middle of the cell, so that the answer does not depend on which of its colours came first.
        let centre = colour.map(|channel| i32::from(channel & !3 | 2));
        let distance = |index: &usize| -> i32 {
            let channels = self.colours[*index].into_iter().zip(centre).zip([2, 4, 1]);
            channels
                .map(|((have, want), weight)| weight * (i32::from(have) - want).pow(2))
                .sum()
        };
        let index = (0..self.colours.len()).min_by_key(distance).unwrap_or(0) as u8;
        self.nearest[cell(colour)].store(!index, Relaxed);
        index
    }
}

fn cell([red, green, blue]: Colour) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

fn mix(from: Colour, to: Colour, part: u32, whole: u32) -> Colour {
    [0, 1, 2].map(|channel| {
        ((u32::from(from[channel]) * (whole - part) + u32::from(to[channel]) * part) / whole) as u8
    })
}
