//! A table of names and figures.

use super::Theme;
use super::board::WIDTH;
use super::canvas::Canvas;
use super::plate::bar;
use super::sprite::{Sprite, cached, circle};
use super::text::{Align, label, name};
use super::theme::*;

pub(super) const MARGIN: i32 = 24;
pub(super) const RIGHT: i32 = WIDTH as i32 - MARGIN;
pub(super) const HEADER: i32 = 112;
const ROW: i32 = 58;
/// Above a row that does not follow on from the one before.
const GAP: i32 = 22;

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
    /// The reader's own.
    pub is_marked: bool,
}

pub(super) fn header(canvas: &mut Canvas, title: &str, subtitle: &str) {
    canvas.stamp(
        &name(title, 42, TEXT, (RIGHT - MARGIN) as u32),
        (MARGIN, 40),
    );
    canvas.stamp(
        &name(subtitle, 27, MUTED, (RIGHT - MARGIN) as u32),
        (MARGIN, 84),
    );
}

impl Card {
    pub(super) fn canvas(&self) -> Canvas {
        let is_apart =
            |index: usize| index > 0 && self.rows[index].rank != self.rows[index - 1].rank + 1;
        let gaps = (0..self.rows.len())
            .filter(|&index| is_apart(index))
            .count() as i32;
        let height = HEADER + ROW * self.rows.len() as i32 + GAP * gaps + MARGIN - 8;
        let mut canvas = Canvas::new(WIDTH, height as u32, Theme::default());
        header(&mut canvas, &self.title, &self.subtitle);
        let mut y = HEADER - ROW / 2;
        for (index, row) in self.rows.iter().enumerate() {
            y += ROW + if is_apart(index) { GAP } else { 0 };
            row.draw(&mut canvas, y);
        }
        canvas
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, y: i32) {
        bar(canvas, (MARGIN, RIGHT), y);
        let has_medal = self.rank <= 3;
        if has_medal {
            let medal = cached(self.rank, || {
                let mut sprite = Sprite::around(21.0, 1.0);
                sprite.fill(
                    &circle((0.0, 0.0), 20.0),
                    if self.rank == 1 { GOLD } else { MUTED },
                );
                sprite
            });
            canvas.stamp(&medal, (MARGIN + 34, y));
        }
        let size = if self.rank < 1000 { 28 } else { 20 };
        canvas.stamp(
            &label(
                &self.rank.to_string(),
                size,
                if has_medal { INK } else { MUTED },
                Align::Centre,
            ),
            (MARGIN + 34, y),
        );
        let colour = if self.is_marked { GOLD } else { TEXT };
        let note = label(&self.note, 25, MUTED, Align::Right);
        canvas.stamp(
            &label(&self.figure, 32, colour, Align::Left),
            (RIGHT - 106, y),
        );
        canvas.stamp(&note, (RIGHT - 124, y));
        let room = RIGHT - 124 - note.size().0 - 12 - (MARGIN + 72);
        canvas.stamp(
            &name(&self.name, 32, colour, room.max(60) as u32),
            (MARGIN + 72, y),
        );
    }
}
