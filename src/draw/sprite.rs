//! Small smooth drawings, made once and kept.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Stroke, Transform};

use super::outlines::{ORIGIN, Outline, Point};
use super::theme::Colour;

/// Names and arrows are endless, so the cache starts again when it reaches this size.
const CACHE_BYTES: usize = 12 << 20;
const LONGEST_SIDE: i32 = 4096;
pub const OPAQUE: u8 = 255;
/// Pieces and marks are drawn on a square of this many units, whose centre is the origin.
pub const SQUARE_UNITS: f32 = 80.0;

/// Across and down, in pixels.
pub type Pixel = (i32, i32);

/// The pixels in one unit, on a square of this size.
pub fn scale_for(square_size: u16) -> f32 {
    f32::from(square_size) / SQUARE_UNITS
}

pub struct Sprite {
    pub pixmap: Pixmap,
    /// The pixel that the drawing's coordinates count from.
    pub anchor: Pixel,
    /// The pixels in one unit of the drawing's coordinates.
    pub scale: f32,
}

#[derive(Default)]
struct SpriteCache {
    sprites: HashMap<u64, Arc<Sprite>>,
    bytes: usize,
}

/// The sprite that `draw` makes. `key` must hold all that the drawing depends on at this place in
/// the code.
#[track_caller]
pub fn cached(key: impl Hash, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
    static CACHE: LazyLock<Mutex<SpriteCache>> = LazyLock::new(Mutex::default);
    let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut hasher = DefaultHasher::new();
    Location::caller().hash(&mut hasher);
    key.hash(&mut hasher);
    let hash = hasher.finish();
    if let Some(sprite) = lock().sprites.get(&hash) {
        return Arc::clone(sprite);
    }
    // Without the lock, as drawing one sprite may ask for others.
    let sprite = Arc::new(draw());
    let mut cache = lock();
    if cache.bytes > CACHE_BYTES {
        *cache = SpriteCache::default();
    }
    cache.bytes += sprite.pixmap.data().len();
    cache.sprites.insert(hash, Arc::clone(&sprite));
    sprite
}

impl Sprite {
    /// An empty sprite that reaches between two corners.
    pub fn new((left, top): Point, (right, bottom): Point, scale: f32) -> Sprite {
        let pixels = |units: f32| (units * scale).ceil() as i32;
        let anchor = (pixels(-left), pixels(-top));
        let width = (anchor.0 + pixels(right)).clamp(1, LONGEST_SIDE);
        let height = (anchor.1 + pixels(bottom)).clamp(1, LONGEST_SIDE);
        let pixmap = Pixmap::new(width as u32, height as u32).expect("the size was clamped");
        Sprite {
            pixmap,
            anchor,
            scale,
        }
    }

    /// An empty sprite that reaches so far from its anchor on every side.
    pub fn around(reach: f32, scale: f32) -> Sprite {
        Sprite::new((-reach, -reach), (reach, reach), scale)
    }

    /// An empty sprite that reaches a margin beyond the origin and each of these points.
    pub fn covering(points: &[Point], margin: f32, scale: f32) -> Sprite {
        let mut least = ORIGIN;
        let mut most = ORIGIN;
        for &(x, y) in points {
            least = (least.0.min(x), least.1.min(y));
            most = (most.0.max(x), most.1.max(y));
        }
        let top_left = (least.0 - margin, least.1 - margin);
        let bottom_right = (most.0 + margin, most.1 + margin);
        Sprite::new(top_left, bottom_right, scale)
    }

    pub fn width(&self) -> i32 {
        self.pixmap.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.pixmap.height() as i32
    }

    /// Red, green, blue and alpha, row by row.
    pub fn premultiplied(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn transform(&self) -> Transform {
        let (x, y) = self.anchor;
        Transform::from_scale(self.scale, self.scale).post_translate(x as f32, y as f32)
    }

    pub fn fill(&mut self, outline: &Outline, colour: Colour) {
        self.tint(outline, colour, OPAQUE);
    }

    pub fn tint(&mut self, outline: &Outline, colour: Colour, alpha: u8) {
        let Some(path) = outline else { return };
        let paint = paint(colour, alpha);
        let transform = self.transform();
        self.pixmap
            .fill_path(path, &paint, FillRule::Winding, transform, None);
    }

    pub fn stroke(&mut self, outline: &Outline, colour: Colour, width: f32) {
        let Some(path) = outline else { return };
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let paint = paint(colour, OPAQUE);
        let transform = self.transform();
        self.pixmap
            .stroke_path(path, &paint, &stroke, transform, None);
    }

    /// Lays another sprite on, pixel for pixel, with its anchor at this point.
    pub fn add(&mut self, other: &Sprite, at: Point) {
        self.add_faded(other, at, 1.0);
    }

    /// Lays another sprite on with an opacity from 0 to 1.
    pub fn add_faded(&mut self, other: &Sprite, (x, y): Point, opacity: f32) {
        let left = self.anchor.0 + (x * self.scale).round() as i32 - other.anchor.0;
        let top = self.anchor.1 + (y * self.scale).round() as i32 - other.anchor.1;
        let paint = PixmapPaint {
            opacity,
            ..PixmapPaint::default()
        };
        let source = other.pixmap.as_ref();
        self.pixmap
            .draw_pixmap(left, top, source, &paint, Transform::identity(), None);
    }
}

/// A square drawing that reaches so many units from its centre.
pub fn svg(source: &str, reach: f32, scale: f32) -> Sprite {
    let drawing = resvg::usvg::Tree::from_str(source, &Default::default())
        .expect("the pieces are compiled in");
    let mut sprite = Sprite::around(reach, scale);
    let fit = sprite.width() as f32 / drawing.size().width();
    let transform = Transform::from_scale(fit, fit);
    resvg::render(&drawing, transform, &mut sprite.pixmap.as_mut());
    sprite
}

fn paint([red, green, blue]: Colour, alpha: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
