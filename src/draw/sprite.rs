//! Small smooth drawings, made once and kept.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke,
    Transform,
};

use super::theme::Colour;

/// Names and arrows are endless, so the cache starts again when it reaches this size.
const CACHE_BYTES: usize = 12 << 20;

pub type Point = (f32, f32);

pub struct Sprite {
    pub(super) pixmap: Pixmap,
    /// The pixel that the drawing's coordinates count from.
    pub anchor: (i32, i32),
    scale: f32,
}

#[derive(Default)]
struct Cache {
    sprites: HashMap<u64, Arc<Sprite>>,
    bytes: usize,
}

/// The sprite that `draw` makes. `key` must hold all that the drawing depends on at this place in the code.
#[track_caller]
pub fn cached(key: impl Hash, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut hasher = DefaultHasher::new();
    (Location::caller(), key).hash(&mut hasher);
    if let Some(sprite) = lock().sprites.get(&hasher.finish()) {
        return Arc::clone(sprite);
    }
    let sprite = Arc::new(draw());
    let mut cache = lock();
    if cache.bytes > CACHE_BYTES {
        *cache = Cache::default();
    }
    cache.bytes += sprite.pixmap.data().len();
    cache.sprites.insert(hasher.finish(), Arc::clone(&sprite));
    sprite
}

impl Sprite {
    /// An empty sprite that reaches between two corners. Every coordinate is multiplied by `scale`.
    pub fn new((left, top): Point, (right, bottom): Point, scale: f32) -> Sprite {
        let anchor = ((-left * scale).ceil() as i32, (-top * scale).ceil() as i32);
        let length =
            |start: i32, end: f32| (start + (end * scale).ceil() as i32).clamp(1, 4096) as u32;
        let pixmap = Pixmap::new(length(anchor.0, right), length(anchor.1, bottom))
            .expect("the size was clamped");
        Sprite {
            pixmap,
            anchor,
            scale,
        }
    }

    pub fn around(reach: f32, scale: f32) -> Sprite {
        Sprite::new((-reach, -reach), (reach, reach), scale)
    }

    pub fn size(&self) -> (i32, i32) {
        (self.pixmap.width() as i32, self.pixmap.height() as i32)
    }

    pub fn premultiplied(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
            .post_translate(self.anchor.0 as f32, self.anchor.1 as f32)
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.tint(shape, colour, 255);
    }

    pub fn tint(&mut self, shape: &Shape, colour: Colour, alpha: u8) {
        if let Some(path) = shape {
            self.pixmap.fill_path(
                path,
                &paint(colour, alpha),
                FillRule::Winding,
                self.transform(),
                None,
            );
        }
    }

    pub fn stroke(&mut self, shape: &Shape, colour: Colour, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape {
            self.pixmap
                .stroke_path(path, &paint(colour, 255), &stroke, self.transform(), None);
        }
    }

    /// Lays another sprite on, pixel for pixel, with its anchor at this point.
    pub fn add(&mut self, other: &Sprite, (x, y): Point, opacity: f32) {
        let left = self.anchor.0 + (x * self.scale).round() as i32 - other.anchor.0;
        let top = self.anchor.1 + (y * self.scale).round() as i32 - other.anchor.1;
        let paint = PixmapPaint {
            opacity,
            ..PixmapPaint::default()
        };
        self.pixmap.draw_pixmap(
            left,
            top,
            other.pixmap.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
}

fn paint([red, green, blue]: Colour, alpha: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// `None` is a shape with no extent, which draws nothing.
pub type Shape = Option<Path>;

pub fn circle((x, y): Point, radius: f32) -> Shape {
    PathBuilder::from_circle(x, y, radius)
}

pub fn ellipse((x, y): Point, (across, down): Point) -> Shape {
    PathBuilder::from_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?)
}

/// A rectangle by its centre and half its sides, with elliptic corners.
pub fn rounded((x, y): Point, (across, down): Point, (bend_x, bend_y): Point) -> Shape {
    // How far along a tangent a control point sits, for a quarter of an ellipse.
    const KAPPA: f32 = 0.5523;
    let mut path = PathBuilder::new();
    for (index, (right, low)) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
        .into_iter()
        .enumerate()
    {
        let corner = (x + right * across, y + low * down);
        let mut ends = [
            (corner.0 - right * bend_x, corner.1),
            (corner.0, corner.1 - low * bend_y),
        ];
        ends.rotate_left(index % 2);
        let [from, to] = ends.map(|end| {
            (
                end.0 + KAPPA * (corner.0 - end.0),
                end.1 + KAPPA * (corner.1 - end.1),
            )
        });
        if index == 0 {
            path.move_to(ends[0].0, ends[0].1)
        } else {
            path.line_to(ends[0].0, ends[0].1)
        }
        path.cubic_to(from.0, from.1, to.0, to.1, ends[1].0, ends[1].1);
    }
    path.close();
    path.finish()
}

fn through(points: &[Point]) -> Option<PathBuilder> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    Some(path)
}

pub fn line(points: &[Point]) -> Shape {
    through(points)?.finish()
}

pub fn polygon(points: &[Point]) -> Shape {
    let mut path = through(points)?;
    path.close();
    path.finish()
}
