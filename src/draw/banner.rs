//! The two lines above a board, which let its picture stand alone.

use super::canvas::Canvas;
use super::layout::{LEFT, RIGHT};
use super::scene::Banner;
use super::text::Lettering;
use super::theme::{GOLD, MUTED, TEXT};

const TITLE_Y: i32 = 28;
const STATUS_Y: i32 = 66;
const TITLE_SIZE: u16 = 32;
const LAST_MOVE_SIZE: u16 = 29;
const STATUS_SIZE: u16 = 31;
/// Between the title and the last move.
const GAP: i32 = 24;

pub fn draw(canvas: &mut Canvas, banner: &Banner) {
    let width = RIGHT - LEFT;
    let title = Lettering::within(&banner.title, TITLE_SIZE, TEXT, width);
    title.stamp(canvas, (LEFT, TITLE_Y));
    let status = Lettering::within(&banner.status, STATUS_SIZE, GOLD, width);
    status.stamp(canvas, (LEFT, STATUS_Y));

    // The last move shares the line that leaves it more room.
    let (neighbour, y) = if title.width() <= status.width() {
        (title, TITLE_Y)
    } else {
        (status, STATUS_Y)
    };
    let room = width - neighbour.width() - GAP;
    let last_move = Lettering::within(&banner.last_move, LAST_MOVE_SIZE, MUTED, room);
    last_move.stamp(canvas, (RIGHT - last_move.width(), y));
}
