//! The standings of a tournament, with the result of each game.

use super::canvas::Canvas;
use super::card::{BOTTOM_MARGIN, HEADER_HEIGHT, MARGIN, RIGHT, ROW_HEIGHT, header, rank};
use super::cell::Cell;
use super::layout::WIDTH;
use super::plate::{NAME_SIZE, bar};
use super::text::fitted;
use super::theme::*;
use crate::model::Theme;

const HEADINGS_Y: i32 = HEADER_HEIGHT + 34;
const HEADING_SIZE: u16 = 25;
const ROWS_TOP: i32 = HEADER_HEIGHT + 50;

const PLACE_X: i32 = MARGIN + 26;
const NAME_X: i32 = MARGIN + 52;
const GAP_AFTER_NAME: i32 = 4;
const STRIKE_THICKNESS: i32 = 3;

/// With more columns, names are smaller and the tie-break goes under the points.
const MOST_ROOMY_COLUMNS: usize = 5;
const CROWDED_NAME_SIZE: u16 = 28;
const ROOM_FOR_CELLS: i32 = 340;
const WIDEST_CELL: i32 = 42;

/// The width of the points, and of the tie-break.
const FIGURE_WIDTH: i32 = 86;
const LAST_FIGURE_X: i32 = RIGHT - 3 - FIGURE_WIDTH / 2;
const POINTS_SIZE: u16 = 31;
const TIE_BREAK_SIZE: u16 = 24;
/// From the middle of a row to the points, and to the tie-break under them.
const STACKED_POINTS_RISE: i32 = 11;
const STACKED_TIE_BREAK_DROP: i32 = 13;

#[derive(Clone, Debug)]
pub struct Crosstable {
    pub title: String,
    pub subtitle: String,
    /// The opponents of a round robin or the rounds of a Swiss. Up to 10 fit.
    pub columns: Vec<String>,
    pub points_heading: String,
    pub tie_break_heading: String,
    pub rows: Vec<CrosstableRow>,
}

#[derive(Clone, Debug)]
pub struct CrosstableRow {
    pub place: usize,
    pub name: String,
    /// One for each column.
    pub cells: Vec<Cell>,
    pub points: String,
    pub tie_break: String,
    pub is_withdrawn: bool,
}

/// How the width of a row is shared out.
struct Columns {
    count: usize,
    is_crowded: bool,
    cell_width: i32,
    cells_left: i32,
    points_x: i32,
}

impl Columns {
    fn new(count: usize) -> Columns {
        let is_crowded = count > MOST_ROOMY_COLUMNS;
        let points_x = if is_crowded {
            LAST_FIGURE_X
        } else {
            LAST_FIGURE_X - FIGURE_WIDTH
        };
        let cell_width = WIDEST_CELL.min(ROOM_FOR_CELLS / count.max(1) as i32);
        Columns {
            count,
            is_crowded,
            cell_width,
            cells_left: points_x - FIGURE_WIDTH / 2 - count as i32 * cell_width,
            points_x,
        }
    }

    /// The middle of each column of cells.
    fn middles(&self) -> impl Iterator<Item = i32> {
        let first = self.cells_left + self.cell_width / 2;
        (0..self.count as i32).map(move |index| first + index * self.cell_width)
    }

    /// How far the points go above the middle of their row, and the tie-break below it.
    fn rise_and_drop(&self) -> (i32, i32) {
        if self.is_crowded {
            (STACKED_POINTS_RISE, STACKED_TIE_BREAK_DROP)
        } else {
            (0, 0)
        }
    }
}

impl Crosstable {
    pub(super) fn canvas(&self) -> Canvas {
        let height = ROWS_TOP + self.rows.len() as i32 * ROW_HEIGHT + BOTTOM_MARGIN;
        let mut canvas = Canvas::new(WIDTH, height as u32, Theme::default());
        header(&mut canvas, &self.title, &self.subtitle);
        let columns = Columns::new(self.columns.len());
        self.draw_headings(&mut canvas, &columns);
        for (index, row) in (0..).zip(&self.rows) {
            let y = ROWS_TOP + index * ROW_HEIGHT + ROW_HEIGHT / 2;
            row.draw(&mut canvas, &columns, y);
        }
        canvas
    }

    fn draw_headings(&self, canvas: &mut Canvas, columns: &Columns) {
        for (heading, x) in self.columns.iter().zip(columns.middles()) {
            let heading = fitted(heading, HEADING_SIZE, MUTED, columns.cell_width);
            canvas.stamp_centred(&heading, (x, HEADINGS_Y));
        }
        let (rise, drop) = columns.rise_and_drop();
        let points = fitted(&self.points_heading, HEADING_SIZE, TEXT, FIGURE_WIDTH);
        canvas.stamp_centred(&points, (columns.points_x, HEADINGS_Y - rise - drop));
        let tie_break = fitted(&self.tie_break_heading, HEADING_SIZE, MUTED, FIGURE_WIDTH);
        canvas.stamp_centred(&tie_break, (LAST_FIGURE_X, HEADINGS_Y));
    }
}

impl CrosstableRow {
    fn draw(&self, canvas: &mut Canvas, columns: &Columns, y: i32) {
        bar(canvas, MARGIN, RIGHT, y);
        rank(canvas, self.place, (PLACE_X, y));
        self.draw_name(canvas, columns, y);
        for (cell, x) in self.cells.iter().zip(columns.middles()) {
            canvas.stamp(&cell.sprite(columns.cell_width), (x, y));
        }
        let (rise, drop) = columns.rise_and_drop();
        let points = fitted(&self.points, POINTS_SIZE, self.colour(), FIGURE_WIDTH);
        canvas.stamp_centred(&points, (columns.points_x, y - rise));
        let tie_break = fitted(&self.tie_break, TIE_BREAK_SIZE, MUTED, FIGURE_WIDTH);
        canvas.stamp_centred(&tie_break, (LAST_FIGURE_X, y + drop));
    }

    fn draw_name(&self, canvas: &mut Canvas, columns: &Columns, y: i32) {
        let size = if columns.is_crowded {
            CROWDED_NAME_SIZE
        } else {
            NAME_SIZE
        };
        let room = columns.cells_left - GAP_AFTER_NAME - NAME_X;
        let name = fitted(&self.name, size, self.colour(), room);
        canvas.stamp(&name, (NAME_X, y));
        if self.is_withdrawn {
            let left = NAME_X - name.anchor.0;
            canvas.fill((left, y), (name.width(), STRIKE_THICKNESS), MUTED);
        }
    }

    fn colour(&self) -> Colour {
        if self.is_withdrawn { MUTED } else { TEXT }
    }
}
