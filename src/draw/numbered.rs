//! Moves that are chosen by number: a badge where each ends, and a trail to it from its piece.

use std::sync::Arc;

use super::canvas::Canvas;
use super::layout::Layout;
use super::outlines::{ORIGIN, Point, line, rounded};
use super::scene::Scene;
use super::sprite::{Pixel, Sprite, cached};
use super::text::{Align, label};
use super::theme::{ACCENT, INK, TEXT};
use crate::rules::{MoveInfo, Square};

/// In pixels. No badge is larger, whatever its square.
const LARGEST_RADIUS: i32 = 23;
const TRAIL_WIDTH: f32 = 5.0;

struct Badge<'a> {
    mark: &'a str,
    info: &'a MoveInfo,
    centre: Pixel,
    radius: i32,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: Layout) {
    let badges = place_badges(scene, layout);
    let centre_of = |square: Square| layout.centre_of(scene.place_of(square));
    // Where all the moves are one piece's, its frame says so.
    let has_several_movers = badges
        .windows(2)
        .any(|pair| pair[0].info.from() != pair[1].info.from());
    if has_several_movers || scene.choices.pieces.is_empty() {
        for badge in &badges {
            let Some(from) = badge.info.from() else {
                continue;
            };
            let on_the_way = badge
                .info
                .route
                .split_last()
                .map_or(&[][..], |(_, rest)| rest);
            let mut stops = vec![centre_of(from)];
            stops.extend(on_the_way.iter().map(|&square| centre_of(square)));
            stops.push(badge.centre);
            draw_trail(canvas, &stops);
        }
    }
    for badge in &badges {
        let size = badge.radius * if badge.mark.len() > 1 { 14 } else { 18 } / 10;
        canvas.stamp(&tile(badge.radius), badge.centre);
        canvas.stamp(
            &label(badge.mark, size as u16, TEXT, Align::Centre),
            badge.centre,
        );
    }
}

/// The moves that end on one square share it, in rows. A piece there stays in sight if it can.
fn place_badges(scene: &Scene, layout: Layout) -> Vec<Badge<'_>> {
    let numbered = &scene.choices.numbered;
    let mut badges = Vec::new();
    for (index, (mark, info)) in numbered.iter().enumerate() {
        let Some(target) = info.target() else {
            continue;
        };
        let ends_there = |(_, other): &&(String, MoveInfo)| other.target() == Some(target);
        let sharing = numbered.iter().filter(ends_there).count() as i32;
        let earlier = numbered[..index].iter().filter(ends_there).count() as i32;
        let least_abreast = if scene.is_occupied(target) { 2 } else { 1 };
        let abreast = ((sharing - 1).isqrt() + 1).max(least_abreast);
        let cell = layout.square / abreast;
        let (left, top) = layout.corner_of(scene.place_of(target));
        // From the bottom left: a square's number is at its top, and a stack's height on the right.
        let row = abreast - 1 - earlier / abreast;
        let column = earlier % abreast;
        badges.push(Badge {
            mark,
            info,
            centre: (left + column * cell + cell / 2, top + row * cell + cell / 2),
            radius: (cell / 2).min(LARGEST_RADIUS),
        });
    }
    badges
}

fn draw_trail(canvas: &mut Canvas, stops: &[Pixel]) {
    for leg in stops.windows(2) {
        let start = leg[0];
        let offset = (leg[1].0 - start.0, leg[1].1 - start.1);
        canvas.stamp(&trail(offset), start);
    }
}

/// A line from the origin, with a light edge so that it shows on a dark piece too.
fn trail(end: Pixel) -> Arc<Sprite> {
    cached(end, || {
        let end: Point = (end.0 as f32, end.1 as f32);
        let top_left = (end.0.min(0.0) - TRAIL_WIDTH, end.1.min(0.0) - TRAIL_WIDTH);
        let bottom_right = (end.0.max(0.0) + TRAIL_WIDTH, end.1.max(0.0) + TRAIL_WIDTH);
        let mut sprite = Sprite::new(top_left, bottom_right, 1.0);
        let line = line(&[ORIGIN, end]);
        sprite.stroke(&line, TEXT, TRAIL_WIDTH + 3.0);
        sprite.stroke(&line, INK, TRAIL_WIDTH);
        sprite
    })
}

/// Square, so that even in grey it is not taken for an atom or for a stack's height.
fn tile(radius: i32) -> Arc<Sprite> {
    cached(radius, || {
        let radius = radius as f32;
        let square = |half| rounded(ORIGIN, (half, half), (5.0, 5.0));
        let mut sprite = Sprite::around(radius + 1.0, 1.0);
        sprite.fill(&square(radius), TEXT);
        sprite.fill(&square(radius - 2.0), ACCENT);
        sprite
    })
}
