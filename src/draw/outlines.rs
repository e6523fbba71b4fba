//! Shapes to fill or stroke.

use std::f32::consts::PI;

use tiny_skia::{Path, PathBuilder, Rect};

/// Across and down, in the units of a drawing.
pub type Point = (f32, f32);

pub const ORIGIN: Point = (0.0, 0.0);

/// `None` is a shape with no extent, which draws nothing.
pub type Outline = Option<Path>;

/// A step of length 1 from one point towards another. Upwards if the points are the same.
pub fn direction(from: Point, to: Point) -> Point {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let length = across.hypot(down);
    if length == 0.0 {
        return (0.0, -1.0);
    }
    (across / length, down / length)
}

pub fn circle((x, y): Point, radius: f32) -> Outline {
    PathBuilder::from_circle(x, y, radius)
}

/// By its centre and its two radii.
pub fn ellipse((x, y): Point, (across, down): Point) -> Outline {
    PathBuilder::from_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?)
}

/// A rectangle by its centre and half its sides, with elliptic corners of these radii.
pub fn rounded((x, y): Point, (across, down): Point, (bend_x, bend_y): Point) -> Outline {
    // How far along a tangent a control point sits, for a quarter of an ellipse.
    const KAPPA: f32 = 0.5523;
    const CLOCKWISE: [Point; 4] = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let mut path = PathBuilder::new();
    for (right, low) in CLOCKWISE {
        let corner = (x + right * across, y + low * down);
        let on_top_or_bottom = (corner.0 - right * bend_x, corner.1);
        let on_side = (corner.0, corner.1 - low * bend_y);
        let [start, end] = if right == low {
            [on_side, on_top_or_bottom]
        } else {
            [on_top_or_bottom, on_side]
        };
        if path.is_empty() {
            path.move_to(start.0, start.1);
        } else {
            path.line_to(start.0, start.1);
        }
        let control = |(x, y): Point| (x + KAPPA * (corner.0 - x), y + KAPPA * (corner.1 - y));
        let first = control(start);
        let second = control(end);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
    path.finish()
}

fn path_through(points: &[Point]) -> Option<PathBuilder> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    Some(path)
}

pub fn line(points: &[Point]) -> Outline {
    path_through(points)?.finish()
}

pub fn polygon(points: &[Point]) -> Outline {
    let mut path = path_through(points)?;
    path.close();
    path.finish()
}

/// The corners of a star round the origin, starting with a tip straight down.
fn star_corners(tips: u8, outer: f32, inner: f32) -> impl Iterator<Item = Point> {
    (0..2 * tips).map(move |index| {
        let angle = f32::from(index) * PI / f32::from(tips);
        let radius = if index.is_multiple_of(2) {
            outer
        } else {
            inner
        };
        (radius * angle.sin(), radius * angle.cos())
    })
}

/// Five tips round the origin, one of them up.
pub fn star(radius: f32) -> Outline {
    let upright = star_corners(5, radius, radius * 0.48).map(|(x, y)| (x, -y));
    polygon(&Vec::from_iter(upright))
}

/// Twelve short tips round the origin.
pub fn burst(outer: f32, inner: f32) -> Outline {
    polygon(&Vec::from_iter(star_corners(12, outer, inner)))
}

/// The corners of a crown round the origin.
pub const CROWN: [Point; 7] = [
    (-10.0, 10.0),
    (-13.0, -8.0),
    (-5.5, -1.0),
    (0.0, -12.0),
    (5.5, -1.0),
    (13.0, -8.0),
    (10.0, 10.0),
];
