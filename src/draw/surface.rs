//! Paints a board without its pieces: the squares, the lines, and the names along its edges.

use std::sync::Arc;

use super::canvas::Canvas;
use super::characters;
use super::layout::{Edge, Layout};
use super::outlines::{ORIGIN, circle, line};
use super::scene::Scene;
use super::sprite::{Pixel, SQUARE_UNITS, Sprite, cached, scale_for};
use super::text::{Align, label};
use super::theme::{Colour, GOLD, INK, MUTED};
use crate::rules::board::{Marking, Surface};
use crate::rules::{Side, Square};

const COORDINATE_SIZE: u16 = 26;
/// The width of the lines on a board that is not chequered.
const GRID_LINE: i32 = 2;
/// "The river of Chu" and "the border of Han", each character with its file.
const RIVER_WORDS: [(char, u8); 4] = [('楚', 1), ('河', 2), ('漢', 5), ('界', 6)];

pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: Layout) {
    let geometry = scene.diagram.geometry;
    let side = layout.square;
    for square in geometry.squares() {
        canvas.fill(
            layout.corner_of(scene.place_of(square)),
            (side, side),
            scene.colour_of(square),
        );
    }
    match geometry.surface {
        Surface::Chequered => {}
        Surface::Plain => grid(canvas, layout, 0, None),
        Surface::Points => grid(canvas, layout, side / 2, river_row(scene)),
    }
    for &marking in &scene.diagram.markings {
        draw_marking(canvas, scene, layout, marking);
    }
}

/// The row of points that has the river just below it.
fn river_row(scene: &Scene) -> Option<i32> {
    scene
        .diagram
        .markings
        .iter()
        .find_map(|marking| match *marking {
            Marking::RiverAbove(rank) => {
                let upper_bank = Square::new(0, scene.viewer.pick(rank + 1, rank));
                Some(scene.place_of(upper_bank).row.into())
            }
            _ => None,
        })
}

/// Rules lines one square apart, from this far inside each edge. Only the outer files cross a river.
fn grid(canvas: &mut Canvas, layout: Layout, inset: i32, river_row: Option<i32>) {
    let side = layout.square;
    let left = layout.corner.0 + inset - GRID_LINE / 2;
    let top = layout.corner.1 + inset - GRID_LINE / 2;
    let columns = (layout.board_width - inset) / side;
    let rows = (layout.board_height - inset) / side;
    for row in 0..=rows {
        let y = top + row * side;
        canvas.fill((left, y), (columns * side + GRID_LINE, GRID_LINE), INK);
        let is_ruled = |column: &i32| Some(row) != river_row || [0, columns].contains(column);
        for column in (0..=columns).filter(|column| row < rows && is_ruled(column)) {
            canvas.fill((left + column * side, y), (GRID_LINE, side), INK);
        }
    }
}

fn draw_marking(canvas: &mut Canvas, scene: &Scene, layout: Layout, marking: Marking) {
    let size = layout.square as u16;
    let centre_of = |square| layout.centre_of(scene.place_of(square));
    let between = |one: Pixel, other: Pixel| ((one.0 + other.0) / 2, (one.1 + other.1) / 2);
    let corner_below = |Square { file, rank }| {
        between(
            centre_of(Square::new(file, rank)),
            centre_of(Square::new(file - 1, rank - 1)),
        )
    };
    match marking {
        Marking::Palace(centre) => canvas.stamp(&palace_lines(size), centre_of(centre)),
        Marking::Star(square) => canvas.stamp(&star_point(), corner_below(square)),
        Marking::RiverAbove(rank) if scene.edge_numbers().is_some() => {
            for (character, column) in RIVER_WORDS {
                let file = scene
                    .viewer
                    .pick(column + 1, scene.diagram.geometry.files - 1 - column);
                canvas.stamp(
                    &river_character(character, size),
                    corner_below(Square::new(file, rank + 1)),
                );
            }
        }
        Marking::RiverAbove(_) => {}
    }
}

fn palace_lines(square_size: u16) -> Arc<Sprite> {
    cached(square_size, || {
        let scale = scale_for(square_size);
        let reach = SQUARE_UNITS;
        let mut sprite = Sprite::around(reach + 2.0, scale);
        for x in [-reach, reach] {
            sprite.stroke(
                &line(&[(x, -reach), (-x, reach)]),
                INK,
                GRID_LINE as f32 / scale,
            );
        }
        sprite
    })
}

fn star_point() -> Arc<Sprite> {
    cached((), || {
        let mut sprite = Sprite::around(6.0, 1.0);
        sprite.fill(&circle(ORIGIN, 5.0), INK);
        sprite
    })
}

fn river_character(character: char, square_size: u16) -> Arc<Sprite> {
    cached((character, square_size), || {
        let mut sprite = Sprite::around(24.0, scale_for(square_size));
        characters::write(&mut sprite, character, ORIGIN, 40.0, INK);
        sprite
    })
}

/// The files' letters and the ranks' numbers.
pub fn draw_coordinates(canvas: &mut Canvas, scene: &Scene, layout: Layout) {
    let geometry = scene.diagram.geometry;
    let mut edges = Edges {
        canvas,
        scene,
        layout,
    };
    let letters = (0..geometry.files).map(|file| Square::new(file, 0).file_letter());
    edges.name_files(letters, layout.file_letters_y(), MUTED);
    edges.name_ranks(1..=geometry.ranks, layout.rank_numbers_x(), MUTED);

    // The game's own numbers are in another colour, so that they are not taken for those.
    let Some(numbers) = scene.edge_numbers() else {
        return;
    };
    let files_of = |side: Side| numbers.files[side].chars();
    edges.name_files(
        files_of(!scene.viewer),
        layout.file_numbers_y(Edge::Far),
        GOLD,
    );
    if layout.has_near_numbers() {
        edges.name_files(
            files_of(scene.viewer),
            layout.file_numbers_y(Edge::Near),
            GOLD,
        );
    }
    edges.name_ranks(numbers.ranks.chars(), layout.right_numbers_x(), GOLD);
}

struct Edges<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene,
    layout: Layout,
}

impl Edges<'_> {
    fn name_files(&mut self, names: impl Iterator<Item = char>, y: i32, colour: Colour) {
        for (file, name) in (0..).zip(names) {
            let (x, _) = self
                .layout
                .centre_of(self.scene.place_of(Square::new(file, 0)));
            self.write(name, (x, y), colour);
        }
    }

    fn name_ranks(&mut self, names: impl Iterator<Item = impl ToString>, x: i32, colour: Colour) {
        for (rank, name) in (0..).zip(names) {
            let (_, y) = self
                .layout
                .centre_of(self.scene.place_of(Square::new(0, rank)));
            self.write(name, (x, y), colour);
        }
    }

    fn write(&mut self, name: impl ToString, at: Pixel, colour: Colour) {
        self.canvas.stamp(
            &label(&name.to_string(), COORDINATE_SIZE, colour, Align::Centre),
            at,
        );
    }
}
