//! Words as sprites.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, OutlinedGlyph, ScaleFont};
use tiny_skia::ColorU8;
use unicode_normalization::UnicodeNormalization;

use super::canvas::Canvas;
use super::outlines::Point;
use super::sprite::{OPAQUE, Pixel, Sprite, cached};
use super::theme::Colour;
use crate::text::spelling::clip;

/// The height of the font's capitals and digits, as a share of its size.
const CAPITALS: f32 = 0.626;
/// Pixels left and right of the text, for letters that overhang.
const MARGIN: i32 = 2;
/// More characters than this fit nowhere.
const LONGEST_TEXT: usize = 64;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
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
        TypesetText::new(text, size).sprite(colour, align)
    })
}

/// Writes on a drawing, in whose units `size` is.
pub fn write(sprite: &mut Sprite, text: &str, centre: Point, size: f32, colour: Colour) {
    let pixels = (size * sprite.scale).round() as u16;
    sprite.add(&label(text, pixels, colour, Align::Centre), centre);
}

/// Anyone's words, spelt in letters that the font can draw and cut to a width in pixels. Aligned
/// left.
pub fn fitted(text: &str, size: u16, colour: Colour, width: i32) -> Arc<Sprite> {
    cached((text, size, colour, width), || {
        let mut shown = drawable(text);
        loop {
            let typeset = TypesetText::new(&shown, size);
            let length = shown.chars().count();
            if typeset.width <= width as f32 || length <= 1 {
                return typeset.sprite(colour, Align::Left);
            }
            shown = clip(&shown, length - 1);
        }
    })
}

/// A line that changes with every move. It is stamped letter by letter, since a sprite of its own
/// would be used once and crowd the pieces out of the cache.
pub struct Lettering {
    /// Each letter, with how far it moves the pen.
    letters: Vec<(Arc<Sprite>, i32)>,
}

impl Lettering {
    /// Cut to a width in pixels.
    pub fn within(text: &str, size: u16, colour: Colour, width: i32) -> Lettering {
        let font = FONT.as_scaled(f32::from(size));
        let typeset = |letter: char| {
            let sprite = label(letter.encode_utf8(&mut [0; 4]), size, colour, Align::Left);
            let advance = font.h_advance(font.glyph_id(letter));
            (sprite, advance.round() as i32)
        };
        let letters = text.chars().take(LONGEST_TEXT).map(typeset).collect();
        let mut lettering = Lettering { letters };
        if lettering.width() > width {
            let (ellipsis, advance) = typeset('…');
            while lettering.width() + advance > width && lettering.letters.pop().is_some() {}
            lettering.letters.push((ellipsis, advance));
        }
        lettering
    }

    pub fn width(&self) -> i32 {
        self.letters.iter().map(|(_, advance)| advance).sum()
    }

    /// From the left, at half the height of its capitals.
    pub fn stamp(&self, canvas: &mut Canvas, (mut x, y): Pixel) {
        for (letter, advance) in &self.letters {
            canvas.stamp(letter, (x, y));
            x += advance;
        }
    }
}

/// Transliterates what the font lacks, and scripts that must be shaped or run right to left.
pub fn drawable(text: &str) -> String {
    let mut shown = String::new();
    let visible = text.nfkc().filter(|letter| !letter.is_control());
    for letter in visible.take(LONGEST_TEXT) {
        let is_in_font = FONT.glyph_id(letter).0 != 0;
        if is_in_font && !needs_shaping(letter) {
            shown.push(letter);
        } else {
            shown.push_str(deunicode::deunicode_char(letter).unwrap_or(""));
        }
    }
    // Normalising spelt out each half, and "1½" would be read as eleven halves.
    let shown = shown.replace("1\u{2044}2", "½");
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn needs_shaping(letter: char) -> bool {
    let is_hebrew_to_myanmar = matches!(letter, '\u{590}'..='\u{109f}');
    let joins_or_turns = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}');
    is_hebrew_to_myanmar || joins_or_turns
}

/// The glyphs of one line, placed from its top left corner.
struct TypesetText {
    glyphs: Vec<OutlinedGlyph>,
    size: f32,
    /// In whole pixels.
    width: f32,
}

impl TypesetText {
    fn new(text: &str, size: u16) -> TypesetText {
        let size = f32::from(size);
        let font = FONT.as_scaled(size);
        let mut glyphs: Vec<OutlinedGlyph> = Vec::new();
        let mut pen = 0.0;
        for letter in text.chars() {
            let mut glyph = font.scaled_glyph(letter);
            let id = glyph.id;
            glyph.position = ab_glyph::point(pen, font.ascent());
            pen += font.h_advance(id);
            // A space has no outline.
            let Some(outlined) = font.outline_glyph(glyph) else {
                continue;
            };
            // A pair is kerned backwards, and after its second letter. Mending that would change
            // every picture's text.
            if let Some(before) = glyphs.last() {
                pen += font.kern(id, before.glyph().id);
            }
            glyphs.push(outlined);
        }
        let width = if text.is_empty() {
            0.0
        } else {
            pen.ceil() + 1.0
        };
        TypesetText {
            glyphs,
            size,
            width,
        }
    }

    fn sprite(&self, [red, green, blue]: Colour, align: Align) -> Sprite {
        let left = match align {
            Align::Left => 0.0,
            Align::Centre => -self.width / 2.0,
            Align::Right => -self.width,
        };
        let top = self.size * CAPITALS / 2.0 - FONT.as_scaled(self.size).ascent();
        let top_left = (left.round() - MARGIN as f32, top.round());
        let bottom_right = (left + self.width + MARGIN as f32, top + self.size + 1.0);
        let mut sprite = Sprite::new(top_left, bottom_right, 1.0);
        let alphas = self.alphas(sprite.width(), sprite.height());
        for (pixel, alpha) in sprite.pixmap.pixels_mut().iter_mut().zip(alphas) {
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        sprite
    }

    /// How much of each pixel the glyphs cover, row by row.
    fn alphas(&self, width: i32, height: i32) -> Vec<u8> {
        let mut alphas = vec![0; (width * height) as usize];
        for glyph in &self.glyphs {
            let corner = glyph.px_bounds().min;
            glyph.draw(|column, row, coverage| {
                let x = MARGIN + corner.x as i32 + column as i32;
                let y = corner.y as i32 + row as i32;
                if x < 0 || x >= width || y < 0 || y >= height {
                    return;
                }
                // Neighbours can overlap, so each covers a share of what is still uncovered.
                let alpha: &mut u8 = &mut alphas[(y * width + x) as usize];
                let share = coverage.clamp(0.0, 1.0);
                *alpha = (f32::from(*alpha) * (1.0 - share) + f32::from(OPAQUE) * share) as u8;
            });
        }
        alphas
    }
}
