//! Checks a typed move rule by rule, to name the first one that it breaks.

use super::position::{GEOMETRY, Gounki, Move};
use super::rays::{NO_STEPS, OUT, rays};
use super::stack::{Shape, Stack};
use crate::rules::board::bitboard::{cell_of, square_at};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::gounki::Fault;
use crate::rules::notation::{CoordinateMove, Reading, Shorthand};

impl Reading for Gounki {
    fn read(&self, typed: &str, _language: &str) -> Result<Move, Illegal> {
        if let Some(shorthand) = Shorthand::parse(typed) {
            return shorthand.find(self, typed);
        }
        let parts = CoordinateMove::read(self, typed, GEOMETRY)?;
        let Some((&square, rest)) = parts.squares.split_first() else {
            return Err(Illegal::CannotPass);
        };
        if parts.is_removal || parts.level.is_some() {
            return Err(self.unreadable(typed));
        }
        let from = cell_of(square);
        match self.side_on(from) {
            None => return Err(Illegal::Empty { square }),
            Some(side) if side != self.turn => return Err(Illegal::NotYours { square }),
            Some(_) => {}
        }

        let height = usize::from(self.stack(from).height());
        let deploys = parts.has_star || parts.has_plus;
        let mut steps: Vec<u8> = rest.iter().copied().map(cell_of).collect();
        // `#` marks a win: where the move would otherwise be incomplete, it stands for the exit.
        let is_incomplete = steps.is_empty() || (deploys && steps.len() < height);
        if parts.goes_out || (parts.has_hash && is_incomplete) {
            steps.push(OUT);
        }
        match steps[..] {
            [] => Err(self.unfinished(square)),
            [to] if to == OUT || !parts.has_star || height == 1 => check_go(self, from, to),
            _ if deploys => Ok(check_deployment(self, from, &steps)?),
            _ => deployment_or_go(self, from, &steps),
        }
    }
}

/// `c3-d4-e5` may be a deployment, or a move of the whole stack with its way spelt out.
fn deployment_or_go(position: &Gounki, from: u8, steps: &[u8]) -> Result<Move, Illegal> {
    let to = steps[steps.len() - 1];
    let is_open_way =
        position.ways(from, to).contains(&steps) && position.obstacle(from, steps).is_none();
    let go = if is_open_way {
        check_go(position, from, to).ok()
    } else {
        None
    };
    match (check_deployment(position, from, steps), go) {
        (Ok(deployment), Some(go)) => Err(Illegal::Ambiguous {
            moves: vec![go.to_string(), deployment.to_string()],
        }),
        (Ok(only), None) | (Err(_), Some(only)) => Ok(only),
        (Err(fault), None) => Err(fault.into()),
    }
}

fn check_go(position: &Gounki, from: u8, to: u8) -> Result<Move, Illegal> {
    if from == to {
        let square = square_at(from);
        return Err(Illegal::SameSquare { square });
    }
    check_way(position, from, to)?;
    if to != OUT && position.holds(position.turn, to) {
        let height = position.stack(from).height() + position.stack(to).height();
        check_height(to, height)?;
    }
    Ok(Move::Go { from, to })
}

/// Some way must lead there, and be open.
fn check_way(position: &Gounki, from: u8, to: u8) -> Result<(), Fault> {
    let mut first_obstacle = None;
    for way in position.ways(from, to) {
        let Some(obstacle) = position.obstacle(from, way) else {
            return Ok(());
        };
        first_obstacle.get_or_insert(obstacle);
    }
    Err(match first_obstacle {
        Some(by) => Fault::Blocked {
            from: square_at(from),
            by: square_at(by),
        },
        None => why_no_way(position, from, to),
    })
}

fn check_height(cell: u8, height: u8) -> Result<(), Fault> {
    if height > Stack::TALLEST {
        let square = square_at(cell);
        return Err(Fault::Crowded { square, height });
    }
    Ok(())
}

fn why_no_way(position: &Gounki, from: u8, to: u8) -> Fault {
    let stack = position.stack(from);
    let from = square_at(from);
    if to == OUT {
        return Fault::EdgeTooFar { from };
    }
    let to = square_at(to);
    if to.is_behind(from, position.turn) {
        return Fault::Backwards { from, to };
    }
    match (stack.count(Shape::Round), stack.count(Shape::Square)) {
        (1, 0) => Fault::RoundStep { from },
        (0, 1) => Fault::SquareStep { from },
        (rounds, squares) => Fault::OutOfReach {
            from,
            to,
            rounds,
            squares,
        },
    }
}

fn check_deployment(position: &Gounki, from: u8, given: &[u8]) -> Result<Move, Fault> {
    let square = square_at(from);
    let height = position.stack(from).height();
    if height == 1 {
        return Err(Fault::DeploySingle { from: square });
    }
    let has_too_many = given.len() > usize::from(height);
    let has_too_few = given.len() < usize::from(height) && !given.contains(&OUT);
    if has_too_many || has_too_few {
        return Err(Fault::DeployCount {
            from: square,
            height,
            given: given.len(),
        });
    }
    let first = Shape::BOTH
        .into_iter()
        .find(|&first| follows_rays(position, from, first, given))
        .ok_or(Fault::DeployLine { from: square })?;
    for (index, &cell) in given.iter().enumerate() {
        if cell == OUT {
            continue;
        }
        if position.holds(!position.turn, cell) {
            let square = square_at(cell);
            return Err(Fault::DeployOnEnemy { square });
        }
        let below = position.height_while_deploying(from, &given[..index], cell);
        check_height(cell, below + 1)?;
    }
    let mut steps = NO_STEPS;
    steps[..given.len()].copy_from_slice(given);
    Ok(Move::Deploy { from, first, steps })
}

/// Whether the steps are one ray for all of the `first` shape, then one for all of the other.
fn follows_rays(position: &Gounki, from: u8, first: Shape, steps: &[u8]) -> bool {
    let starts_ray = |from: u8, shape: Shape, steps: &[u8]| {
        let rays = rays(position.turn, from, shape);
        rays.iter().any(|ray| ray.starts_with(steps))
    };
    let of_first_shape = usize::from(position.stack(from).count(first));
    let (leading, trailing) = steps.split_at(of_first_shape.min(steps.len()));
    let Some(&turning_point) = leading.last() else {
        return false;
    };
    if !starts_ray(from, first, leading) {
        return false;
    }
    trailing.is_empty() || starts_ray(turning_point, first.other(), trailing)
}
