//! The result of one game in a crosstable. Each has a sign of its own; colour only helps.

use std::sync::Arc;

use super::outlines::{ORIGIN, Point, line, polygon, rounded};
use super::sprite::{Sprite, cached};
use super::text::{Align, label};
use super::theme::*;

const HALF_HEIGHT: f32 = 20.0;
/// Between two tiles.
const GAP: i32 = 4;
const BEND: Point = (5.0, 5.0);
const SIGN_SIZE: u16 = 31;
const DIAGONAL_WIDTH: f32 = 3.0;
const HOURGLASS: [Point; 6] = [
    (-9.0, -12.0),
    (9.0, -12.0),
    (1.5, 0.0),
    (9.0, 12.0),
    (-9.0, 12.0),
    (-1.5, 0.0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Win,
    Draw,
    Loss,
    /// Also a bye.
    ForfeitWin,
    ForfeitLoss,
    Playing,
    /// Where a player's row meets their own column.
    Own,
    Empty,
}

impl Cell {
    /// For a column of this width.
    pub(super) fn sprite(self, width: i32) -> Arc<Sprite> {
        cached((self, width), || {
            let half_width = ((width - GAP) / 2) as f32;
            let mut sprite = Sprite::around(half_width.max(HALF_HEIGHT), 1.0);
            let tile = rounded(ORIGIN, (half_width, HALF_HEIGHT), BEND);
            sprite.fill(&tile, self.ground());
            match self {
                Cell::Win => write(&mut sprite, "1", INK),
                Cell::Draw => write(&mut sprite, "½", INK),
                Cell::Loss => write(&mut sprite, "0", MUTED),
                Cell::ForfeitWin => write(&mut sprite, "+", INK),
                Cell::ForfeitLoss => write(&mut sprite, "−", TEXT),
                Cell::Playing => sprite.fill(&polygon(&HOURGLASS), TEXT),
                Cell::Own => diagonal(&mut sprite, half_width),
                Cell::Empty => {}
            }
            sprite
        })
    }

    fn ground(self) -> Colour {
        match self {
            Cell::Win | Cell::ForfeitWin => GOLD,
            Cell::Draw => MUTED,
            Cell::Loss | Cell::ForfeitLoss | Cell::Empty => FRAME,
            Cell::Playing => ACCENT,
            Cell::Own => PLATE,
        }
    }
}

fn write(sprite: &mut Sprite, sign: &str, colour: Colour) {
    sprite.add(&label(sign, SIGN_SIZE, colour, Align::Centre), ORIGIN);
}

fn diagonal(sprite: &mut Sprite, half_width: f32) {
    let x = half_width - DIAGONAL_WIDTH;
    let y = HALF_HEIGHT - DIAGONAL_WIDTH;
    sprite.stroke(&line(&[(-x, -y), (x, y)]), MUTED, DIAGONAL_WIDTH);
}
