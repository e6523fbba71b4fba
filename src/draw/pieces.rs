//! The look of each piece, on a square of 80 units whose centre is the origin.

use std::sync::Arc;

use super::sprite::{Point, Shape, Sprite, cached, circle, ellipse, polygon, rounded};
use super::text::{Align, label};
use super::theme::*;
use crate::rules::{Piece, Role, Side};

const OUTLINE: f32 = 2.6;
const SHADOW: u8 = 64;
pub const CROWN: [Point; 7] = [
    (-10.0, 10.0),
    (-13.0, -8.0),
    (-5.5, -1.0),
    (0.0, -12.0),
    (5.5, -1.0),
    (13.0, -8.0),
    (10.0, 10.0),
];

pub fn piece(piece: &Piece, square: u16) -> Arc<Sprite> {
    cached((piece, square), || {
        let scale = f32::from(square) / 80.0;
        match *piece {
            Piece::Atom { side, valence } => atom(side, valence, scale),
            Piece::Checkers(ref stack) => checkers(stack, scale),
            Piece::Shapes {
                side,
                rounds,
                squares,
            } => shapes(side, rounds, squares, scale),
            Piece::Chessman { side, role } => chessman(side, role, scale),
            Piece::Draughtsman { side, is_king } => draughtsman(side, is_king, scale),
        }
    })
}

fn body(side: Side) -> Colour {
    side.pick(WHITE_PIECE, BLACK_PIECE)
}

fn shade(side: Side) -> Colour {
    side.pick(WHITE_SHADE, BLACK_SHADE)
}

/// A flat piece with a shadow and a bevel. `shape` makes its outline from a centre and a size.
fn token(
    sprite: &mut Sprite,
    side: Side,
    (x, y): Point,
    size: f32,
    shape: fn(Point, f32) -> Shape,
) {
    sprite.tint(&shape((x + 1.0, y + 3.0), size + 1.0), INK, SHADOW);
    sprite.fill(&shape((x, y), size), shade(side));
    sprite.fill(&shape((x - 0.6, y - 1.8), size - 2.6), body(side));
    sprite.stroke(&shape((x, y), size), INK, OUTLINE);
}

fn engrave(sprite: &mut Sprite, side: Side, shape: &Shape) {
    sprite.stroke(shape, BLACK_SHINE, side.pick(1.6, 2.0));
}

fn square_shape(centre: Point, size: f32) -> Shape {
    rounded(
        centre,
        (size * 0.88, size * 0.88),
        (size * 0.14, size * 0.14),
    )
}

fn numeral(sprite: &mut Sprite, number: usize, at: Point, size: f32, colour: Colour) {
    sprite.add(
        &label(
            &number.to_string(),
            size.round() as u16,
            colour,
            Align::Centre,
        ),
        at,
        1.0,
    );
}

fn atom(side: Side, valence: u8, scale: f32) -> Sprite {
    let mut sprite = Sprite::around(40.0, scale);
    token(&mut sprite, side, (0.0, -1.0), 30.0, circle);
    numeral(
        &mut sprite,
        valence.into(),
        (0.0, -2.0),
        44.0 * scale,
        side.pick(INK, TEXT),
    );
    sprite
}

