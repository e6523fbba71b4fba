//! The name plates above and below the board.

use std::sync::Arc;

use super::canvas::Canvas;
use super::marks::star;
use super::pieces::{CROWN, emblem};
use super::sprite::{Sprite, cached, polygon, rounded};
use super::text::{Align, label, name};
use super::theme::*;
use super::{Plate, Standing};
use crate::rules::{Side, Tally};

const HALF_HEIGHT: i32 = 25;
const PADDING: i32 = 16;

/// An empty plate from `left` to `right`, with its middle at height `y`.
pub fn bar(canvas: &mut Canvas, (left, right): (i32, i32), y: i32) {
    // Only the rounded ends need to be sprites.
    for x in [left + HALF_HEIGHT, right - HALF_HEIGHT] {
        canvas.stamp(&end(), (x, y));
    }
    canvas.fill(
        (left + HALF_HEIGHT, y - HALF_HEIGHT),
        (right - left - 2 * HALF_HEIGHT, 2 * HALF_HEIGHT),
        PLATE,
    );
}

pub fn draw(
    canvas: &mut Canvas,
    plate: &Plate,
    side: Side,
    tally: Tally,
    (left, right): (i32, i32),
    y: i32,
) {
    bar(canvas, (left, right), y);
    canvas.stamp(&emblem(side), (left + 28, y));
    if plate.standing != Standing::Waiting {
        canvas.stamp(&badge(plate.standing), (left - 16, y));
    }

    let mut free = right - PADDING;
    if let Tally::Score { won, needed } = tally {
        for point in (0..needed).rev() {
            canvas.stamp(&score_star(point < won), (free - 16, y + 1));
            free -= 36;
        }
        free -= 6;
    }
    let note = label(&plate.note, 27, MUTED, Align::Right);
    canvas.stamp(&note, (free, y));
    let room = free - note.size().0 - PADDING - (left + 54);
    let colour = if plate.standing == Standing::Waiting {
        TEXT
    } else {
        GOLD
    };
    canvas.stamp(
        &name(&plate.name, 32, colour, room.max(60) as u32),
        (left + 54, y),
    );
}

fn end() -> Arc<Sprite> {
    cached((), || {
        let half = HALF_HEIGHT as f32;
        let mut sprite = Sprite::around(half, 1.0);
        sprite.fill(&rounded((0.0, 0.0), (half, half), (9.0, 9.0)), PLATE);
        sprite
    })
}

/// A pointer for the player to move, a crown for the winner.
fn badge(standing: Standing) -> Arc<Sprite> {
    const POINTER: &[(f32, f32)] = &[(-8.0, -13.0), (11.0, 0.0), (-8.0, 13.0)];
    cached(standing, || {
        let mut sprite = Sprite::around(16.0, 1.0);
        sprite.fill(
            &polygon(if standing == Standing::Won {
                &CROWN
            } else {
                POINTER
            }),
            GOLD,
        );
        sprite
    })
}

fn score_star(won: bool) -> Arc<Sprite> {
    cached(won, || {
        let mut sprite = Sprite::around(19.0, 1.0);
        sprite.fill(&star((0.0, 0.0), 16.0), if won { GOLD } else { FRAME });
        sprite.stroke(&star((0.0, 0.0), 16.0), if won { GOLD } else { MUTED }, 1.8);
        sprite
    })
}
