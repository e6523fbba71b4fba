//! Paints a scene on a canvas, layer by layer.

use super::canvas::Canvas;
use super::layout::{Edge, HAND, LEFT, Layout, RIGHT, WIDTH};
use super::marks::{self, Corner, Departure};
use super::scene::Scene;
use super::sprite::{Pixel, Sprite};
use super::text::{Align, fitted, label};
use super::theme::{ACCENT, INK, MUTED, Shade, TEXT};
use super::{banner, numbered, pieces, plate, votes};
use crate::rules::board::{HeldPieces, MoveOrigin, Surface};
use crate::rules::{Action, MoveInfo, Played, Side, Square, Tally};

const CAPTION_SIZE: u16 = 54;
const COORDINATE_SIZE: u16 = 26;
/// The width of the lines on a board that is not chequered.
const GRID_LINE: i32 = 2;
/// How far down and right a piece stands, to be out of the way of its square's number.
const ASIDE_FROM_NUMBER: i32 = 4;

impl Scene {
    #[cfg(any(test, feature = "lab"))]
    pub fn png(&self) -> Vec<u8> {
        self.canvas().png()
    }

    pub(super) fn canvas(&self) -> Canvas {
        let layout = Layout::of(self);
        let mut painter = BoardPainter {
            scene: self,
            layout,
            square_size: layout.square as u16,
            canvas: Canvas::new(WIDTH, layout.height(), self.theme),
        };
        painter.plates();
        painter.hands();
        painter.surface();
        painter.coordinates();
        painter.marks_under_pieces();
        painter.pieces();
        painter.square_numbers();
        painter.marks_over_pieces();
        numbered::draw(&mut painter.canvas, self, layout);
        votes::draw(&mut painter.canvas, self, layout);
        painter.canvas
    }

    fn side_at(&self, edge: Edge) -> Side {
        match edge {
            Edge::Far => !self.viewer,
            Edge::Near => self.viewer,
        }
    }
}

struct BoardPainter<'a> {
    scene: &'a Scene,
    layout: Layout,
    square_size: u16,
    canvas: Canvas,
}

