//! Each look that a piece can have, on a square of 80 units whose centre is the origin.

use std::sync::Arc;

use super::men;
use super::outlines::{CROWN, ORIGIN, Outline, Point, circle, ellipse, polygon, rounded};
use super::sprite::{Sprite, cached, scale_for, svg};
use super::text::write;
use super::theme::*;
use crate::model::PieceSet;
use crate::rules::Side;
use crate::rules::board::{Look, Piece};

const OUTLINE_WIDTH: f32 = 2.6;
const SHADOW_ALPHA: u8 = 64;
/// A flat piece sits a little high, to leave room for its shadow.
const CENTRE: Point = (0.0, -1.0);

/// The radii of a checker's face, seen from the side.
const FACE: Point = (29.0, 13.0);
const CHECKER_THICKNESS: f32 = 12.5;
/// How far above the centre of its square the tallest stack reaches.
pub const TALLEST_STACK: f32 = 94.0;

/// What a piece's picture depends on besides the piece.
#[derive(Clone, Copy, Hash)]
pub struct Dress {
    pub set: PieceSet,
    /// The side whose pieces point up.
    pub viewer: Side,
}

pub fn piece(piece: &Piece, dress: Dress, square_size: u16) -> Arc<Sprite> {
    // Most pieces look the same to everyone, and are drawn only once.
    let depends_on = piece.traditional.map(|_| dress);
    cached((piece, depends_on, square_size), || {
        let side = piece.side;
        let scale = scale_for(square_size);
        let forward = if side == dress.viewer { 1.0 } else { -1.0 };
        let (look, marks) = match (dress.set, piece.traditional) {
            (PieceSet::Traditional, Some(traditional)) => (traditional, &[][..]),
            _ => (piece.look, &piece.marks[..]),
        };
        match look {
            Look::Svg(source) => svg(source, 40.0, scale),
            Look::Figure(drawing) => men::figure(drawing, side, marks, forward, scale),
            Look::Counter(counter) => men::counter(counter, scale),
            Look::Wedge {
                character,
                is_promoted,
            } => match character {
                Some(character) => {
                    men::wedge_with_character(character, is_promoted, forward, scale)
                }
                None => men::wedge_with_marks(piece, is_promoted, forward, scale),
            },
            Look::Lettered(character) => lettered(side, character, scale),
            Look::Checker => checker(side, scale),
            Look::CrownedChecker => crowned_checker(side, scale),
            Look::Stack => stack(&Vec::from_iter(piece.owners()), scale),
            Look::Tokens { rounds, squares } => tokens(side, rounds, squares, scale),
        }
    })
}

/// How many pieces one stands for, to lay over it.
pub fn count(count: u8, square_size: u16) -> Arc<Sprite> {
    cached((count, square_size), || {
        let mut sprite = Sprite::around(40.0, scale_for(square_size));
        count_badge(&mut sprite, count.into());
        sprite
    })
}

/// A plain disc that stands for a side.
pub fn emblem(side: Side) -> Arc<Sprite> {
    cached(side, || {
        let mut sprite = Sprite::around(16.0, 1.0);
        let disc = circle(ORIGIN, 13.0);
        sprite.fill(&disc, side.pick(WHITE_PIECE, INK));
        sprite.stroke(&disc, TEXT, 2.0);
        sprite
    })
}

fn body_colour(side: Side) -> Colour {
    side.pick(WHITE_PIECE, BLACK_PIECE)
}

/// Makes an outline from a centre and a radius.
type TokenShape = fn(Point, f32) -> Outline;

fn rounded_square(centre: Point, radius: f32) -> Outline {
    let half_side = radius * 0.88;
    let bend = radius * 0.14;
    rounded(centre, (half_side, half_side), (bend, bend))
}

/// A flat piece with a shadow and a bevel.
fn token(sprite: &mut Sprite, side: Side, (x, y): Point, radius: f32, shape: TokenShape) {
    let shadow = shape((x + 1.0, y + 3.0), radius + 1.0);
    let rim = shape((x, y), radius);
    let face = shape((x - 0.6, y - 1.8), radius - 2.6);
    sprite.tint(&shadow, INK, SHADOW_ALPHA);
    sprite.fill(&rim, side.pick(WHITE_SHADE, BLACK_SHADE));
    sprite.fill(&face, body_colour(side));
    sprite.stroke(&rim, INK, OUTLINE_WIDTH);
}

