//! Paints a scene on a canvas, layer by layer.

use super::canvas::Canvas;
use super::layout::{Edge, HAND, LEFT, Layout, RIGHT, WIDTH};
use super::marks::{self, Arrow, Corner, Departure};
use super::scene::Scene;
use super::sprite::{Pixel, Sprite};
use super::text::{Align, fitted, label};
use super::theme::{ACCENT, INK, Shade, TEXT};
use super::{banner, numbered, pieces, plate, surface, votes};
use crate::rules::board::{HeldPieces, Look, MoveOrigin};
use crate::rules::{Action, MoveInfo, Played, Side, Square, Tally};

const CAPTION_SIZE: u16 = 54;
/// The size of a piece that stands for its side on a plate.
const EMBLEM_SIZE: u16 = 42;
/// How far down and right a piece stands, to be out of the way of its square's number.
const ASIDE_FROM_NUMBER: i32 = 4;

impl Scene {
    #[cfg(any(test, feature = "lab"))]
    pub fn png(&self) -> Vec<u8> {
        self.canvas().png()
    }

    pub(super) fn canvas(&self) -> Canvas {
        let layout = Layout::of(self);
        let mut canvas = Canvas::new(WIDTH, layout.height(), self.theme);
        let mut painter = self.painter(&mut canvas, layout);
        painter.plates();
        painter.hands();
        surface::draw_coordinates(&mut canvas, self, layout);
        self.paint_board(&mut canvas, layout);
        canvas
    }

    /// The board with all that is on it, and nothing that is around it.
    pub(super) fn paint_board(&self, canvas: &mut Canvas, layout: Layout) {
        surface::draw(canvas, self, layout);
        let mut painter = self.painter(canvas, layout);
        painter.marks_under_pieces();
        painter.pieces();
        painter.square_numbers();
        painter.marks_over_pieces();
        numbered::draw(canvas, self, layout);
        votes::draw(canvas, self, layout);
    }

    fn painter<'a>(&'a self, canvas: &'a mut Canvas, layout: Layout) -> BoardPainter<'a> {
        BoardPainter {
            scene: self,
            layout,
            square_size: layout.square as u16,
            canvas,
        }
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
    canvas: &'a mut Canvas,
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
        banner::draw(self.canvas, &scene.banner);
        for edge in [Edge::Far, Edge::Near] {
            let side = scene.side_at(edge);
            let tally = scene.diagram.tally[side];
            let y = self.layout.plate_y(edge);
            let emblem = match &scene.diagram.emblems {
                Some(emblems) => pieces::piece(&emblems[side], scene.dress(), EMBLEM_SIZE),
                None => pieces::emblem(side),
            };
            plate::draw(self.canvas, &scene.plates[side], &emblem, tally, y);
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

        let choices = &self.scene.choices;
        let advised = choices.advice.as_ref().and_then(|advice| advice.origin);
        let is_framed = |held: &HeldPieces| {
            let is_chosen = advised == Some(MoveOrigin::Hand(held.letter))
                || choices.held.contains(&held.letter);
            is_chosen && matches!(edge, Edge::Near)
        };
        let spacing = HAND.min(width / hand.len().max(1) as i32);
        for (index, held) in (0..).zip(hand) {
            let centre = (left + HAND / 2 + index * spacing, y);
            if is_framed(held) {
                self.canvas.stamp(&marks::chosen(HAND as u16), centre);
            }
            self.canvas.stamp(
                &pieces::piece(&held.piece, self.scene.dress(), HAND as u16),
                centre,
            );
            if held.count > 1 {
                self.canvas
                    .stamp(&pieces::count(held.count, HAND as u16), centre);
            }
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

    /// Whether the pieces are counters or wedges, which hide all that is on their squares.
    fn has_flat_men(&self) -> bool {
        let first = self.scene.diagram.pieces.first();
        first.is_some_and(|(_, piece)| matches!(piece.look, Look::Counter(_) | Look::Wedge { .. }))
    }

    fn frame(&mut self, squares: &[Square]) {
        for &square in squares {
            self.canvas
                .stamp(&marks::chosen(self.square_size), self.centre(square));
        }
    }

    fn marks_under_pieces(&mut self) {
        let scene = self.scene;
        self.frame(&scene.choices.pieces);
        if let Some(square) = scene.diagram.alert {
            let size = if self.has_flat_men() {
                self.square_size * 7 / 5
            } else {
                self.square_size
            };
            self.put(&marks::alert(size), square);
        }
        if let Some(last) = &scene.last {
            // Among the arrows of a tally, it would be taken for one of them.
            if scene.choices.votes.is_empty() {
                self.arrow(&last.info, last.side, Arrow::Move);
            }
            self.ghosts(last);
        }
    }

    fn pieces(&mut self) {
        for (square, piece) in &self.scene.diagram.pieces {
            self.put(
                &pieces::piece(piece, self.scene.dress(), self.square_size),
                *square,
            );
        }
    }

    fn marks_over_pieces(&mut self) {
        let scene = self.scene;
        if let Some(last) = &scene.last {
            // A drop has no arrow.
            if last.info.action == Action::Drop && self.has_flat_men() {
                self.frame(&last.info.route);
            }
            self.trophies(last);
        }
        if let Some(advice) = &scene.choices.advice {
            self.arrow(advice, scene.viewer, Arrow::Move);
        }
        for (mover, info) in &scene.choices.warnings {
            self.warning(info, *mover);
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

    fn warning(&mut self, info: &MoveInfo, mover: Side) {
        match (info.action, info.target()) {
            (Action::Drop | Action::Remove, Some(square)) => {
                self.put(&marks::warned_square(self.square_size), square)
            }
            _ => self.arrow(info, mover, Arrow::Warning),
        }
    }

    /// Along the route of a move that starts on the board.
    fn arrow(&mut self, info: &MoveInfo, mover: Side, kind: Arrow) {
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
        let has_free_end =
            info.action != Action::Exit && info.target().is_some_and(|to| self.is_unmarked(to));
        self.put(
            &marks::arrow(&steps, kind, !has_free_end, self.square_size),
            from,
        );
    }

    /// Whether a square shows no piece, and no trace of one.
    fn is_unmarked(&self, square: Square) -> bool {
        let mut removed = self.scene.last.iter().flat_map(|last| &last.removed);
        !self.scene.is_occupied(square) && removed.all(|(gone, _)| *gone != square)
    }

    /// What the last move took off squares that are now empty.
    fn ghosts(&mut self, last: &Played) {
        let departure = match self.scene.diagram.tally[last.side] {
            Tally::Score { .. } => Departure::Scored,
            _ => Departure::Lost,
        };
        for (square, gone) in &last.removed {
            if !self.scene.is_occupied(*square) {
                self.put(
                    &marks::ghost(gone, self.scene.dress(), departure, self.square_size),
                    *square,
                );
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
            self.put(
                &marks::trophy(gone, scene.dress(), corner, self.square_size),
                *square,
            );
        }
    }
}
