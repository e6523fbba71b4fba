//! Lays a scene out on a canvas.

use super::canvas::Canvas;
use super::sprite::Sprite;
use super::text::{Align, label, name};
use super::theme::{INK, MUTED, TEXT};
use super::{Scene, marks, pieces, plate};
use crate::rules::{Action, MoveInfo, Side, Square, Tally};

const BOARD: i32 = 640;
const LEFT: i32 = 40;
/// Leaves room for a tall stack on the far rank.
const TOP: i32 = 90;
pub const WIDTH: u32 = 704;
pub const HEIGHT: u32 = 826;
const PLATE_HEIGHTS: [i32; 2] = [35, 791];

impl Scene {
    #[cfg(any(test, feature = "lab"))]
    pub fn png(&self) -> Vec<u8> {
        self.canvas().png()
    }

    pub(super) fn canvas(&self) -> Canvas {
        let canvas = Canvas::new(WIDTH, HEIGHT, self.theme);
        let mut table = Table {
            scene: self,
            canvas,
            square: BOARD as u16 / u16::from(self.diagram.size),
        };
        table.plates();
        table.squares();
        table.coordinates();
        table.under_pieces();
        table.pieces();
        table.numbers();
        table.over_pieces();
        table.canvas
    }
}

struct Table<'a> {
    scene: &'a Scene,
    canvas: Canvas,
    /// The side of a square, in pixels.
    square: u16,
}

impl Table<'_> {
    fn centre(&self, square: Square) -> (i32, i32) {
        let ((column, row), side) = (self.scene.on_screen(square), i32::from(self.square));
        (
            LEFT + i32::from(column) * side + side / 2,
            TOP + i32::from(row) * side + side / 2,
        )
    }

    fn put(&mut self, sprite: &Sprite, square: Square) {
        // Out of the way of the square's number.
        let ((x, y), aside) = (
            self.centre(square),
            if self.scene.diagram.is_numbered { 4 } else { 0 },
        );
        self.canvas.stamp(sprite, (x + aside, y + aside));
    }

    fn plates(&mut self) {
        let Scene {
            viewer,
            plates,
            diagram,
            caption,
            ..
        } = self.scene;
        if let Some(caption) = caption {
            return self
                .canvas
                .stamp(&name(caption, 54, TEXT, BOARD as u32), (LEFT, TOP / 2));
        }
        for (side, y) in [!*viewer, *viewer].into_iter().zip(PLATE_HEIGHTS) {
            plate::draw(
                &mut self.canvas,
                &plates[side],
                side,
                diagram.tally[side],
                (LEFT, LEFT + BOARD),
                y,
            );
        }
    }

    fn squares(&mut self) {
        let (touched, side) = (self.scene.touched(), i32::from(self.square));
        for square in Square::all(self.scene.diagram.size) {
            let (x, y) = self.centre(square);
            let colour = self
                .scene
                .theme
                .square(square.is_dark(), touched.contains(&square));
            self.canvas
                .fill((x - side / 2, y - side / 2), (side, side), colour);
        }
    }

    fn coordinates(&mut self) {
        for index in 0..self.scene.diagram.size {
            let square = Square::new(index, index);
            let (x, y) = self.centre(square);
            let text = |text: String| label(&text, 26, MUTED, Align::Centre);
            self.canvas.stamp(
                &text(square.file_letter().to_string()),
                (x, TOP + BOARD + 16),
            );
            self.canvas
                .stamp(&text((index + 1).to_string()), (LEFT / 2, y));
        }
    }

    fn numbers(&mut self) {
        let (diagram, half) = (&self.scene.diagram, i32::from(self.square) / 2);
        for square in
            Square::all(diagram.size).filter(|square| diagram.is_numbered && square.is_dark())
        {
            let ((x, y), size) = (self.centre(square), self.square / 8 + 12);
            self.canvas.stamp(
                &label(&diagram.name(square), size, INK, Align::Left),
                (x - half + 1, y - half + i32::from(size) / 2 - 1),
            );
        }
    }

    fn under_pieces(&mut self) {
        let scene = self.scene;
        for &square in &scene.choices.pieces {
            self.canvas
                .stamp(&marks::chosen(self.square), self.centre(square));
        }
        if let Some(square) = scene.diagram.alert {
            self.put(&marks::alert(self.square), square);
        }
        let Some(last) = &scene.last else { return };
        if let Some(from) = last.info.from {
            self.put(
                &marks::arrow(&self.arrow_steps(from, &last.info, last.side), self.square),
                from,
            );
        }
        let scored = matches!(scene.diagram.tally[last.side], Tally::Score { .. });
        for (square, gone) in last
            .removed
            .iter()
            .filter(|(square, _)| scene.diagram.piece_on(*square).is_none())
        {
            self.put(&marks::ghost(gone, scored, self.square), *square);
        }
    }

    fn arrow_steps(&self, from: Square, info: &MoveInfo, side: Side) -> Vec<(i8, i8)> {
        let place = |square| self.scene.on_screen(square);
        let offset = |square| {
            (
                place(square).0 as i8 - place(from).0 as i8,
                place(square).1 as i8 - place(from).1 as i8,
            )
        };
        let mut steps: Vec<(i8, i8)> = [from]
            .iter()
            .chain(&info.route)
            .map(|&square| offset(square))
            .collect();
        if let (Action::Exit, Some(&(x, y))) = (info.action, steps.last()) {
            steps.push((x, y + if side == self.scene.viewer { -1 } else { 1 }));
        }
        steps
    }

    fn pieces(&mut self) {
        for (square, piece) in &self.scene.diagram.pieces {
            self.put(&pieces::piece(piece, self.square), *square);
        }
    }

    fn over_pieces(&mut self) {
        let scene = self.scene;
        let occupied = |square| scene.diagram.piece_on(square).is_some();
        for (square, gone) in scene
            .last
            .iter()
            .flat_map(|last| &last.removed)
            .filter(|(square, _)| occupied(*square))
        {
            // Away from the arrow, which would be hidden.
            let from = scene.last.as_ref().and_then(|last| {
                last.info
                    .route
                    .iter()
                    .rev()
                    .nth(1)
                    .copied()
                    .or(last.info.from)
            });
            let from_left =
                from.is_some_and(|from| scene.on_screen(from).0 < scene.on_screen(*square).0);
            self.put(&marks::trophy(gone, from_left, self.square), *square);
        }
        // Advice is always shown from the side that it is for.
        if let Some((from, info)) = scene
            .choices
            .advice
            .as_ref()
            .and_then(|info| Some((info.from?, info)))
        {
            self.put(
                &marks::arrow(&self.arrow_steps(from, info, scene.viewer), self.square),
                from,
            );
        }
        for &square in &scene.choices.targets {
            self.put(&marks::target(occupied(square), self.square), square);
        }
    }
}
