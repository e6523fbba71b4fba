use image::{GrayImage, Luma};

use super::Theme;
use super::palette::Palette;
use super::sprite::Sprite;
use super::theme::{Colour, FRAME};

/// A picture whose pixels are indices into a theme's palette.
#[derive(Clone)]
pub struct Canvas {
    pub(super) indices: GrayImage,
    pub(super) palette: &'static Palette,
}

impl Canvas {
    pub fn new(width: u32, height: u32, theme: Theme) -> Canvas {
        let palette = Palette::of(theme);
        Canvas {
            indices: GrayImage::from_pixel(width, height, Luma([palette.index(FRAME)])),
            palette,
        }
    }

    /// The part of each row that a rectangle covers, with the row and first column counted within the rectangle.
    fn rows(
        &mut self,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
    ) -> impl Iterator<Item = (usize, usize, &mut [u8])> {
        let stride = self.indices.width() as i32;
        let (left, right) = (x.clamp(0, stride), (x + width).clamp(0, stride));
        let rows = (0..)
            .zip(self.indices.chunks_exact_mut(stride as usize))
            .skip(y.max(0) as usize);
        rows.take_while(move |(row, _)| *row < y + height && left < right)
            .map(move |(row, pixels)| {
                (
                    (row - y) as usize,
                    (left - x) as usize,
                    &mut pixels[left as usize..right as usize],
                )
            })
    }

    pub fn fill(&mut self, corner: (i32, i32), size: (i32, i32), colour: Colour) {
        let index = self.palette.index(colour);
        self.rows(corner, size)
            .for_each(|(_, _, pixels)| pixels.fill(index));
    }

    /// Lays a sprite on, with its anchor at this point.
    pub fn stamp(&mut self, sprite: &Sprite, (x, y): (i32, i32)) {
        let (palette, (width, height)) = (self.palette, sprite.size());
        let source = sprite.premultiplied();
        for (row, column, pixels) in
            self.rows((x - sprite.anchor.0, y - sprite.anchor.1), (width, height))
        {
            for (pixel, &[red, green, blue, alpha]) in pixels
                .iter_mut()
                .zip(&source[row * width as usize + column..])
            {
                match alpha {
                    0 => {}
                    255 => *pixel = palette.index([red, green, blue]),
                    _ => {
                        let shows =
                            |under: u8| (u16::from(under) * u16::from(255 - alpha) / 255) as u8;
                        let [r, g, b] = palette.colour(*pixel).map(shows);
                        *pixel = palette.index([
                            red.saturating_add(r),
                            green.saturating_add(g),
                            blue.saturating_add(b),
                        ]);
                    }
                }
            }
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(32 * 1024);
        let mut encoder =
            png::Encoder::new(&mut bytes, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        // Filters predict shades, which indices are not.
        encoder.set_filter(png::Filter::NoFilter);
        // Level 3 takes twice as long to save a twentieth, and level 1 is a third larger.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.indices));
        written.expect("a canvas is a valid image, and memory takes any write");
        bytes
    }
}
