//! The name plates above and below the board.

use std::sync::Arc;

use super::canvas::Canvas;
use super::layout::{LEFT, RIGHT};
use super::outlines::{CROWN, ORIGIN, Point, polygon, rounded, star};

use super::scene::{Plate, PlayerStatus};
use super::sprite::{Sprite, cached};
use super::text::{Align, fitted, label};
use super::theme::*;
use crate::rules::Tally;

const HALF_HEIGHT: i32 = 25;
const PADDING: i32 = 16;
const BADGE_X: i32 = LEFT - 16;
const EMBLEM_X: i32 = LEFT + 28;
const NAME_X: i32 = LEFT + 54;
pub const NAME_SIZE: u16 = 32;
/// A name gets this much even if it then runs into the note beside it.
pub const LEAST_ROOM_FOR_NAME: i32 = 60;
const NOTE_SIZE: u16 = 27;

const STAR_RADIUS: i32 = 16;
const STAR_SPACING: i32 = 36;
const GAP_BEFORE_STARS: i32 = 6;

/// An empty plate from `left` to `right`, with its middle at height `y`.
pub fn bar(canvas: &mut Canvas, left: i32, right: i32, y: i32) {
    // Only the rounded ends need to be sprites.
    let left = left + HALF_HEIGHT;
    let right = right - HALF_HEIGHT;
    canvas.stamp(&rounded_end(), (left, y));
    canvas.stamp(&rounded_end(), (right, y));
    let size = (right - left, 2 * HALF_HEIGHT);
    canvas.fill((left, y - HALF_HEIGHT), size, PLATE);
}

/// A player's plate, with its middle at height `y`.
pub fn draw(canvas: &mut Canvas, plate: &Plate, emblem: &Sprite, tally: Tally, y: i32) {
    const POINTER: [Point; 3] = [(-8.0, -13.0), (11.0, 0.0), (-8.0, 13.0)];
    bar(canvas, LEFT, RIGHT, y);
    canvas.stamp(emblem, (EMBLEM_X, y));
    match plate.standing {
        PlayerStatus::Waiting => {}
        PlayerStatus::ToMove => canvas.stamp(&cached((), || badge(&POINTER)), (BADGE_X, y)),
        PlayerStatus::Won => canvas.stamp(&cached((), || badge(&CROWN)), (BADGE_X, y)),
    }

    // The rest fills the plate from the right, and the name gets what is left.
    let mut right = RIGHT - PADDING;
    if let Tally::Score { won, needed } = tally {
        for point in (0..needed).rev() {
            let star = if point < won {
                score_star(GOLD, GOLD)
            } else {
                score_star(FRAME, MUTED)
            };
            canvas.stamp(&star, (right - STAR_RADIUS, y + 1));
            right -= STAR_SPACING;
        }
        right -= GAP_BEFORE_STARS;
    }
    let note = label(&plate.note, NOTE_SIZE, MUTED, Align::Right);
    canvas.stamp(&note, (right, y));
    right -= note.width() + PADDING;

    let room = (right - NAME_X).max(LEAST_ROOM_FOR_NAME);
    let colour = match plate.standing {
        PlayerStatus::Waiting => TEXT,
        PlayerStatus::ToMove | PlayerStatus::Won => GOLD,
    };
    canvas.stamp(&fitted(&plate.name, NAME_SIZE, colour, room), (NAME_X, y));
}

fn rounded_end() -> Arc<Sprite> {
    cached((), || {
        let half = HALF_HEIGHT as f32;
        let mut sprite = Sprite::around(half, 1.0);
        sprite.fill(&rounded(ORIGIN, (half, half), (9.0, 9.0)), PLATE);
        sprite
    })
}

fn badge(corners: &[Point]) -> Sprite {
    let mut sprite = Sprite::around(16.0, 1.0);
    sprite.fill(&polygon(corners), GOLD);
    sprite
}

fn score_star(inside: Colour, edge: Colour) -> Arc<Sprite> {
    cached((inside, edge), || {
        let mut sprite = Sprite::around(19.0, 1.0);
        let star = star(STAR_RADIUS as f32);
        sprite.fill(&star, inside);
        sprite.stroke(&star, edge, 1.8);
        sprite
    })
}
