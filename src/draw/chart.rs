//! A line through time.

use super::Theme;
use super::board::WIDTH;
use super::canvas::Canvas;
use super::card::{HEADER, MARGIN, RIGHT, header};
use super::sprite::{Point, Sprite, circle, line};
use super::text::{Align, label};
use super::theme::*;

const HEIGHT: u32 = 480;
/// Keeps the line's width, and a numbered point, inside the plot.
const INSET: f32 = 22.0;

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
    /// Indices of values to number, from 1.
    pub numbered: Vec<usize>,
}

impl Chart {
    pub(super) fn canvas(&self) -> Canvas {
        self.panel(HEIGHT, Theme::default())
    }

    pub(super) fn panel(&self, height: u32, theme: Theme) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, height, theme);
        header(&mut canvas, &self.title, &self.subtitle);
        let words: Vec<_> = self
            .guides
            .iter()
            .map(|(_, words)| label(words, 26, MUTED, Align::Right))
            .collect();
        let left = MARGIN
            + words
                .iter()
                .map(|sprite| sprite.size().0 + 6)
                .max()
                .unwrap_or(0);
        let (corner, size) = (
            (left, HEADER + 4),
            (RIGHT - left, height as i32 - HEADER - 56),
        );
        canvas.fill(corner, size, PLATE);

        let [low, high] = [self.guides.first(), self.guides.last()]
            .map(|guide| guide.map_or(0.0, |(value, _)| *value));
        let along = |share: f64, length: i32| {
            INSET + share.clamp(0.0, 1.0) as f32 * (length as f32 - 2.0 * INSET)
        };
        let y_of = |value: f64| along((high - value) / (high - low).max(f64::EPSILON), size.1);
        for ((value, _), words) in self.guides.iter().zip(&words) {
            let y = corner.1 + y_of(*value) as i32;
            canvas.fill((left, y - 1), (size.0, 2), FRAME);
            canvas.stamp(words, (left - 8, y));
        }
        for (words, (x, align)) in self
            .ends
            .iter()
            .zip([(left, Align::Left), (RIGHT, Align::Right)])
        {
            canvas.stamp(&label(words, 26, MUTED, align), (x, corner.1 + size.1 + 24));
        }
        let last = self.values.len().saturating_sub(1).max(1) as f64;
        let points: Vec<Point> = (0..)
            .zip(&self.values)
            .map(|(index, &value)| (along(f64::from(index) / last, size.0), y_of(value)))
            .collect();
        canvas.stamp(&self.curve(&points, size), corner);
        canvas
    }

    fn curve(&self, points: &[Point], (width, height): (i32, i32)) -> Sprite {
        let mut sprite = Sprite::new((0.0, 0.0), (width as f32, height as f32), 1.0);
        sprite.stroke(&line(points), GOLD, 5.0);
        points
            .last()
            .into_iter()
            .for_each(|&end| sprite.fill(&circle(end, 8.0), GOLD));
        for (number, &point) in
            (1..).zip(self.numbered.iter().filter_map(|&index| points.get(index)))
        {
            sprite.fill(&circle(point, 20.0), TEXT);
            sprite.fill(&circle(point, 17.5), DANGER);
            sprite.add(
                &label(&u32::to_string(&number), 28, TEXT, Align::Centre),
                point,
                1.0,
            );
        }
        sprite
    }
}