impl BoardPainter<'_> {
    fn corner(&self, square: Square) -> Pixel {
        self.layout.corner_of(self.scene.place_of(square))
    }

    fn centre(&self, square: Square) -> Pixel {
        self.layout.centre_of(self.scene.place_of(square))
    }

    /// Stamps a sprite where a piece on this square stands.
    fn put(&mut self, sprite: &Sprite, square: Square) {
        let (x, y) = self.centre(square);
        let aside = if self.scene.diagram.is_numbered {
            ASIDE_FROM_NUMBER
        } else {
            0
        };
        self.canvas.stamp(sprite, (x + aside, y + aside));
    }

    fn plates(&mut self) {
        let scene = self.scene;
        if let Some(caption) = &scene.caption {
            let caption = fitted(caption, CAPTION_SIZE, TEXT, RIGHT - LEFT);
            self.canvas.stamp(&caption, (LEFT, self.layout.caption_y()));
            return;
        }
        banner::draw(&mut self.canvas, &scene.banner);
        for edge in [Edge::Far, Edge::Near] {
            let side = scene.side_at(edge);
            let tally = scene.diagram.tally[side];
            let y = self.layout.plate_y(edge);
            plate::draw(&mut self.canvas, &scene.plates[side], side, tally, y);
        }
    }

    fn hands(&mut self) {
        let scene = self.scene;
        let Some(hands) = &scene.diagram.hands else {
            return;
        };
        for edge in [Edge::Far, Edge::Near] {
            self.hand(&hands[scene.side_at(edge)], edge);
        }
    }

    /// A strip as wide as the board, with each kind of piece once and its count on it.
    fn hand(&mut self, hand: &[HeldPieces], edge: Edge) {
        let (left, _) = self.layout.corner;
        let y = self.layout.hand_y(edge);
        let width = self.layout.board_width;
        let colour = self.scene.theme.square(Shade::Dark);
        self.canvas
            .fill((left, y - HAND / 2), (width, HAND), colour);

        let advised = match (edge, &self.scene.choices.advice) {
            (Edge::Near, Some(advice)) => advice.origin,
            _ => None,
        };
        let spacing = HAND.min(width / hand.len().max(1) as i32);
        for (index, held) in (0..).zip(hand) {
            let centre = (left + HAND / 2 + index * spacing, y);
            if advised == Some(MoveOrigin::Hand(held.letter)) {
                self.canvas.stamp(&marks::chosen(HAND as u16), centre);
            }
            self.canvas
                .stamp(&pieces::piece(&held.piece, HAND as u16), centre);
            if held.count > 1 {
                self.canvas
                    .stamp(&pieces::count(held.count, HAND as u16), centre);
            }
        }
    }

    fn surface(&mut self) {
        let geometry = self.scene.diagram.geometry;
        let side = self.layout.square;
        for square in geometry.squares() {
            let colour = self.scene.colour_of(square);
            self.canvas.fill(self.corner(square), (side, side), colour);
        }
        match geometry.surface {
            Surface::Chequered => {}
            Surface::Plain => self.grid(0),
            Surface::Points => self.grid(side / 2),
        }
    }

    /// Rules lines one square apart, from this far inside each edge of the board.
    fn grid(&mut self, inset: i32) {
        let side = self.layout.square;
        let left = self.layout.corner.0 + inset - GRID_LINE / 2;
        let top = self.layout.corner.1 + inset - GRID_LINE / 2;
        let columns = (self.layout.board_width - inset) / side;
        let rows = (self.layout.board_height - inset) / side;
        let down = (GRID_LINE, rows * side + GRID_LINE);
        let across = (columns * side + GRID_LINE, GRID_LINE);
        for column in 0..=columns {
            self.canvas.fill((left + column * side, top), down, INK);
        }
        for row in 0..=rows {
            self.canvas.fill((left, top + row * side), across, INK);
        }
    }

    fn coordinates(&mut self) {
        let geometry = self.scene.diagram.geometry;
        let coordinate = |text: String| label(&text, COORDINATE_SIZE, MUTED, Align::Centre);
        for file in 0..geometry.files {
            let square = Square::new(file, 0);
            let (x, _) = self.centre(square);
            let letter = coordinate(square.file_letter().to_string());
            self.canvas
                .stamp(&letter, (x, self.layout.file_letters_y()));
        }
        for rank in 0..geometry.ranks {
            let (_, y) = self.centre(Square::new(0, rank));
            let number = coordinate((rank + 1).to_string());
            self.canvas
                .stamp(&number, (self.layout.rank_numbers_x(), y));
        }
    }

    /// In the top left corner of each square that has one.
    fn square_numbers(&mut self) {
        let diagram = &self.scene.diagram;
        let size = self.square_size / 8 + 12;
        for square in diagram.geometry.squares() {
            let Some(number) = diagram.number_of(square) else {
                continue;
            };
            let (x, y) = self.corner(square);
            // A frame would hide the number that names its button, so it carries it on a tab.
            let is_framed = self.scene.choices.pieces.contains(&square);
            let colour = if is_framed { TEXT } else { INK };
            let number = label(&number.to_string(), size, colour, Align::Left);
            if is_framed {
                self.canvas
                    .fill((x, y), (number.width(), i32::from(size) - 1), ACCENT);
            }
            self.canvas
                .stamp(&number, (x + 1, y + i32::from(size) / 2 - 1));
        }
    }

    fn marks_under_pieces(&mut self) {
        let scene = self.scene;
        for &square in &scene.choices.pieces {
            let frame = marks::chosen(self.square_size);
            self.canvas.stamp(&frame, self.centre(square));
        }
        if let Some(square) = scene.diagram.alert {
            self.put(&marks::alert(self.square_size), square);
        }
        if let Some(last) = &scene.last {
            // Among the arrows of a tally, it would be taken for one of them.
            if scene.choices.votes.is_empty() {
                self.arrow(&last.info, last.side);
            }
            self.ghosts(last);
        }
    }

    fn pieces(&mut self) {
        for (square, piece) in &self.scene.diagram.pieces {
            self.put(&pieces::piece(piece, self.square_size), *square);
        }
    }

    fn marks_over_pieces(&mut self) {
        let scene = self.scene;
        if let Some(last) = &scene.last {
            self.trophies(last);
        }
        if let Some(advice) = &scene.choices.advice {
            self.arrow(advice, scene.viewer);
        }
        for &square in &scene.choices.targets {
            let mark = if scene.is_occupied(square) {
                marks::ring(self.square_size)
            } else {
                marks::dot(self.square_size)
            };
            self.put(&mark, square);
        }
    }

    /// Along the route of a move that starts on the board.
    fn arrow(&mut self, info: &MoveInfo, mover: Side) {
        let Some(from) = info.from() else {
            return;
        };
        let start = self.scene.place_of(from);
        let mut steps = vec![(0, 0)];
        for &square in &info.route {
            let place = self.scene.place_of(square);
            let columns = place.column as i8 - start.column as i8;
            let rows = place.row as i8 - start.row as i8;
            steps.push((columns, rows));
        }
        if info.action == Action::Exit {
            let (columns, rows) = steps[steps.len() - 1];
            let forward = if mover == self.scene.viewer { -1 } else { 1 };
            steps.push((columns, rows + forward));
        }
        self.put(&marks::arrow(&steps, self.square_size), from);
    }

    /// What the last move took off squares that are now empty.
    fn ghosts(&mut self, last: &Played) {
        let departure = match self.scene.diagram.tally[last.side] {
            Tally::Score { .. } => Departure::Scored,
            _ => Departure::Lost,
        };
        for (square, gone) in &last.removed {
            if !self.scene.is_occupied(*square) {
                self.put(&marks::ghost(gone, departure, self.square_size), *square);
            }
        }
    }

    /// What the last move took off the square where its captor now stands.
    fn trophies(&mut self, last: &Played) {
        let scene = self.scene;
        let came_from = match last.info.route[..] {
            [.., before, _] => Some(before),
            _ => last.info.from(),
        };
        let column = |square| scene.place_of(square).column;
        for (square, gone) in &last.removed {
            if !scene.is_occupied(*square) {
                continue;
            }
            // Away from the arrow, which would be hidden.
            let corner = match came_from {
                Some(from) if column(from) < column(*square) => Corner::TopRight,
                _ => Corner::TopLeft,
            };
            self.put(&marks::trophy(gone, corner, self.square_size), *square);
        }
    }
}
