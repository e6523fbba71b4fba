//! The matches of a knockout, from the first round on the left to the final on the right.

use std::sync::Arc;

use super::canvas::Canvas;
use super::card::{BOTTOM_MARGIN, HEADER_HEIGHT, MARGIN, RIGHT, header};
use super::layout::WIDTH;
use super::outlines::{Point, line, rounded};
use super::sprite::{Pixel, Sprite, cached};
use super::text::fitted;
use super::theme::*;
use crate::model::Theme;

/// No more fit, so a longer bracket shows its last ones.
const MOST_ROUNDS: usize = 4;
/// Only so many rounds stand clear of each other. A later match fits between the two that feed
/// it, so its round can overlap theirs and leave the names more room.
const ROUNDS_ABREAST: usize = 2;
const GAP_BETWEEN_ROUNDS: i32 = 24;
/// How far an overlapping round reaches beyond the one before.
const OVERHANG: i32 = 60;
/// From one match of the first round to the next.
const MATCH_SPACING: i32 = 116;
const MATCHES_TOP: i32 = HEADER_HEIGHT + 20;
const LINE_WIDTH: i32 = 3;

const ROUND_NAME_SIZE: u16 = 25;
/// From the top of a round's first match to the middle of the round's name.
const ROUND_NAME_RISE: i32 = 14;

const SLOT_HEIGHT: i32 = 38;
/// From the middle of a match to the middle of each slot.
const SLOT_OFFSET: i32 = SLOT_HEIGHT / 2 + 1;
const HALF_MATCH_HEIGHT: i32 = SLOT_OFFSET + SLOT_HEIGHT / 2;
const SLOT_BEND: f32 = 7.0;
const HOLLOW_SLOT_EDGE: f32 = 2.0;
const PADDING: i32 = 10;
const SLOT_TEXT_SIZE: u16 = 29;
const SCORE_WIDTH: i32 = 50;

#[derive(Clone, Debug)]
pub struct Bracket {
    pub title: String,
    pub subtitle: String,
    /// One to four. The last has one match, and each earlier one twice as many as the next.
    pub rounds: Vec<BracketRound>,
}