/// Seen from the side, so that each checker shows. A tall stack rises into the light square behind, which is free.
fn checkers(stack: &[Side], scale: f32) -> Sprite {
    const FACE: Point = (29.0, 13.0);
    const THICK: f32 = 12.5;
    let mut sprite = Sprite::new((-40.0, -94.0), (40.0, 42.0), scale);
    let base = (THICK * stack.len() as f32 / 2.0).min(23.0);
    sprite.tint(
        &ellipse((1.5, base + 3.0), (FACE.0 + 2.0, FACE.1 + 1.0)),
        INK,
        SHADOW,
    );
    let mut top = base;
    for &side in stack {
        top -= THICK;
        let wall = rounded(
            (0.0, top + THICK / 2.0),
            (FACE.0, FACE.1 + THICK / 2.0),
            FACE,
        );
        sprite.fill(&wall, side.pick(WHITE_PIECE, BLACK_SHADE));
        sprite.stroke(&wall, INK, 2.2);
        // A bright rim parts one black checker from the next.
        sprite.fill(
            &ellipse((0.0, top + side.pick(0.0, 3.0)), (FACE.0 - 1.0, FACE.1)),
            side.pick(INK, MUTED),
        );
        sprite.fill(&ellipse((0.0, top), FACE), body(side));
        sprite.stroke(&ellipse((0.0, top), FACE), INK, 2.0);
        engrave(
            &mut sprite,
            side,
            &ellipse((0.0, top), (FACE.0 * 0.6, FACE.1 * 0.55)),
        );
    }
    if stack.len() > 1 {
        const BADGE: Point = (26.0, 26.0);
        sprite.fill(&circle(BADGE, 12.5), GOLD);
        sprite.stroke(&circle(BADGE, 12.5), INK, 1.8);
        numeral(&mut sprite, stack.len(), BADGE, 26.0 * scale, INK);
    }
    sprite
}

/// A stack is spread out on its square, so that each shape shows.
fn shapes(side: Side, rounds: u8, squares: u8, scale: f32) -> Sprite {
    let (size, places): (f32, &[Point]) = match rounds + squares {
        1 => (28.0, &[(0.0, -1.0)]),
        2 => (21.0, &[(13.0, -14.0), (-13.0, 12.0)]),
        _ => (17.5, &[(0.0, -18.0), (18.0, 15.0), (-18.0, 15.0)]),
    };
    let mut sprite = Sprite::around(42.0, scale);
    for (index, &(x, y)) in (0..).zip(places) {
        let shape = if index < squares {
            square_shape
        } else {
            circle
        };
        token(&mut sprite, side, (x, y), size, shape);
        engrave(&mut sprite, side, &shape((x, y - 0.6), size * 0.56));
    }
    sprite
}

macro_rules! chessmen {
    ($side:literal) => {
        chessmen!($side: "pawn", "knight", "bishop", "rook", "queen", "king")
    };
    ($side:literal: $($role:literal),*) => {
        [$(include_str!(concat!("../../assets/pieces/", $side, "-", $role, ".svg"))),*]
    };
}

fn chessman(side: Side, role: Role, scale: f32) -> Sprite {
    let source = side.pick(chessmen!("white"), chessmen!("black"))[role as usize];
    let drawing = resvg::usvg::Tree::from_str(source, &Default::default())
        .expect("the pieces are compiled in");
    let mut sprite = Sprite::around(40.0, scale);
    let fit = sprite.size().0 as f32 / drawing.size().width();
    resvg::render(
        &drawing,
        tiny_skia::Transform::from_scale(fit, fit),
        &mut sprite.pixmap.as_mut(),
    );
    sprite
}

fn draughtsman(side: Side, is_king: bool, scale: f32) -> Sprite {
    const CENTRE: Point = (0.0, -1.0);
    let mut sprite = Sprite::around(42.0, scale);
    token(&mut sprite, side, CENTRE, 29.0, circle);
    if is_king {
        let crown = polygon(&CROWN.map(|(x, y)| (CENTRE.0 + 1.4 * x, CENTRE.1 + 1.4 * y - 1.0)));
        sprite.fill(&crown, GOLD);
        sprite.stroke(&crown, INK, 2.2);
    } else {
        engrave(&mut sprite, side, &circle((CENTRE.0, CENTRE.1 - 0.6), 17.0));
    }
    sprite
}

/// A plain disc that stands for a side.
pub fn emblem(side: Side) -> Arc<Sprite> {
    cached(side, || {
        let mut sprite = Sprite::around(16.0, 1.0);
        sprite.fill(&circle((0.0, 0.0), 13.0), side.pick(WHITE_PIECE, INK));
        sprite.stroke(&circle((0.0, 0.0), 13.0), TEXT, 2.0);
        sprite
    })
}
