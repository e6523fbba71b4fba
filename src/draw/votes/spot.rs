//! Finds each count a place where it hides no other.

use crate::draw::layout::{Layout, WIDTH};
use crate::draw::outlines::{Point, direction};
use crate::draw::sprite::Pixel;

/// From the centre of a square to a count in its corner. On a small square the count sticks out.
const LEAST_CORNER_OFFSET: i32 = 22;
/// How far a count may stray if its square is full: past four others, one above another.
const FARTHEST_STRAY: i32 = 240;
const SEARCH_STEP: usize = 4;
/// From the tip of an arrow to the middle of its head, and from there to its sides.
const HEAD_MIDDLE: f32 = 14.0;
const HALF_HEAD: Pixel = (6, 6);

/// The rectangle that a count covers.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Pixel,
    pub half_size: Pixel,
    /// Where the last leg of its arrow starts, if it has one.
    pub came_from: Option<Pixel>,
}

impl Spot {
    /// Which way its arrow points.
    pub fn heading(self) -> Point {
        let point = |(x, y): Pixel| (x as f32, y as f32);
        let came_from = self.came_from.unwrap_or(self.centre);
        direction(point(came_from), point(self.centre))
    }

    /// From the centre back to the edge, where its arrow's tip touches it.
    pub fn tip_distance(self) -> f32 {
        let (dx, dy) = self.heading();
        let to_side = self.half_size.0 as f32 / dx.abs();
        let to_top_or_bottom = self.half_size.1 as f32 / dy.abs();
        to_side.min(to_top_or_bottom)
    }

    fn moved_to(self, centre: Pixel) -> Spot {
        Spot { centre, ..self }
    }

    fn overlaps(self, centre: Pixel, half_size: Pixel) -> bool {
        let across = (self.centre.0 - centre.0).abs();
        let down = (self.centre.1 - centre.1).abs();
        across < self.half_size.0 + half_size.0 && down < self.half_size.1 + half_size.1
    }

    fn hides_count_of(self, other: Spot) -> bool {
        self.overlaps(other.centre, other.half_size)
    }

    fn hides_arrowhead_of(self, other: Spot) -> bool {
        let (dx, dy) = other.heading();
        let back = other.tip_distance() + HEAD_MIDDLE;
        let x = other.centre.0 - (dx * back) as i32;
        let y = other.centre.1 - (dy * back) as i32;
        other.came_from.is_some() && self.overlaps((x, y), HALF_HEAD)
    }

    fn is_in_picture(self, layout: Layout) -> bool {
        let (x, y) = self.centre;
        let (across, down) = self.half_size;
        let fits_across = x >= across && x + across <= WIDTH as i32;
        let fits_down = y >= down && y + down <= layout.height() as i32;
        fits_across && fits_down
    }

    /// Moved from the centre of a square to its corner nearest to the arrow.
    pub fn in_corner(self, layout: Layout) -> Spot {
        // Among equals the left comes first, as a stack's height is on the right.
        const SIGNS: [Pixel; 4] = [(-1, 1), (-1, -1), (1, -1), (1, 1)];
        let (x, y) = self.centre;
        let offset = LEAST_CORNER_OFFSET.max(layout.square / 4);
        let corners = SIGNS.map(|(right, low)| (x + right * offset, y + low * offset));
        self.nearest(corners, self.came_from.unwrap_or(self.centre))
            .unwrap_or(self)
    }

    /// Moved clear of the other counts. It keeps to the square round `end` if it can, and there
    /// prefers a place that leaves every arrowhead in sight.
    pub fn clear_of(self, others: &[Spot], end: Pixel, layout: Layout) -> Spot {
        let is_free = |&centre: &Pixel| {
            let spot = self.moved_to(centre);
            spot.is_in_picture(layout) && !others.iter().any(|&other| spot.hides_count_of(other))
        };
        let shows_heads = |&centre: &Pixel| {
            let spot = self.moved_to(centre);
            let clashes =
                |&other: &Spot| spot.hides_arrowhead_of(other) || other.hides_arrowhead_of(spot);
            !others.iter().any(clashes)
        };
        if is_free(&self.centre) && shows_heads(&self.centre) {
            return self;
        }
        let free_within = |reach| surroundings(end, reach).filter(is_free);
        let on_square = free_within(layout.square / 2 - SEARCH_STEP as i32);
        self.nearest(on_square.filter(shows_heads), self.centre)
            .or_else(|| self.nearest(free_within(FARTHEST_STRAY), end))
            .unwrap_or(self)
    }

    /// Moved to whichever of these centres is nearest to a goal.
    fn nearest(self, centres: impl IntoIterator<Item = Pixel>, goal: Pixel) -> Option<Spot> {
        let squared_distance = |&(x, y): &Pixel| (x - goal.0).pow(2) + (y - goal.1).pow(2);
        let centre = centres.into_iter().min_by_key(squared_distance)?;
        Some(self.moved_to(centre))
    }
}

fn surroundings((x, y): Pixel, reach: i32) -> impl Iterator<Item = Pixel> {
    let offsets = move || (-reach..=reach).step_by(SEARCH_STEP);
    offsets().flat_map(move |down| offsets().map(move |across| (x + across, y + down)))
}
