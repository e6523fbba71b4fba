use super::board::{HEIGHT, WIDTH};
use super::canvas::Canvas;
use super::{Card, Chart, Scene, Theme, film};

/// Anything that can be drawn.
#[derive(Clone, Debug)]
pub enum Drawing {
    Board(Box<Scene>),
    Card(Card),
    Chart(Chart),
    /// Boards two abreast, after a chart if there is one.
    Sheet(Option<Chart>, Vec<Scene>),
    Film(Vec<Scene>),
}

pub struct Image {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub media_type: &'static str,
    pub size: (u32, u32),
}

impl Drawing {
    pub fn encode(&self) -> Image {
        let canvas = match self {
            Drawing::Board(scene) => scene.canvas(),
            Drawing::Card(card) => card.canvas(),
            Drawing::Chart(chart) => chart.canvas(),
            Drawing::Sheet(chart, scenes) => sheet(chart.as_ref(), scenes),
            Drawing::Film(scenes) => {
                return Image {
                    bytes: film::gif(scenes),
                    extension: "gif",
                    media_type: "image/gif",
                    size: (WIDTH, HEIGHT),
                };
            }
        };
        Image {
            bytes: canvas.png(),
            extension: "png",
            media_type: "image/png",
            size: canvas.indices.dimensions(),
        }
    }

    pub fn set_theme(&mut self, theme: Theme) {
        match self {
            Drawing::Board(scene) => scene.theme = theme,
            Drawing::Sheet(_, scenes) | Drawing::Film(scenes) => {
                scenes.iter_mut().for_each(|scene| scene.theme = theme)
            }
            Drawing::Card(_) | Drawing::Chart(_) => {}
        }
    }
}

fn sheet(chart: Option<&Chart>, scenes: &[Scene]) -> Canvas {
    // Captions need no plate below the board.
    const PANEL_HEIGHT: u32 = HEIGHT - 56;
    let theme = scenes.first().map(|scene| scene.theme).unwrap_or_default();
    let panels: Vec<Canvas> = chart
        .map(|chart| chart.panel(PANEL_HEIGHT, theme))
        .into_iter()
        .chain(scenes.iter().map(Scene::canvas))
        .collect();
    let mut sheet = Canvas::new(
        WIDTH * panels.len().min(2) as u32,
        PANEL_HEIGHT * panels.len().div_ceil(2) as u32,
        theme,
    );
    for (index, panel) in (0..).zip(&panels) {
        let shown = image::imageops::crop_imm(&panel.indices, 0, 0, WIDTH, PANEL_HEIGHT);
        image::imageops::replace(
            &mut sheet.indices,
            &*shown,
            i64::from(index % 2 * WIDTH),
            i64::from(index / 2 * PANEL_HEIGHT),
        );
    }
    sheet
}
