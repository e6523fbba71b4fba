//! The rays that pieces travel along, with their bounces off the sides, worked out at compile time.

use super::stack::Shape;
use crate::rules::board::Side;

/// In place of a cell: past the far edge.
pub const OUT: u8 = 64;
/// In place of a cell: no further step.
pub const END: u8 = 65;

/// Up to three cells in a row, which is as far as the tallest stack goes.
pub type Steps = [u8; 3];
pub const NO_STEPS: Steps = [END; 3];

/// Files and ranks forward: a round's two directions, then a square's three.
const DIRECTIONS: [(i8, i8); 5] = [(-1, 1), (1, 1), (-1, 0), (0, 1), (1, 0)];
const ROUND_DIRECTIONS: usize = 2;

/// For each side, cell and direction.
static RAYS: [[[Steps; DIRECTIONS.len()]; 64]; 2] = [rays_of_side(1), rays_of_side(-1)];

/// `forward` is the change of rank in a step towards the far edge.
const fn rays_of_side(forward: i8) -> [[Steps; DIRECTIONS.len()]; 64] {
    let mut table = [[NO_STEPS; DIRECTIONS.len()]; 64];
    let last_rank = if forward > 0 { 7 } else { 0 };
    let mut cell = 0;
    while cell < 64 {
        let mut direction = 0;
        while direction < DIRECTIONS.len() {
            let (files, ranks) = DIRECTIONS[direction];
            table[cell][direction] = trace(cell as i8, files, ranks * forward);
            direction += 1;
        }
        // From the last rank both diagonals only lead out, which is one move.
        if cell / 8 == last_rank {
            table[cell][0] = [OUT, END, END];
            table[cell][1] = NO_STEPS;
        }
        cell += 1;
    }
    table
}

const fn trace(cell: i8, mut files: i8, ranks: i8) -> Steps {
    let mut file = cell % 8;
    let mut rank = cell / 8;
    let mut ray = NO_STEPS;
    let mut step = 0;
    while step < ray.len() {
        let meets_side = file + files < 0 || file + files > 7;
        if meets_side {
            // A bounce at the first step would only repeat the ray that leads away from the side.
            if step == 0 {
                break;
            }
            files = -files;
        }
        file += files;
        rank += ranks;
        if rank < 0 || rank > 7 {
            ray[step] = OUT;
            break;
        }
        ray[step] = (rank * 8 + file) as u8;
        step += 1;
    }
    ray
}

#[inline]
pub fn rays(side: Side, from: u8, shape: Shape) -> &'static [Steps] {
    let all = &RAYS[side as usize][usize::from(from)];
    match shape {
        Shape::Round => &all[..ROUND_DIRECTIONS],
        Shape::Square => &all[ROUND_DIRECTIONS..],
    }
}