#[derive(Clone, Debug)]
pub struct BracketRound {
    /// Such as "Semi-finals".
    pub name: String,
    pub matches: Vec<[BracketSlot; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct BracketSlot {
    /// Empty while it is undecided.
    pub name: String,
    pub score: String,
    pub has_won: bool,
    /// Whether the player lost, or the name is the word for a bye.
    pub is_out: bool,
}

/// Where the matches go. Rounds are counted from 0, and so are the matches of each.
struct Grid {
    rounds: usize,
    match_width: i32,
}

impl Grid {
    fn new(rounds: usize) -> Grid {
        let abreast = rounds.clamp(1, ROUNDS_ABREAST) as i32;
        let overlapping = rounds.saturating_sub(ROUNDS_ABREAST) as i32;
        let between = (abreast - 1) * GAP_BETWEEN_ROUNDS + overlapping * OVERHANG;
        Grid {
            rounds,
            match_width: (RIGHT - MARGIN - between) / abreast,
        }
    }

    fn matches_in(&self, round: usize) -> usize {
        (1 << self.rounds) >> (round + 1)
    }

    fn height(&self) -> i32 {
        MATCHES_TOP + self.matches_in(0) as i32 * MATCH_SPACING + BOTTOM_MARGIN
    }

    fn left(&self, round: usize) -> i32 {
        let clear_steps = round.min(ROUNDS_ABREAST - 1) as i32;
        let overlapping_steps = round as i32 - clear_steps;
        let clear_step = self.match_width + GAP_BETWEEN_ROUNDS;
        MARGIN + clear_steps * clear_step + overlapping_steps * OVERHANG
    }

    fn middle(&self, round: usize, index: usize) -> i32 {
        let spacing = MATCH_SPACING << round;
        MATCHES_TOP + index as i32 * spacing + spacing / 2
    }
}

impl Bracket {
    pub(super) fn canvas(&self) -> Canvas {
        let rounds = &self.rounds[self.rounds.len().saturating_sub(MOST_ROUNDS)..];
        let grid = Grid::new(rounds.len());
        let mut canvas = Canvas::new(WIDTH, grid.height() as u32, Theme::default());
        header(&mut canvas, &self.title, &self.subtitle);
        for (number, round) in rounds.iter().enumerate() {
            round.draw(&mut canvas, &grid, number);
        }
        canvas
    }
}

impl BracketRound {
    fn draw(&self, canvas: &mut Canvas, grid: &Grid, round: usize) {
        let left = grid.left(round);
        // Short of the line that comes down to an overlapping round.
        let room = grid.match_width - OVERHANG / 2 - PADDING;
        let name = fitted(&self.name, ROUND_NAME_SIZE, MUTED, room);
        let name_y = grid.middle(round, 0) - HALF_MATCH_HEIGHT - ROUND_NAME_RISE;
        canvas.stamp(&name, (left, name_y));

        let matches = self.matches.iter().take(grid.matches_in(round));
        for (index, [upper, lower]) in matches.enumerate() {
            if round + 1 < grid.rounds {
                draw_line_onwards(canvas, grid, round, index);
            }
            let y = grid.middle(round, index);
            upper.draw(canvas, (left, y - SLOT_OFFSET), grid.match_width);
            lower.draw(canvas, (left, y + SLOT_OFFSET), grid.match_width);
        }
    }
}

/// From a match to the one that its winner plays next: into its side, or if their rounds overlap,
/// into its top or bottom.
fn draw_line_onwards(canvas: &mut Canvas, grid: &Grid, round: usize, index: usize) {
    let right = grid.left(round) + grid.match_width;
    let y = grid.middle(round, index);
    let next_y = grid.middle(round + 1, index / 2);
    if round + 1 < ROUNDS_ABREAST {
        let x = right + GAP_BETWEEN_ROUNDS / 2;
        let next_left = grid.left(round + 1);
        draw_line(
            canvas,
            &[(right, y), (x, y), (x, next_y), (next_left, next_y)],
        );
    } else {
        let x = right + OVERHANG / 2;
        let edge = next_y + (y - next_y).signum() * HALF_MATCH_HEIGHT;
        draw_line(canvas, &[(right, y), (x, y), (x, edge)]);
    }
}

/// Each leg must be level or upright.
fn draw_line(canvas: &mut Canvas, corners: &[Pixel]) {
    for &[(x, y), (next_x, next_y)] in corners.array_windows() {
        let left = x.min(next_x) - LINE_WIDTH / 2;
        let top = y.min(next_y) - LINE_WIDTH / 2;
        let width = (next_x - x).abs() + LINE_WIDTH;
        let height = (next_y - y).abs() + LINE_WIDTH;
        canvas.fill((left, top), (width, height), MUTED);
    }
}

impl BracketSlot {
    /// From the left, at half its height.
    fn draw(&self, canvas: &mut Canvas, (left, y): Pixel, width: i32) {
        let ground = if self.is_out { FRAME } else { PLATE };
        canvas.stamp(&slot_plate(width, PLATE, ground), (left, y));

        let has_result = self.has_won || !self.score.is_empty();
        let taken = if has_result { SCORE_WIDTH } else { PADDING };
        let room = width - PADDING - taken;
        let name = fitted(&self.name, SLOT_TEXT_SIZE, self.colour(), room);
        canvas.stamp(&name, (left + PADDING, y));
        if has_result {
            self.draw_result(canvas, (left + width - SCORE_WIDTH, y));
        }
    }

    /// A winner's is on a bright tile, which shows without colour too.
    fn draw_result(&self, canvas: &mut Canvas, (left, y): Pixel) {
        let mut colour = self.colour();
        if self.has_won {
            canvas.stamp(&slot_plate(SCORE_WIDTH, GOLD, GOLD), (left, y));
            colour = INK;
        }
        let result = if self.score.is_empty() {
            tick()
        } else {
            fitted(&self.score, SLOT_TEXT_SIZE, colour, SCORE_WIDTH)
        };
        canvas.stamp_centred(&result, (left + SCORE_WIDTH / 2, y));
    }

    fn colour(&self) -> Colour {
        if self.has_won {
            GOLD
        } else if self.is_out {
            MUTED
        } else {
            TEXT
        }
    }
}

/// Anchored half way up its left edge.
fn slot_plate(width: i32, edge: Colour, ground: Colour) -> Arc<Sprite> {
    cached((width, edge, ground), || {
        let across = width as f32 / 2.0;
        let down = SLOT_HEIGHT as f32 / 2.0;
        let outline = |inset: f32| {
            let bend = SLOT_BEND - inset;
            rounded((across, 0.0), (across - inset, down - inset), (bend, bend))
        };
        let mut sprite = Sprite::new((0.0, -down), (width as f32, down), 1.0);
        sprite.fill(&outline(0.0), edge);
        sprite.fill(&outline(HOLLOW_SLOT_EDGE), ground);
        sprite
    })
}

/// For a player who goes through without a score.
fn tick() -> Arc<Sprite> {
    const CORNERS: [Point; 3] = [(-10.0, 1.0), (-3.0, 8.0), (10.0, -8.0)];
    cached((), || {
        let mut sprite = Sprite::around(14.0, 1.0);
        sprite.stroke(&line(&CORNERS), INK, 5.0);
        sprite
    })
}
