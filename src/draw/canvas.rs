//! A picture whose pixels are indices into a theme's palette.

use super::palette::Palette;
use super::sprite::{OPAQUE, Pixel, Sprite};
use super::theme::{Colour, FRAME};
use crate::model::Theme;

/// About what a board takes.
const USUAL_PNG_BYTES: usize = 32 * 1024;

pub struct Canvas {
    /// Row by row from the top.
    indices: Vec<u8>,
    width: u32,
    height: u32,
    pub palette: &'static Palette,
}

/// The part of one row of a rectangle that lies on the canvas.
struct PixelRun<'a> {
    /// Counted within the rectangle.
    row: usize,
    first_column: usize,
    indices: &'a mut [u8],
}

impl Canvas {
    pub fn new(width: u32, height: u32, theme: Theme) -> Canvas {
        let palette = Palette::of(theme);
        Canvas {
            indices: vec![palette.index(FRAME); width as usize * height as usize],
            width,
            height,
            palette,
        }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn row(&self, row: usize) -> &[u8] {
        let width = self.width as usize;
        &self.indices[row * width..][..width]
    }

    /// Gives each row of a rectangle, without what lies off the canvas.
    #[inline]
    fn each_span(
        &mut self,
        (x, y): Pixel,
        (width, height): Pixel,
        mut visit: impl FnMut(PixelRun),
    ) {
        let stride = self.width as i32;
        let left = x.max(0);
        let right = (x + width).min(stride);
        if left >= right {
            return;
        }
        let top = y.max(0);
        let bottom = (y + height).min(self.height as i32);
        for row in top..bottom {
            let start = (row * stride + left) as usize;
            let end = (row * stride + right) as usize;
            visit(PixelRun {
                row: (row - y) as usize,
                first_column: (left - x) as usize,
                indices: &mut self.indices[start..end],
            });
        }
    }

    pub fn fill(&mut self, corner: Pixel, size: Pixel, colour: Colour) {
        let index = self.palette.index(colour);
        self.each_span(corner, size, |span| span.indices.fill(index));
    }

    /// Lays a sprite on, with its anchor at this pixel.
    pub fn stamp(&mut self, sprite: &Sprite, (x, y): Pixel) {
        let palette = self.palette;
        let source = sprite.premultiplied();
        let corner = (x - sprite.anchor.0, y - sprite.anchor.1);
        self.each_span(corner, (sprite.width(), sprite.height()), |span| {
            let start = span.row * sprite.width() as usize + span.first_column;
            for (index, &[red, green, blue, alpha]) in span.indices.iter_mut().zip(&source[start..])
            {
                let over = [red, green, blue];
                match alpha {
                    0 => {}
                    OPAQUE => *index = palette.index(over),
                    _ => *index = palette.index(blend(over, alpha, palette.colour(*index))),
                }
            }
        });
    }

    /// Lays a sprite on, with its middle at `x` and its anchor at height `y`.
    pub fn stamp_centred(&mut self, sprite: &Sprite, (x, y): Pixel) {
        self.stamp(sprite, (x - sprite.width() / 2 + sprite.anchor.0, y));
    }

    /// Copies the top rows of a canvas with the same palette.
    pub fn paste(&mut self, other: &Canvas, corner: Pixel, rows: u32) {
        let size = (other.width as i32, rows.min(other.height) as i32);
        self.each_span(corner, size, |span| {
            let source = &other.row(span.row)[span.first_column..];
            span.indices.copy_from_slice(&source[..span.indices.len()]);
        });
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(USUAL_PNG_BYTES);
        self.write_png(&mut bytes)
            .expect("a canvas is a valid image, and memory takes any write");
        bytes
    }

    fn write_png(&self, bytes: &mut Vec<u8>) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        // Filters predict shades, which indices are not.
        encoder.set_filter(png::Filter::NoFilter);
        // Level 3 takes twice as long to save a twentieth, and level 1 is a third larger.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indices)?;
        writer.finish()
    }
}

/// Lays a premultiplied colour over another.
#[inline]
fn blend(over: Colour, alpha: u8, under: Colour) -> Colour {
    let transparency = u16::from(OPAQUE - alpha);
    std::array::from_fn(|channel| {
        let showing = u16::from(under[channel]) * transparency / u16::from(OPAQUE);
        over[channel].saturating_add(showing as u8)
    })
}
