//! What is drawn on the board besides pieces, on a square of 80 units whose centre is the origin.

use std::sync::Arc;

use super::outlines::{ORIGIN, Point, burst, circle, line, polygon, rounded, star};
use super::pieces::{Dress, TALLEST_STACK, piece};
use super::sprite::{SQUARE_UNITS, Sprite, cached, scale_for};
use super::theme::*;
use crate::rules::board::Piece;

/// Why a piece left the board.
#[derive(Clone, Copy, Hash)]
pub enum Departure {
    Scored,
    Lost,
}

#[derive(Clone, Copy, Hash)]
pub enum Corner {
    TopLeft,
    TopRight,
}

#[derive(Clone, Copy, Hash)]
pub enum Arrow {
    /// Solid and blue.
    Move,
    /// Red, and dotted for those who cannot tell by the colour.
    Warning,
}

/// An arrow through squares, given as columns and rows from the first. It ends at the edge of a
/// piece on the last, or else in its middle.
pub fn arrow(
    steps: &[(i8, i8)],
    kind: Arrow,
    ends_at_piece: bool,
    square_size: u16,
) -> Arc<Sprite> {
    // Back from the centre of the last square.
    let tip = if ends_at_piece { 29.0 } else { 0.0 };
    let shaft_end = tip + 23.0;
    let head_base = tip + 26.0;
    const HALF_HEAD_WIDTH: f32 = 17.0;
    const MARGIN: f32 = 20.0;
    cached((steps, kind, ends_at_piece, square_size), || {
        let units = |squares: i8| f32::from(squares) * SQUARE_UNITS;
        let mut points: Vec<Point> = steps.iter().map(|&(x, y)| (units(x), units(y))).collect();
        let mut sprite = Sprite::covering(&points, MARGIN, scale_for(square_size));
        let [.., before, end] = points[..] else {
            return sprite;
        };
        let length = (end.0 - before.0).hypot(end.1 - before.1).max(1.0);
        let dx = (end.0 - before.0) / length;
        let dy = (end.1 - before.1) / length;
        let back =
            |by: f32, aside: f32| (end.0 - dx * by - dy * aside, end.1 - dy * by + dx * aside);
        points.pop();
        points.push(back(shaft_end, 0.0));
        let head = [
            back(tip, 0.0),
            back(head_base, HALF_HEAD_WIDTH),
            back(head_base, -HALF_HEAD_WIDTH),
        ];
        match kind {
            Arrow::Move => {
                sprite.stroke(&line(&points), ACCENT, 10.0);
                sprite.fill(&polygon(&head), ACCENT);
            }
            Arrow::Warning => {
                sprite.stroke(&polygon(&head), TEXT, 5.0);
                dotted_shaft(&mut sprite, &points);
                sprite.fill(&polygon(&head), DANGER);
            }
        }
        sprite
    })
}

fn dotted_shaft(sprite: &mut Sprite, points: &[Point]) {
    const SPACING: f32 = 19.0;
    for leg in points.windows(2) {
        let (start, end) = (leg[0], leg[1]);
        let dots = ((end.0 - start.0).hypot(end.1 - start.1) / SPACING)
            .round()
            .max(1.0);
        for index in 0..dots as u32 {
            let share = index as f32 / dots;
            let centre = (
                start.0 + share * (end.0 - start.0),
                start.1 + share * (end.1 - start.1),
            );
            sprite.fill(&circle(centre, 9.0), TEXT);
            sprite.fill(&circle(centre, 7.0), DANGER);
        }
    }
}

/// For the square of a move to warn of that has no arrow, such as a drop.
pub fn warned_square(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let mut sprite = Sprite::around(42.0, scale_for(square_size));
        cross(&mut sprite, ORIGIN, 18.0);
        sprite
    })
}

/// For an empty square where a move may end.
pub fn dot(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let mut sprite = Sprite::around(42.0, scale_for(square_size));
        sprite.fill(&circle(ORIGIN, 15.0), TEXT);
        sprite.fill(&circle(ORIGIN, 12.5), ACCENT);
        sprite
    })
}

/// For a piece on a square where a move may end.
pub fn ring(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let mut sprite = Sprite::around(42.0, scale_for(square_size));
        let ring = circle(ORIGIN, 35.5);
        sprite.stroke(&ring, TEXT, 9.0);
        sprite.stroke(&ring, ACCENT, 6.0);
        sprite
    })
}

/// A frame for the square of a piece that is, or can be, chosen.
pub fn chosen(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let mut sprite = Sprite::around(40.0, scale_for(square_size));
        sprite.stroke(&rounded(ORIGIN, (36.5, 36.5), (4.0, 4.0)), ACCENT, 7.0);
        sprite
    })
}

/// A burst behind a piece that is in danger.
pub fn alert(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let mut sprite = Sprite::around(40.0, scale_for(square_size));
        sprite.fill(&burst(40.0, 31.0), DANGER);
        sprite
    })
}

/// The trace of a piece that has left an empty square: starred if it scored, crossed out if it was
/// lost.
pub fn ghost(gone: &Piece, dress: Dress, departure: Departure, square_size: u16) -> Arc<Sprite> {
    const OPACITY: f32 = 0.42;
    cached((gone, dress, departure, square_size), || {
        let scale = scale_for(square_size);
        let mut sprite = Sprite::new((-42.0, -TALLEST_STACK), (42.0, 42.0), scale);
        sprite.add_faded(&piece(gone, dress, square_size), ORIGIN, OPACITY);
        match departure {
            Departure::Scored => {
                let star = star(27.0);
                sprite.fill(&star, GOLD);
                sprite.stroke(&star, INK, 2.4);
            }
            Departure::Lost => cross(&mut sprite, (0.0, -1.0), 15.0),
        }
        sprite
    })
}

/// Red with a light edge.
fn cross(sprite: &mut Sprite, (x, y): Point, reach: f32) {
    let falling = line(&[(x - reach, y - reach), (x + reach, y + reach)]);
    let rising = line(&[(x - reach, y + reach), (x + reach, y - reach)]);
    let width = reach * 0.4;
    for (colour, width) in [(TEXT, width + 4.0), (DANGER, width)] {
        sprite.stroke(&falling, colour, width);
        sprite.stroke(&rising, colour, width);
    }
}

/// A captured piece, small and struck through, in a corner of the square that its captor now holds.
pub fn trophy(gone: &Piece, dress: Dress, corner: Corner, square_size: u16) -> Arc<Sprite> {
    cached((gone, dress, corner, square_size), || {
        let (x, y) = match corner {
            Corner::TopLeft => (-29.0, -29.0),
            Corner::TopRight => (29.0, -29.0),
        };
        let disc = circle((x, y), 21.0);
        let strike = line(&[(x - 14.0, y + 14.0), (x + 14.0, y - 14.0)]);
        let mut sprite = Sprite::around(56.0, scale_for(square_size));
        sprite.fill(&disc, TEXT);
        sprite.add(&piece(gone, dress, square_size * 2 / 5), (x, y));
        sprite.stroke(&disc, DANGER, 4.0);
        sprite.stroke(&strike, DANGER, 3.5);
        sprite
    })
}
