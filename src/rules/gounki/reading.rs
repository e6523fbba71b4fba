//! Checks a typed move rule by rule, to name the first one that it breaks.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::notation::cell_of;
use super::{END, Gounki, Move, OUT, Shape, TALLEST, lines, other};
use crate::rules::bitboard::square_at;
use crate::rules::typed::{Typed, unfinished, unreadable};
use crate::rules::{Illegal, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    Backwards {
        from: Square,
        to: Square,
    },
    RoundStep {
        from: Square,
    },
    SquareStep {
        from: Square,
    },
    OutOfReach {
        from: Square,
        to: Square,
        rounds: u8,
        squares: u8,
    },
    EdgeTooFar {
        from: Square,
    },
    Blocked {
        from: Square,
        by: Square,
    },
    Crowded {
        square: Square,
        height: u8,
    },
    DeploySingle {
        from: Square,
    },
    DeployCount {
        from: Square,
        height: u8,
        given: usize,
    },
    DeployLine {
        from: Square,
    },
    DeployOnEnemy {
        square: Square,
    },
}

impl From<Fault> for Illegal {
    fn from(fault: Fault) -> Illegal {
        Illegal::Gounki(fault)
    }
}

pub fn read(position: &Gounki, text: &str) -> Result<Move, Illegal> {
    let typed = Typed::on_board(position, text, 8)?;
    let Some((&square, rest)) = typed.squares.split_first() else {
        return Err(Illegal::CannotPass);
    };
    if typed.removal || typed.level.is_some() {
        return Err(unreadable(position, text));
    }
    let from = cell_of(square);
    match position.side_on(from) {
        None => return Err(Illegal::Empty { square }),
        Some(side) if side != position.turn => return Err(Illegal::NotYours { square }),
        Some(_) => {}
    }

    let height = usize::from(position.stack(from).height());
    let deploys = typed.star || typed.plus;
    let mut steps: Vec<u8> = rest.iter().copied().map(cell_of).collect();
    // `#` marks a win: where the move would otherwise be incomplete, it stands for the exit.
    if typed.out || typed.hash && (steps.is_empty() || deploys && steps.len() < height) {
        steps.push(OUT);
    }
    match steps[..] {
        [] => Err(unfinished(position, square)),
        [to] if to == OUT || !typed.star || height == 1 => check_move(position, from, to),
        _ if deploys => Ok(check_deployment(position, from, &steps)?),
        _ => deployment_or_route(position, from, &steps),
    }
}

/// `c3-d4-e5` may be a deployment, or a move with its way spelt out.
fn deployment_or_route(position: &Gounki, from: u8, steps: &[u8]) -> Result<Move, Illegal> {
    let to = steps[steps.len() - 1];
    let spelt_out =
        position.ways(from, to).contains(&steps) && position.obstacle(from, steps).is_none();
    let route = check_move(position, from, to).ok().filter(|_| spelt_out);
    match (check_deployment(position, from, steps), route) {
        (Ok(deployment), Some(route)) => Err(Illegal::Ambiguous {
            moves: vec![route.to_string(), deployment.to_string()],
        }),
        (Ok(only), None) | (Err(_), Some(only)) => Ok(only),
        (Err(fault), None) => Err(fault.into()),
    }
}

fn check_move(position: &Gounki, from: u8, to: u8) -> Result<Move, Illegal> {
    if from == to {
        return Err(Illegal::SameSquare {
            square: square_at(from),
        });
    }
    let obstacles: Vec<Option<u8>> = position
        .ways(from, to)
        .iter()
        .map(|way| position.obstacle(from, way))
        .collect();
    match obstacles.first() {
        None => return Err(unreachable_square(position, from, to).into()),
        Some(&Some(by)) if !obstacles.contains(&None) => {
            return Err(Fault::Blocked {
                from: square_at(from),
                by: square_at(by),
            }
            .into());
        }
        Some(_) => {}
    }
    if to != OUT && position.holds(position.turn, to) {
        let height = position.stack(from).height() + position.stack(to).height();
        if height > TALLEST {
            return Err(Fault::Crowded {
                square: square_at(to),
                height,
            }
            .into());
        }
    }
    Ok(Move::Go { from, to })
}

fn unreachable_square(position: &Gounki, from: u8, to: u8) -> Fault {
    let stack = position.stack(from);
    let (exits, from, to) = (to == OUT, square_at(from), square_at(to));
    match (stack.count(Shape::Round), stack.count(Shape::Square)) {
        _ if exits => Fault::EdgeTooFar { from },
        _ if position.turn.pick(to.rank < from.rank, to.rank > from.rank) => {
            Fault::Backwards { from, to }
        }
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
    let (square, height) = (square_at(from), position.stack(from).height());
    if height == 1 {
        return Err(Fault::DeploySingle { from: square });
    }
    if given.len() > usize::from(height)
        || given.len() < usize::from(height) && !given.contains(&OUT)
    {
        return Err(Fault::DeployCount {
            from: square,
            height,
            given: given.len(),
        });
    }
    let first = Shape::BOTH
        .into_iter()
        .find(|&first| follows_lines(position, from, first, given))
        .ok_or(Fault::DeployLine { from: square })?;
    for (index, &cell) in given.iter().enumerate().filter(|(_, cell)| **cell != OUT) {
        if position.holds(!position.turn, cell) {
            return Err(Fault::DeployOnEnemy {
                square: square_at(cell),
            });
        }
        let height = position.standing(from, &given[..index], cell) + 1;
        if height > TALLEST {
            return Err(Fault::Crowded {
                square: square_at(cell),
                height,
            });
        }
    }
    let mut steps = [END; 3];
    steps[..given.len()].copy_from_slice(given);
    Ok(Move::Deploy { from, first, steps })
}

/// Whether the steps are one line for all of the `first` shape, then one for all of the other.
fn follows_lines(position: &Gounki, from: u8, first: Shape, steps: &[u8]) -> bool {
    let is_line = |from, shape, steps| {
        lines(position.turn, from, shape)
            .iter()
            .any(|line| line.starts_with(steps))
    };
    let (leading, trailing) =
        steps.split_at(steps.len().min(position.stack(from).count(first).into()));
    let Some(&turning_point) = leading.last() else {
        return false;
    };
    is_line(from, first, leading)
        && (trailing.is_empty() || is_line(turning_point, other(first), trailing))
}
