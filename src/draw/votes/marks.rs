//! What shows a move that has votes: an arrow, or a sign on its only square.

use super::spot::Spot;
use super::{EDGE, Style};
use crate::draw::outlines::{ORIGIN, Outline, Point, circle, direction, line, polygon};
use crate::draw::sprite::{Pixel, Sprite};

/// An arrow's head is this much longer, and to each side wider, than its shaft is wide.
const HEAD_EXTRA_LENGTH: f32 = 12.0;
const HEAD_EXTRA_WIDTH: f32 = 6.0;
/// Round an arrow's shaft, for the largest head and its edge.
const HEAD_ROOM: f32 = 34.0;
/// How far from the centre of its piece an arrow starts, so that the piece stays in sight.
const TAIL_GAP: f32 = 18.0;
/// As shares of a square's side.
const RING_RADIUS: f32 = 0.45;
const CROSS_REACH: f32 = 0.25;
/// A ring or a cross has this share of an arrow's width, to fit on one square.
const SIGN_SHARE: f32 = 0.7;

/// Through the stops to the edge of a count. Anchored at the first stop.
pub fn arrow(stops: &[Pixel], count: Spot, style: &Style) -> Sprite {
    let start = stops.first().copied().unwrap_or(count.centre);
    let relative = |&(x, y): &Pixel| ((x - start.0) as f32, (y - start.1) as f32);
    let mut shaft: Vec<Point> = stops.iter().map(relative).collect();
    let end = relative(&count.centre);

    let (dx, dy) = count.heading();
    let tip = count.tip_distance();
    let base = tip + style.line_width + HEAD_EXTRA_LENGTH;
    let half_head = style.line_width + HEAD_EXTRA_WIDTH;
    let back = |by: f32, aside: f32| (end.0 - dx * by - dy * aside, end.1 - dy * by + dx * aside);
    let head = [
        back(tip, 0.0),
        back(base, half_head),
        back(base, -half_head),
    ];
    shaft.push(back(base, 0.0));
    shaft[0] = tail(&shaft);

    let mut sprite = Sprite::covering(&shaft, HEAD_ROOM, 1.0);
    let shaft = line(&shaft);
    let head = polygon(&head);
    sprite.stroke(&head, style.contrast, 2.0 * EDGE);
    stroke_with_edge(&mut sprite, &[shaft], style.line_width, style);
    sprite.fill(&head, style.body);
    sprite
}

/// Where a shaft from the origin begins to show.
fn tail(shaft: &[Point]) -> Point {
    let next = shaft.get(1).copied().unwrap_or(ORIGIN);
    let (dx, dy) = direction(ORIGIN, next);
    let gap = TAIL_GAP.min(next.0.hypot(next.1) / 2.0);
    (dx * gap, dy * gap)
}

/// Round the square where a piece is dropped.
pub fn ring(square_size: i32, style: &Style) -> Sprite {
    let size = square_size as f32;
    let mut sprite = Sprite::around(size, 1.0);
    let ring = circle(ORIGIN, size * RING_RADIUS);
    stroke_with_edge(&mut sprite, &[ring], sign_width(style), style);
    sprite
}

/// Over a piece that is removed.
pub fn cross(square_size: i32, style: &Style) -> Sprite {
    let size = square_size as f32;
    let reach = size * CROSS_REACH;
    let falling = line(&[(-reach, -reach), (reach, reach)]);
    let rising = line(&[(-reach, reach), (reach, -reach)]);
    let mut sprite = Sprite::around(size, 1.0);
    stroke_with_edge(&mut sprite, &[falling, rising], sign_width(style), style);
    sprite
}

fn sign_width(style: &Style) -> f32 {
    style.line_width * SIGN_SHARE
}

fn stroke_with_edge(sprite: &mut Sprite, outlines: &[Outline], width: f32, style: &Style) {
    for (colour, width) in [(style.contrast, width + 2.0 * EDGE), (style.body, width)] {
        for outline in outlines {
            sprite.stroke(outline, colour, width);
        }
    }
}
