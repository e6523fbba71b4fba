//! The tally of a vote: each move is an arrow that points at its own count.
//!
//! The arrows are not cached. Each is fitted to its count, so it would seldom be used again, and
//! large ones would crowd the pieces out of the cache.

mod marks;
mod spot;

use std::sync::Arc;

use super::canvas::Canvas;
use super::layout::Layout;
use super::outlines::{ORIGIN, rounded};
use super::scene::Scene;
use super::sprite::{Pixel, Sprite};
use super::text::{Align, label};
use super::theme::*;
use crate::rules::board::MoveOrigin;
use crate::rules::{Action, MoveInfo, Side};
use spot::Spot;

/// No more can be told apart.
const MOST_SHOWN: usize = 5;
/// From the edge of the board to the count of a move that leaves it.
const OFF_BOARD: i32 = 22;
/// The line round each mark, which makes it show on any square or piece.
const EDGE: f32 = 2.5;
const TILE_BEND: f32 = 7.0;
const TILE_PADDING: i32 = 4;

/// How bold a move's marks are. Lengths are in pixels.
struct Style {
    body: Colour,
    /// Of the edges and the digits.
    contrast: Colour,
    line_width: f32,
    text_size: u16,
    half_tile: i32,
}

const LEADER: Style = Style {
    body: GOLD,
    contrast: INK,
    line_width: 18.0,
    text_size: 44,
    half_tile: 25,
};

const FOLLOWER: Style = Style {
    body: ACCENT,
    contrast: TEXT,
    line_width: 6.0,
    text_size: 34,
    half_tile: 19,
};

/// One move of the tally, laid out.
struct Vote<'a> {
    info: &'a MoveInfo,
    style: &'static Style,
    /// Where the move starts, passes and ends.
    stops: Vec<Pixel>,
    tile: Sprite,
    spot: Spot,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: Layout) {
    let votes = lay_out(scene, layout);
    // The leader's is first, and so lowest: it is wide enough to show under the others.
    for vote in &votes {
        vote.draw_move(canvas, layout);
    }
    for vote in &votes {
        canvas.stamp(&vote.tile, vote.spot.centre);
    }
}

fn lay_out(scene: &Scene, layout: Layout) -> Vec<Vote<'_>> {
    let tally = &scene.choices.votes;
    let shown = &tally[..tally.len().min(MOST_SHOWN)];
    let mut votes: Vec<Vote> = Vec::new();
    for (count, info) in shown {
        let style = if votes.is_empty() { &LEADER } else { &FOLLOWER };
        let tile = tile(&count_label(*count, info, style), style);
        let stops = stops_of(info, scene, layout);
        // A pass has no square, so its count stands off the corner of the board.
        let off_corner = (layout.rank_numbers_x(), layout.file_letters_y());
        let end = stops.last().copied().unwrap_or(off_corner);
        let mut spot = Spot {
            centre: end,
            half_size: tile.anchor,
            came_from: stops.iter().rev().nth(1).copied(),
        };
        if must_make_room(info, shown, scene) {
            spot = spot.in_corner(layout);
        }
        let others: Vec<Spot> = votes.iter().map(|vote| vote.spot).collect();
        votes.push(Vote {
            info,
            style,
            stops,
            tile,
            spot: spot.clear_of(&others, end, layout),
        });
    }
    votes
}

/// Whether a move's count shares its square with a piece or with another count.
fn must_make_room(info: &MoveInfo, tally: &[(u32, MoveInfo)], scene: &Scene) -> bool {
    let landing = |info: &MoveInfo| match info.action {
        Action::Exit => None,
        _ => info.target(),
    };
    let Some(square) = landing(info) else {
        return false;
    };
    let arrivals = tally
        .iter()
        .filter(|(_, other)| landing(other) == Some(square));
    scene.is_occupied(square) || arrivals.count() > 1
}

/// One stop for a drop or a removal, and none for a pass.
fn stops_of(info: &MoveInfo, scene: &Scene, layout: Layout) -> Vec<Pixel> {
    let squares = info.from().into_iter().chain(info.route.iter().copied());
    let centres = squares.map(|square| layout.centre_of(scene.place_of(square)));
    let mut stops: Vec<Pixel> = centres.collect();
    if info.action == Action::Exit
        && let Some(&(x, _)) = stops.last()
    {
        // The piece says which way is forward, since the viewer need not be the mover.
        let piece = info.from().and_then(|from| scene.diagram.piece_at(from));
        let top = layout.corner.1;
        let y = if piece.is_none_or(|piece| piece.side == scene.viewer) {
            top - OFF_BOARD
        } else {
            top + layout.board_height + OFF_BOARD
        };
        stops.push((x, y));
    }
    stops
}

/// Promotions share their squares, so each count names its piece.
fn count_label(count: u32, info: &MoveInfo, style: &Style) -> Arc<Sprite> {
    let text = match info.action {
        // Black's figurines are the solid ones, which stay legible when small.
        Action::Promote { role } => format!("{count}{}", role.figurine(Side::Black)),
        Action::Promotion => format!("{count}↑"),
        // Drops of different pieces share theirs too.
        _ if let Some(MoveOrigin::Hand(letter)) = info.origin
            && info.notation.contains('@') =>
        {
            format!("{count}{letter}")
        }
        _ => count.to_string(),
    };
    label(&text, style.text_size, style.contrast, Align::Centre)
}

/// Square, so that it is not taken for a piece or a stack's height. Anchored at its centre.
fn tile(count: &Sprite, style: &Style) -> Sprite {
    let across = style.half_tile.max(count.width() / 2 + TILE_PADDING) as f32;
    let down = style.half_tile as f32;
    let outline = |inset: f32| {
        let bend = TILE_BEND - inset;
        rounded(ORIGIN, (across - inset, down - inset), (bend, bend))
    };
    let mut sprite = Sprite::new((-across, -down), (across, down), 1.0);
    sprite.fill(&outline(0.0), style.contrast);
    sprite.fill(&outline(EDGE), style.body);
    sprite.add(count, ORIGIN);
    sprite
}

impl Vote<'_> {
    fn draw_move(&self, canvas: &mut Canvas, layout: Layout) {
        let Some((&end, before)) = self.stops.split_last() else {
            return;
        };
        if let Some(&start) = before.first() {
            canvas.stamp(&marks::arrow(before, self.spot, self.style), start);
        } else if self.info.action == Action::Remove {
            canvas.stamp(&marks::cross(layout.square, self.style), end);
        } else {
            canvas.stamp(&marks::ring(layout.square, self.style), end);
        }
    }
}
