//! The standings of a tournament.

use image::RgbImage;

use super::{Change, awkward_texts, drawn, on_a_phone};
use crate::draw::text::drawable;
use crate::draw::theme::{MUTED, TEXT};
use crate::draw::{Cell, Crosstable, CrosstableRow, Drawing};

const CELLS: [Cell; 8] = [
    Cell::Win,
    Cell::Draw,
    Cell::Loss,
    Cell::ForfeitWin,
    Cell::ForfeitLoss,
    Cell::Playing,
    Cell::Own,
    Cell::Empty,
];

fn table(columns: usize, change: impl FnOnce(&mut CrosstableRow)) -> Crosstable {
    let mut row = CrosstableRow {
        place: 16,
        name: "ann".into(),
        cells: vec![Cell::Empty; columns],
        points: "0".into(),
        tie_break: "0".into(),
        is_withdrawn: false,
    };
    change(&mut row);
    Crosstable {
        title: "Cup".into(),
        subtitle: String::new(),
        columns: (1..=columns).map(|number| number.to_string()).collect(),
        points_heading: "Pts".into(),
        tie_break_heading: "SB".into(),
        rows: vec![row],
    }
}

fn picture(columns: usize, change: impl FnOnce(&mut CrosstableRow)) -> RgbImage {
    drawn(Drawing::Crosstable(table(columns, change)))
}

/// Where a phone shows a steep step in brightness: the outlines, whatever their colours.
fn outlines(picture: &RgbImage) -> Vec<bool> {
    let grey = on_a_phone(picture);
    let width = grey.width() as usize;
    let is_step = |one: u8, other: u8| one.abs_diff(other) > 50;
    // Each window runs from a pixel to the one under it.
    let is_edge = |run: &[u8]| is_step(run[0], run[1]) || is_step(run[0], run[width]);
    grey.windows(width + 1).map(is_edge).collect()
}

#[test]
fn every_result_has_a_shape_of_its_own_on_a_phone() {
    let shapes = CELLS.map(|cell| outlines(&picture(10, |row| row.cells[4] = cell)));
    for (index, shape) in shapes.iter().enumerate() {
        for (cell, other) in CELLS.iter().zip(&shapes[..index]) {
            let different = shape.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(different >= 12, "{cell:?} {:?} {different}", CELLS[index]);
        }
    }
}

#[test]
fn long_names_and_figures_stay_out_of_the_next_column() {
    let changes: [fn(&mut CrosstableRow); 5] = [
        |row| row.place = 28,
        |row| row.name = "W".repeat(40),
        |row| row.cells.fill(Cell::Win),
        |row| row.points = "8".repeat(40),
        |row| row.tie_break = "8".repeat(40),
    ];
    for columns in [1, 5, 6, 10] {
        let plain = picture(columns, |_| {});
        let parts = changes.map(|change| Change::between(&plain, &picture(columns, change)));
        for (index, part) in parts.iter().enumerate() {
            let is_clear = parts[..index].iter().all(|other| !part.overlaps(*other));
            assert!(is_clear, "{columns} columns: {parts:?}");
        }
    }
}

#[test]
fn ten_columns_leave_room_for_eight_letters_and_the_longest_figures() {
    let named = |name: &str| picture(10, |row| row.name = name.into());
    assert!(named("Aleksandra the Great") != named("Aleksanbra the Great"));
    let points = |points: &str| picture(10, |row| row.points = points.into());
    assert!(points("14½") != points("141"));
    let tie_break = |figure: &str| picture(10, |row| row.tie_break = figure.into());
    assert!(tie_break("112.25") != tie_break("112.20"));
}

#[test]
fn a_withdrawn_name_is_struck_through() {
    let longest_stroke = |is_withdrawn| {
        let picture = picture(10, |row| row.is_withdrawn = is_withdrawn);
        let pixels: Vec<_> = picture.pixels().collect();
        let runs = pixels.split(|pixel| pixel.0 != MUTED && pixel.0 != TEXT);
        runs.map(<[_]>::len).max().unwrap()
    };
    assert!(longest_stroke(false) < 25);
    assert!(longest_stroke(true) > 45);
}

#[test]
fn a_half_point_stays_one_sign() {
    assert_eq!(drawable("14½"), "14½");
}

#[test]
fn any_table_can_be_drawn() {
    for (text, columns) in awkward_texts().into_iter().zip([0, 1, 10, 11, 400]) {
        let mut table = table(columns, |row| {
            row.place = usize::MAX;
            row.name = text.clone();
            row.points = text.clone();
            row.cells = CELLS.to_vec();
            row.is_withdrawn = true;
        });
        table.columns.fill(text);
        drawn(Drawing::Crosstable(table.clone()));
        table.rows.clear();
        drawn(Drawing::Crosstable(table));
    }
}