fn engrave(sprite: &mut Sprite, side: Side, outline: &Outline) {
    sprite.stroke(outline, BLACK_SHINE, side.pick(1.6, 2.0));
}

/// A number on a gold disc, in the lower right corner.
fn count_badge(sprite: &mut Sprite, count: usize) {
    const AT: Point = (26.0, 26.0);
    let disc = circle(AT, 12.5);
    sprite.fill(&disc, GOLD);
    sprite.stroke(&disc, INK, 1.8);
    write(sprite, &count.to_string(), AT, 26.0, INK);
}

fn lettered(side: Side, character: char, scale: f32) -> Sprite {
    let mut sprite = Sprite::around(40.0, scale);
    token(&mut sprite, side, CENTRE, 30.0, circle);
    let colour = side.pick(INK, TEXT);
    write(
        &mut sprite,
        &character.to_string(),
        (0.0, -2.0),
        44.0,
        colour,
    );
    sprite
}

fn blank_checker(side: Side, scale: f32) -> Sprite {
    let mut sprite = Sprite::around(42.0, scale);
    token(&mut sprite, side, CENTRE, 29.0, circle);
    sprite
}

fn checker(side: Side, scale: f32) -> Sprite {
    let mut sprite = blank_checker(side, scale);
    engrave(&mut sprite, side, &circle((CENTRE.0, CENTRE.1 - 0.6), 17.0));
    sprite
}

fn crowned_checker(side: Side, scale: f32) -> Sprite {
    let mut sprite = blank_checker(side, scale);
    let enlarged = |(x, y): Point| (CENTRE.0 + 1.4 * x, CENTRE.1 + 1.4 * y - 1.0);
    let crown = polygon(&CROWN.map(enlarged));
    sprite.fill(&crown, GOLD);
    sprite.stroke(&crown, INK, 2.2);
    sprite
}

/// Seen from the side, so that each checker shows. A tall stack rises into the light square behind,
/// which is free.
fn stack(owners: &[Side], scale: f32) -> Sprite {
    const LOWEST_BASE: f32 = 23.0;
    let mut sprite = Sprite::new((-40.0, -TALLEST_STACK), (40.0, 42.0), scale);
    let base = (CHECKER_THICKNESS * owners.len() as f32 / 2.0).min(LOWEST_BASE);
    let shadow = ellipse((1.5, base + 3.0), (FACE.0 + 2.0, FACE.1 + 1.0));
    sprite.tint(&shadow, INK, SHADOW_ALPHA);
    let mut top = base;
    for &side in owners {
        top -= CHECKER_THICKNESS;
        checker_from_side(&mut sprite, side, top);
    }
    if owners.len() > 1 {
        count_badge(&mut sprite, owners.len());
    }
    sprite
}

/// `top` is the height of the middle of its face.
fn checker_from_side(sprite: &mut Sprite, side: Side, top: f32) {
    let half = CHECKER_THICKNESS / 2.0;
    let wall = rounded((0.0, top + half), (FACE.0, FACE.1 + half), FACE);
    sprite.fill(&wall, side.pick(WHITE_PIECE, BLACK_SHADE));
    sprite.stroke(&wall, INK, 2.2);
    // A bright rim parts one black checker from the next.
    let rim = ellipse((0.0, top + side.pick(0.0, 3.0)), (FACE.0 - 1.0, FACE.1));
    sprite.fill(&rim, side.pick(INK, MUTED));
    let face = ellipse((0.0, top), FACE);
    sprite.fill(&face, body_colour(side));
    sprite.stroke(&face, INK, 2.0);
    let groove = ellipse((0.0, top), (FACE.0 * 0.6, FACE.1 * 0.55));
    engrave(sprite, side, &groove);
}

/// Spread out on their square, so that each shape shows.
fn tokens(side: Side, rounds: u8, squares: u8, scale: f32) -> Sprite {
    let (radius, centres): (f32, &[Point]) = match rounds + squares {
        1 => (28.0, &[CENTRE]),
        2 => (21.0, &[(13.0, -14.0), (-13.0, 12.0)]),
        _ => (17.5, &[(0.0, -18.0), (18.0, 15.0), (-18.0, 15.0)]),
    };
    let mut sprite = Sprite::around(42.0, scale);
    for (index, &(x, y)) in (0..).zip(centres) {
        let shape = if index < squares {
            rounded_square
        } else {
            circle
        };
        token(&mut sprite, side, (x, y), radius, shape);
        engrave(&mut sprite, side, &shape((x, y - 0.6), radius * 0.56));
    }
    sprite
}
