//! A table of names and figures, such as a leaderboard.

use std::sync::Arc;

use super::canvas::Canvas;
use super::layout::WIDTH;
use super::outlines::{ORIGIN, circle};
use super::plate::{LEAST_ROOM_FOR_NAME, NAME_SIZE, bar};
use super::sprite::{Pixel, Sprite, cached};
use super::text::{Align, fitted, label};
use super::theme::*;
use crate::model::Theme;

pub(super) const MARGIN: i32 = 24;
pub(super) const RIGHT: i32 = WIDTH as i32 - MARGIN;
pub(super) const HEADER_HEIGHT: i32 = 112;
const TITLE_Y: i32 = 40;
const TITLE_SIZE: u16 = 42;
const SUBTITLE_Y: i32 = 84;
const SUBTITLE_SIZE: u16 = 27;

pub(super) const ROW_HEIGHT: i32 = 58;
/// Above a row that does not follow on from the one before.
const GAP: i32 = 22;
pub(super) const BOTTOM_MARGIN: i32 = 16;
const RANK_X: i32 = MARGIN + 34;
const NAME_X: i32 = MARGIN + 72;
const GAP_AFTER_NAME: i32 = 12;
const NOTE_RIGHT: i32 = RIGHT - 124;
const NOTE_SIZE: u16 = 25;
const FIGURE_X: i32 = RIGHT - 106;

#[derive(Clone, Debug)]
pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub rank: usize,
    pub name: String,
    pub figure: String,
    pub note: String,
    /// Whether it is the reader's own.
    pub is_marked: bool,
}

pub(super) fn header(canvas: &mut Canvas, title: &str, subtitle: &str) {
    let title = fitted(title, TITLE_SIZE, TEXT, RIGHT - MARGIN);
    let subtitle = fitted(subtitle, SUBTITLE_SIZE, MUTED, RIGHT - MARGIN);
    canvas.stamp(&title, (MARGIN, TITLE_Y));
    canvas.stamp(&subtitle, (MARGIN, SUBTITLE_Y));
}

impl Card {
    pub(super) fn canvas(&self) -> Canvas {
        let mut middles = Vec::new();
        let mut bottom = HEADER_HEIGHT;
        for (index, row) in self.rows.iter().enumerate() {
            if index > 0 && row.rank != self.rows[index - 1].rank + 1 {
                bottom += GAP;
            }
            middles.push(bottom + ROW_HEIGHT / 2);
            bottom += ROW_HEIGHT;
        }
        let height = (bottom + BOTTOM_MARGIN) as u32;
        let mut canvas = Canvas::new(WIDTH, height, Theme::default());
        header(&mut canvas, &self.title, &self.subtitle);
        for (row, y) in self.rows.iter().zip(middles) {
            row.draw(&mut canvas, y);
        }
        canvas
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, y: i32) {
        bar(canvas, MARGIN, RIGHT, y);
        rank(canvas, self.rank, (RANK_X, y));
        let colour = if self.is_marked { GOLD } else { TEXT };
        let figure = label(&self.figure, NAME_SIZE, colour, Align::Left);
        canvas.stamp(&figure, (FIGURE_X, y));
        let note = label(&self.note, NOTE_SIZE, MUTED, Align::Right);
        canvas.stamp(&note, (NOTE_RIGHT, y));
        let room = NOTE_RIGHT - note.width() - GAP_AFTER_NAME - NAME_X;
        let name = fitted(&self.name, NAME_SIZE, colour, room.max(LEAST_ROOM_FOR_NAME));
        canvas.stamp(&name, (NAME_X, y));
    }
}

/// A place in a table, on a medal if it is among the first three.
pub(super) fn rank(canvas: &mut Canvas, rank: usize, centre: Pixel) {
    let medal_colour = match rank {
        1 => Some(GOLD),
        2 | 3 => Some(MUTED),
        _ => None,
    };
    let mut colour = MUTED;
    if let Some(medal_colour) = medal_colour {
        canvas.stamp(&medal(medal_colour), centre);
        colour = INK;
    }
    let digits = rank.to_string();
    let size = if digits.len() <= 3 { 28 } else { 20 };
    canvas.stamp(&label(&digits, size, colour, Align::Centre), centre);
}

fn medal(colour: Colour) -> Arc<Sprite> {
    cached(colour, || {
        let mut sprite = Sprite::around(21.0, 1.0);
        sprite.fill(&circle(ORIGIN, 20.0), colour);
        sprite
    })
}
