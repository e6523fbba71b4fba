//! A line through time, such as a rating or the chances in a game.

use std::sync::Arc;

use super::canvas::Canvas;
use super::card::{HEADER_HEIGHT, MARGIN, RIGHT, header};
use super::layout::WIDTH;
use super::outlines::{ORIGIN, Point, circle, line};
use super::sprite::Sprite;
use super::text::{Align, label};
use super::theme::*;
use crate::model::Theme;

/// For a chart that stands by itself.
pub const HEIGHT: u32 = 480;
const PLOT_TOP: i32 = HEADER_HEIGHT + 4;
const BELOW_PLOT: i32 = 52;
/// From the bottom of the plot to the words under it.
const ENDS_OFFSET: i32 = 24;
/// Keeps the line's width, and a numbered point, inside the plot.
const INSET: f32 = 22.0;
const WORDS_SIZE: u16 = 26;
const NUMBER_SIZE: u16 = 28;
const GUIDE_THICKNESS: i32 = 2;
/// Between the plot and the words of a guide. Their sprite's own margin takes two pixels of it.
const GUIDE_GAP: i32 = 8;

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub subtitle: String,
    /// Evenly spaced from left to right.
    pub values: Vec<f64>,
    /// The guide lines with their words, lowest first. The outer two bound the plot.
    pub guides: Vec<(f64, String)>,
    /// The words under the two ends.
    pub ends: [String; 2],
    /// The indices of the values to mark with 1, 2, 3 and so on.
    pub numbered: Vec<usize>,
}

/// The rectangle that the line runs in.
struct Plot {
    width: i32,
    height: i32,
    lowest: f64,
    highest: f64,
}

impl Plot {
    /// For a share from 0 to 1 of the way from left to right.
    fn x_of(&self, share: f64) -> f32 {
        along(share, self.width)
    }

    fn y_of(&self, value: f64) -> f32 {
        let range = (self.highest - self.lowest).max(f64::EPSILON);
        along((self.highest - value) / range, self.height)
    }
}

fn along(share: f64, length: i32) -> f32 {
    INSET + share.clamp(0.0, 1.0) as f32 * (length as f32 - 2.0 * INSET)
}

fn words(text: &str, align: Align) -> Arc<Sprite> {
    label(text, WORDS_SIZE, MUTED, align)
}

impl Chart {
    pub(super) fn canvas(&self, height: u32, theme: Theme) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, height, theme);
        header(&mut canvas, &self.title, &self.subtitle);

        let left = MARGIN + self.room_for_guides();
        let plot = Plot {
            width: RIGHT - left,
            height: height as i32 - PLOT_TOP - BELOW_PLOT,
            lowest: self.guides.first().map_or(0.0, |(value, _)| *value),
            highest: self.guides.last().map_or(0.0, |(value, _)| *value),
        };
        canvas.fill((left, PLOT_TOP), (plot.width, plot.height), PLATE);
        for (value, text) in &self.guides {
            let y = PLOT_TOP + plot.y_of(*value) as i32;
            let size = (plot.width, GUIDE_THICKNESS);
            canvas.fill((left, y - GUIDE_THICKNESS / 2), size, FRAME);
            canvas.stamp(&words(text, Align::Right), (left - GUIDE_GAP, y));
        }
        let [first, last] = &self.ends;
        let y = PLOT_TOP + plot.height + ENDS_OFFSET;
        canvas.stamp(&words(first, Align::Left), (left, y));
        canvas.stamp(&words(last, Align::Right), (RIGHT, y));
        canvas.stamp(&self.curve(&plot), (left, PLOT_TOP));
        canvas
    }

    /// The width that the guides' words take, left of the plot.
    fn room_for_guides(&self) -> i32 {
        let room = |text: &str| words(text, Align::Right).width() + GUIDE_GAP - 2;
        let rooms = self.guides.iter().map(|(_, text)| room(text));
        rooms.max().unwrap_or(0)
    }

    fn curve(&self, plot: &Plot) -> Sprite {
        let intervals = self.values.len().saturating_sub(1).max(1);
        let mut points: Vec<Point> = Vec::new();
        for (index, &value) in self.values.iter().enumerate() {
            points.push((plot.x_of(index as f64 / intervals as f64), plot.y_of(value)));
        }
        let mut sprite = Sprite::new(ORIGIN, (plot.width as f32, plot.height as f32), 1.0);
        sprite.stroke(&line(&points), GOLD, 5.0);
        if let Some(&end) = points.last() {
            sprite.fill(&circle(end, 8.0), GOLD);
        }
        let numbered = self.numbered.iter().filter_map(|&index| points.get(index));
        for (number, &point) in (1u32..).zip(numbered) {
            sprite.fill(&circle(point, 20.0), TEXT);
            sprite.fill(&circle(point, 17.5), DANGER);
            let number = label(&number.to_string(), NUMBER_SIZE, TEXT, Align::Centre);
            sprite.add(&number, point);
        }
        sprite
    }
}
