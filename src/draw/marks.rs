//! What is drawn on the board besides pieces, in the same 80 units a square.

use std::f32::consts::PI;
use std::sync::Arc;

use super::pieces::piece;
use super::sprite::{Point, Shape, Sprite, cached, circle, line, polygon, rounded};
use super::theme::*;
use crate::rules::Piece;

fn scale(square: u16) -> f32 {
    f32::from(square) / 80.0
}

/// An arrow through squares, given as columns and rows from the first. It ends at the edge of the piece on the last.
pub fn arrow(steps: &[(i8, i8)], square: u16) -> Arc<Sprite> {
    cached((steps, square), || {
        let mut points: Vec<Point> = steps
            .iter()
            .map(|&(x, y)| (f32::from(x) * 80.0, f32::from(y) * 80.0))
            .collect();
        let corner = |pick: fn(f32, f32) -> f32, margin: f32| {
            let (x, y) = points.iter().fold((0.0, 0.0), |far, point| {
                (pick(far.0, point.0), pick(far.1, point.1))
            });
            (x + margin, y + margin)
        };
        let mut sprite = Sprite::new(
            corner(f32::min, -20.0),
            corner(f32::max, 20.0),
            scale(square),
        );
        let [.., before, end] = points[..] else {
            return sprite;
        };
        let length = (end.0 - before.0).hypot(end.1 - before.1).max(1.0);
        let (dx, dy) = ((end.0 - before.0) / length, (end.1 - before.1) / length);
        let back =
            |by: f32, aside: f32| (end.0 - dx * by - dy * aside, end.1 - dy * by + dx * aside);
        points.pop();
        points.push(back(52.0, 0.0));
        sprite.stroke(&line(&points), ACCENT, 10.0);
        sprite.fill(
            &polygon(&[back(29.0, 0.0), back(55.0, 17.0), back(55.0, -17.0)]),
            ACCENT,
        );
        sprite
    })
}

/// Where a move may end: a dot, or a ring round the piece that stands there.
pub fn target(occupied: bool, square: u16) -> Arc<Sprite> {
    cached((occupied, square), || {
        let mut sprite = Sprite::around(42.0, scale(square));
        if occupied {
            sprite.stroke(&circle((0.0, 0.0), 35.5), TEXT, 9.0);
            sprite.stroke(&circle((0.0, 0.0), 35.5), ACCENT, 6.0);
        } else {
            sprite.fill(&circle((0.0, 0.0), 15.0), TEXT);
            sprite.fill(&circle((0.0, 0.0), 12.5), ACCENT);
        }
        sprite
    })
}

/// A frame for the square of a piece that is, or can be, chosen.
pub fn chosen(square: u16) -> Arc<Sprite> {
    cached(square, || {
        let mut sprite = Sprite::around(40.0, scale(square));
        sprite.stroke(&rounded((0.0, 0.0), (36.5, 36.5), (4.0, 4.0)), ACCENT, 7.0);
        sprite
    })
}

/// A burst behind a piece that is in danger.
pub fn alert(square: u16) -> Arc<Sprite> {
    cached(square, || {
        let mut sprite = Sprite::around(40.0, scale(square));
        let point = |index: u8| {
            let (angle, radius) = (
                f32::from(index) * PI / 12.0,
                if index.is_multiple_of(2) { 40.0 } else { 31.0 },
            );
            (radius * angle.sin(), radius * angle.cos())
        };
        sprite.fill(&polygon(&(0..24).map(point).collect::<Vec<_>>()), DANGER);
        sprite
    })
}

fn cross(sprite: &mut Sprite, (x, y): Point, reach: f32) {
    for (colour, width) in [(TEXT, reach * 0.4 + 4.0), (DANGER, reach * 0.4)] {
        sprite.stroke(
            &line(&[(x - reach, y - reach), (x + reach, y + reach)]),
            colour,
            width,
        );
        sprite.stroke(
            &line(&[(x - reach, y + reach), (x + reach, y - reach)]),
            colour,
            width,
        );
    }
}

pub fn star((x, y): Point, reach: f32) -> Shape {
    let point = |index: u8| {
        let (angle, radius) = (
            f32::from(index) * PI / 5.0,
            if index.is_multiple_of(2) {
                reach
            } else {
                reach * 0.48
            },
        );
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    polygon(&(0..10).map(point).collect::<Vec<_>>())
}

/// The trace of a piece that has left an empty square: starred if it scored, crossed out if it was lost.
pub fn ghost(gone: &Piece, scored: bool, square: u16) -> Arc<Sprite> {
    cached((gone, scored, square), || {
        let mut sprite = Sprite::new((-42.0, -94.0), (42.0, 42.0), scale(square));
        sprite.add(&piece(gone, square), (0.0, 0.0), 0.42);
        if scored {
            sprite.fill(&star((0.0, 0.0), 27.0), GOLD);
            sprite.stroke(&star((0.0, 0.0), 27.0), INK, 2.4);
        } else {
            cross(&mut sprite, (0.0, -1.0), 15.0);
        }
        sprite
    })
}

/// A captured piece, small, in the corner of the square that its captor now holds.
pub fn trophy(gone: &Piece, on_right: bool, square: u16) -> Arc<Sprite> {
    cached((gone, on_right, square), || {
        let corner: Point = (if on_right { 29.0 } else { -29.0 }, -29.0);
        let mut sprite = Sprite::around(56.0, scale(square));
        sprite.fill(&circle(corner, 21.0), TEXT);
        sprite.add(&piece(gone, square * 2 / 5), corner, 1.0);
        sprite.stroke(&circle(corner, 21.0), DANGER, 4.0);
        sprite.stroke(
            &line(&[
                (corner.0 - 14.0, corner.1 + 14.0),
                (corner.0 + 14.0, corner.1 - 14.0),
            ]),
            DANGER,
            3.5,
        );
        sprite
    })
}
