//! How each of a game's pieces moves, on small boards three abreast.

use super::canvas::Canvas;
use super::layout::{Layout, WIDTH};
use super::pieces::{self, Dress};
use super::scene::Scene;
use super::text::{Align, fitted, label};
use super::theme::{GOLD, TEXT};
use crate::model::{PieceSet, Theme};
use crate::rules::Side;
use crate::rules::board::MoveExample;

const ABREAST: usize = 3;
const SQUARE: i32 = 43;
const BOARD: i32 = SQUARE * MoveExample::SIZE as i32;
const PANEL_WIDTH: i32 = WIDTH as i32 / ABREAST as i32;
/// Two lines above each board: the piece's name, and then its letters.
const CAPTION: i32 = 88;
const MARGIN: i32 = 10;
const TEXT_SIZE: u16 = 29;
const SMALL_TEXT_SIZE: u16 = 22;

#[derive(Clone, Debug)]
pub struct Guide {
    /// Each with its piece's name.
    pub examples: Vec<(String, MoveExample)>,
    pub theme: Theme,
    pub piece_set: PieceSet,
}

impl Guide {
    pub(super) fn canvas(&self) -> Canvas {
        let rows = self.examples.len().div_ceil(ABREAST) as i32;
        let mut canvas = Canvas::new(
            WIDTH,
            (rows * (CAPTION + BOARD) + MARGIN) as u32,
            self.theme,
        );
        for (index, (name, example)) in self.examples.iter().enumerate() {
            let left = (index % ABREAST) as i32 * PANEL_WIDTH + MARGIN;
            let top = (index / ABREAST) as i32 * (CAPTION + BOARD);
            self.caption(&mut canvas, name, example, (left, top));

            let mut scene = Scene::bare(example.diagram.clone());
            scene.theme = self.theme;
            scene.piece_set = self.piece_set;
            scene.diagram.edge_numbers = None;
            scene.choices.targets.clone_from(&example.targets);
            let layout = Layout::of_bare_board(&scene, SQUARE, (left, top + CAPTION));
            scene.paint_board(&mut canvas, layout);
        }
        canvas
    }

    /// It shows the piece of the other set too, so that each teaches the other.
    fn caption(
        &self,
        canvas: &mut Canvas,
        name: &str,
        example: &MoveExample,
        (left, top): (i32, i32),
    ) {
        let piece = &example.piece;
        let fits = label(name, TEXT_SIZE, TEXT, Align::Left).width() <= BOARD;
        let size = if fits { TEXT_SIZE } else { SMALL_TEXT_SIZE };
        canvas.stamp(&fitted(name, size, TEXT, BOARD), (left, top + 28));
        canvas.stamp(
            &label(&piece.letters, TEXT_SIZE, GOLD, Align::Left),
            (left, top + 64),
        );
        if piece.traditional != Some(piece.look) {
            let set = match self.piece_set {
                PieceSet::Readable => PieceSet::Traditional,
                PieceSet::Traditional => PieceSet::Readable,
            };
            let other = pieces::piece(
                piece,
                Dress {
                    set,
                    viewer: Side::White,
                },
                SQUARE as u16,
            );
            canvas.stamp(&other, (left + BOARD - SQUARE / 2, top + 64));
        }
    }
}
