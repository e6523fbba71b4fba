//! The pieces of chess's relatives: figures, counters and wedges, with marks of how they move.

use std::f32::consts::PI;

use super::characters;
use super::outlines::{ORIGIN, Outline, Point, circle, direction, line, polygon};
use super::sprite::{Sprite, svg};
use super::text::write;
use super::theme::*;
use crate::rules::Side;
use crate::rules::board::{Counter, Face, Ink, MoveMark, Piece};

/// The corners of a wedge that points up.
const WEDGE: [Point; 5] = [
    (0.0, -38.0),
    (28.0, -29.0),
    (35.0, 36.0),
    (-35.0, 36.0),
    (-28.0, -29.0),
];
const MARK_RADIUS: f32 = 4.2;

/// A drawing whose body is white, whose outline is black and whose details are grey, in other
/// colours. `reach` is half its side, in units.
fn recoloured(
    drawing: &str,
    [body, outline, details]: [Colour; 3],
    reach: f32,
    scale: f32,
) -> Sprite {
    let quoted = |[red, green, blue]: Colour| format!("\"rgb({red},{green},{blue})\"");
    let drawing = drawing
        .replace("\"#fff\"", &quoted(body))
        .replace("\"#000\"", &quoted(outline))
        .replace("\"#888\"", &quoted(details));
    svg(&drawing, reach, scale)
}

/// `forward` is 1 for a piece that moves up the picture, and −1 for one that moves down.
pub fn figure(drawing: &str, side: Side, marks: &[MoveMark], forward: f32, scale: f32) -> Sprite {
    const TO_MARK: f32 = 32.0;
    let colours = side.pick([WHITE_PIECE, INK, INK], [BLACK_SHADE, INK, TEXT]);
    let mut sprite = recoloured(drawing, colours, 40.0, scale);
    for mark in marks {
        let (right, ahead) = mark.step;
        let (x, y) = (f32::from(right), -f32::from(ahead));
        let dot = circle(
            (forward * TO_MARK * x, forward * TO_MARK * y),
            MARK_RADIUS + 0.6,
        );
        sprite.fill(&dot, colours[0]);
        sprite.stroke(&dot, INK, 2.0);
    }
    sprite
}

/// A character is in ink on a light counter, and a figure is light on an inked one.
pub fn counter(counter: Counter, scale: f32) -> Sprite {
    let ink = match counter.ink {
        Ink::Black => INK,
        Ink::Red => DANGER,
        Ink::Blue => ACCENT,
    };
    let radius = f32::from(counter.radius);
    let rim = if counter.is_octagon {
        octagon(radius)
    } else {
        circle(ORIGIN, radius)
    };
    let mut sprite = Sprite::around(44.0, scale);
    match counter.face {
        Face::Character(character) => {
            sprite.fill(&rim, WHITE_PIECE);
            sprite.stroke(&rim, ink, 3.0);
            characters::write(&mut sprite, character, ORIGIN, radius * 1.3, ink);
        }
        Face::Figure(drawing) => {
            // The two sides differ in grey too: only one has a light counter.
            let (ground, body) = if counter.is_light {
                (WHITE_PIECE, ink)
            } else {
                (ink, WHITE_PIECE)
            };
            sprite.fill(&rim, ground);
            sprite.stroke(&rim, ink, 3.0);
            let figure = recoloured(drawing, [body, ground, ground], radius * 0.9, scale);
            sprite.add(&figure, (0.0, -1.0));
        }
    }
    sprite
}

fn octagon(radius: f32) -> Outline {
    let corner = |index: u8| {
        let angle = (f32::from(index) + 0.5) * PI / 4.0;
        (radius * angle.cos(), radius * angle.sin())
    };
    polygon(&Vec::from_iter((0..8).map(corner)))
}

fn blank_wedge(ground: Colour, forward: f32, scale: f32) -> Sprite {
    let mut sprite = Sprite::around(40.0, scale);
    let tile = polygon(&WEDGE.map(|(x, y)| (x, forward * y)));
    sprite.fill(&tile, ground);
    sprite.stroke(&tile, INK, 2.2);
    sprite
}

/// Both sides' are alike, and only point different ways.
pub fn wedge_with_character(
    character: char,
    is_promoted: bool,
    forward: f32,
    scale: f32,
) -> Sprite {
    let mut sprite = blank_wedge(WHITE_PIECE, forward, scale);
    let ink = if is_promoted { DANGER } else { INK };
    characters::write(
        &mut sprite,
        character,
        (0.0, forward * 4.0),
        forward * 52.0,
        ink,
    );
    sprite
}

/// The first player's are dark, as the sign ☗ is.
pub fn wedge_with_marks(piece: &Piece, is_promoted: bool, forward: f32, scale: f32) -> Sprite {
    let (ground, plain, promoted) = piece
        .side
        .pick((INK, TEXT, GOLD), (WHITE_PIECE, INK, DANGER));
    let (ink, size) = if is_promoted {
        (promoted, 29.0)
    } else {
        (plain, 41.0)
    };
    let mut sprite = blank_wedge(ground, forward, scale);
    write(
        &mut sprite,
        &piece.letters.to_uppercase(),
        (0.0, forward * 3.0),
        size,
        ink,
    );
    for mark in &piece.marks {
        draw_mark(&mut sprite, *mark, forward, ink);
    }
    sprite
}

/// A dot for a step, a dot on a stem for a jump, and an arrowhead for a line.
fn draw_mark(sprite: &mut Sprite, mark: MoveMark, forward: f32, ink: Colour) {
    let turned = |(x, y): Point| (forward * x, forward * y);
    let (right, ahead) = mark.step;
    let right = f32::from(right);
    let at = turned(match ahead {
        2.. => (right * 14.0, -24.0),
        1 if right == 0.0 => (0.0, -25.0),
        1 => (right * 19.0, -20.0),
        0 => (right * 24.5, 3.0),
        _ => (right * 24.0, 27.0),
    });
    if ahead > 1 {
        sprite.stroke(&line(&[turned((0.0, -15.0)), at]), ink, 2.6);
    }
    if !mark.goes_on {
        sprite.fill(&circle(at, MARK_RADIUS), ink);
        return;
    }
    let (dx, dy) = direction(ORIGIN, turned((right, -f32::from(ahead))));
    let corner = |along: f32, aside: f32| {
        (
            at.0 + dx * along - dy * aside,
            at.1 + dy * along + dx * aside,
        )
    };
    sprite.fill(
        &polygon(&[corner(7.0, 0.0), corner(-5.0, 7.5), corner(-5.0, -7.5)]),
        ink,
    );
}
