//! Words as sprites.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::{draw_text_mut, text_size};
use unicode_normalization::UnicodeNormalization;

use super::sprite::{Sprite, cached};
use super::theme::Colour;

/// The height of the font's capitals and digits, as a share of its size.
const CAPITALS: f32 = 0.626;

pub static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::bold()).expect("the font is compiled in")
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line, anchored half way up its capitals.
pub fn label(text: &str, size: u16, colour: Colour, align: Align) -> Arc<Sprite> {
    cached((text, size, colour, align), || {
        draw(text, size.into(), colour, align)
    })
}

/// Someone's name, spelt in letters that the font can draw and cut to a width in pixels.
pub fn name(text: &str, size: u16, colour: Colour, width: u32) -> Arc<Sprite> {
    cached((text, size, colour, width), || {
        let mut shown = drawable(text);
        while text_size(f32::from(size), &*FONT, &shown).0 > width && shown.chars().count() > 1 {
            shown = crate::text::spelling::clip(&shown, shown.chars().count() - 1);
        }
        draw(&shown, size.into(), colour, Align::Left)
    })
}

/// Transliterates what the font lacks, and scripts that must be shaped or run right to left.
pub(super) fn drawable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.nfkc().filter(|letter| !letter.is_control()).take(64) {
        let needs_shaping = matches!(letter, '\u{590}'..='\u{109f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}');
        if FONT.glyph_id(letter).0 != 0 && !needs_shaping {
            shown.push(letter);
        } else {
            shown.push_str(deunicode::deunicode_char(letter).unwrap_or(""));
        }
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn draw(text: &str, size: f32, [red, green, blue]: Colour, align: Align) -> Sprite {
    let width = text_size(size, &*FONT, text).0 as f32;
    let left = match align {
        Align::Left => 0.0,
        Align::Centre => -width / 2.0,
        Align::Right => -width,
    };
    let top = size * CAPITALS / 2.0 - FONT.as_scaled(size).ascent();
    let mut sprite = Sprite::new(
        (left.round() - 2.0, top.round()),
        (left + width + 2.0, top + size + 1.0),
        1.0,
    );
    let mut coverage = GrayImage::new(sprite.pixmap.width(), sprite.pixmap.height());
    draw_text_mut(&mut coverage, Luma([255]), 2, 0, size, &*FONT, text);
    for (pixel, &alpha) in sprite.pixmap.pixels_mut().iter_mut().zip(coverage.iter()) {
        *pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    sprite
}
