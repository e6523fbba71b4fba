//! Any kind of picture, and the file that it becomes.

use super::animation;
use super::bracket::Bracket;
use super::canvas::Canvas;
use super::card::Card;
use super::chart::{self, Chart};
use super::crosstable::Crosstable;
use super::guide::Guide;
use super::layout::{Layout, WIDTH};
use super::scene::Scene;
use crate::model::{PieceSet, Theme};

const PANELS_ABREAST: u32 = 2;

#[derive(Clone, Debug)]
pub enum Drawing {
    Board(Box<Scene>),
    Card(Card),
    Chart(Chart),
    Crosstable(Crosstable),
    Bracket(Bracket),
    Guide(Guide),
    /// Captioned boards two abreast, after a chart if there is one.
    Sheet(Option<Chart>, Vec<Scene>),
    /// The positions of one game, as an animation.
    Film(Vec<Scene>),
}

pub struct Image {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub media_type: &'static str,
    /// Width and height, in pixels.
    pub size: (u32, u32),
}

impl Drawing {
    pub fn encode(&self) -> Image {
        match self {
            Drawing::Board(scene) => png(&scene.canvas()),
            Drawing::Card(card) => png(&card.canvas()),
            Drawing::Chart(chart) => png(&chart.canvas(chart::HEIGHT, Theme::default())),
            Drawing::Crosstable(table) => png(&table.canvas()),
            Drawing::Bracket(bracket) => png(&bracket.canvas()),
            Drawing::Guide(guide) => png(&guide.canvas()),
            Drawing::Sheet(chart, scenes) => png(&sheet(chart.as_ref(), scenes)),
            Drawing::Film(scenes) => gif(scenes),
        }
    }

    /// Gives it its reader's colours and pieces.
    pub fn set_style(&mut self, theme: Theme, piece_set: PieceSet) {
        let style = |scene: &mut Scene| {
            scene.theme = theme;
            scene.piece_set = piece_set;
        };
        match self {
            Drawing::Board(scene) => style(scene),
            Drawing::Sheet(_, scenes) | Drawing::Film(scenes) => scenes.iter_mut().for_each(style),
            Drawing::Guide(guide) => {
                guide.theme = theme;
                guide.piece_set = piece_set;
            }
            Drawing::Card(_) | Drawing::Chart(_) | Drawing::Crosstable(_) | Drawing::Bracket(_) => {
            }
        }
    }
}

fn png(canvas: &Canvas) -> Image {
    Image {
        bytes: canvas.png(),
        extension: "png",
        media_type: "image/png",
        size: (canvas.width(), canvas.height()),
    }
}

fn gif(scenes: &[Scene]) -> Image {
    let height = scenes.first().map_or(0, |scene| Layout::of(scene).height());
    Image {
        bytes: animation::gif(scenes),
        extension: "gif",
        media_type: "image/gif",
        size: (WIDTH, height),
    }
}

fn sheet(chart: Option<&Chart>, scenes: &[Scene]) -> Canvas {
    /// That of a captioned chessboard.
    const HEIGHT_WITHOUT_BOARDS: u32 = 770;
    let theme = scenes.first().map(|scene| scene.theme).unwrap_or_default();
    let heights = scenes
        .iter()
        .map(|scene| Layout::of(scene).height_with_caption());
    let panel_height = heights.max().unwrap_or(HEIGHT_WITHOUT_BOARDS);
    let mut panels = Vec::from_iter(chart.map(|chart| chart.canvas(panel_height, theme)));
    panels.extend(scenes.iter().map(Scene::canvas));

    let count = panels.len() as u32;
    let columns = count.min(PANELS_ABREAST);
    let rows = count.div_ceil(PANELS_ABREAST);
    let mut sheet = Canvas::new(columns * WIDTH, rows * panel_height, theme);
    for (index, panel) in (0..).zip(&panels) {
        let left = index % PANELS_ABREAST * WIDTH;
        let top = index / PANELS_ABREAST * panel_height;
        sheet.paste(panel, (left as i32, top as i32), panel_height);
    }
    sheet
}
