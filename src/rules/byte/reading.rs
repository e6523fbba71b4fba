//! Checks a typed move rule by rule, to name the first one that it breaks.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Byte, Move, Stack, cells};
use crate::rules::bitboard::indices;
use crate::rules::position::Position;
use crate::rules::typed::{Typed, unfinished, unreadable};
use crate::rules::{Illegal, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    LightSquare {
        square: Square,
    },
    NotDiagonal {
        from: Square,
        to: Square,
    },
    NoChecker {
        square: Square,
    },
    NoSuchLevel {
        square: Square,
        height: u8,
    },
    LevelNotYours {
        square: Square,
        level: u8,
    },
    MustMerge {
        square: Square,
        neighbours: Vec<Square>,
    },
    SlideWhole {
        square: Square,
    },
    BottomNotYours {
        square: Square,
    },
    NotCloser {
        from: Square,
        to: Square,
        nearest: Vec<Square>,
    },
    NotHigher {
        from: Square,
        to: Square,
        level: u8,
        lands: u8,
    },
    TooTall {
        to: Square,
        height: u8,
    },
}

impl From<Fault> for Illegal {
    fn from(fault: Fault) -> Illegal {
        Illegal::Byte(fault)
    }
}

pub fn read(position: &Byte, text: &str) -> Result<Move, Illegal> {
    let typed = Typed::on_board(position, text, position.size)?;
    match typed.squares[..] {
        _ if typed.removal || typed.out => Err(unreadable(position, text)),
        [] if position.is_legal(Move::Pass) => Ok(Move::Pass),
        [] => Err(Illegal::CannotPass),
        [from] => own_cell(position, from).and(Err(unfinished(position, from))),
        [from, to] => read_lift(position, from, typed.level, to),
        _ => Err(unreadable(position, text)),
    }
}

/// The cell of a stack that holds a checker of the side to move.
fn own_cell(position: &Byte, square: Square) -> Result<u8, Illegal> {
    let cell = cells::cell(square).ok_or(Fault::LightSquare { square })?;
    match position.stack(cell) {
        Stack::EMPTY => Err(Illegal::Empty { square }),
        stack if stack.levels_of(position.turn) == 0 => Err(Fault::NoChecker { square }.into()),
        _ => Ok(cell),
    }
}

fn read_lift(
    position: &Byte,
    from: Square,
    level: Option<u8>,
    to: Square,
) -> Result<Move, Illegal> {
    let source = own_cell(position, from)?;
    if from == to {
        return Err(Illegal::SameSquare { square: from });
    }
    let target = cells::cell(to)
        .filter(|_| from.distance(to) == 1)
        .ok_or(Fault::NotDiagonal { from, to })?;
    let stack = position.stack(source);
    match level {
        Some(level) if !(1..=stack.height()).contains(&level) => Err(Fault::NoSuchLevel {
            square: from,
            height: stack.height(),
        }
        .into()),
        _ if position.stack(target) == Stack::EMPTY => {
            Ok(check_slide(position, source, level.unwrap_or(1), target)?)
        }
        Some(level) => Ok(check_merge(position, source, level, target)?),
        None => only_merge(position, source, target),
    }
}

/// Without a level: the whole stack if that is legal, since so it is written; else the only merge there is.
fn only_merge(position: &Byte, from: u8, to: u8) -> Result<Move, Illegal> {
    let levels = position.stack(from).levels_of(position.turn);
    let merge = |index: u8| check_merge(position, from, index + 1, to);
    let legal: Vec<Move> = indices(levels.into())
        .filter_map(|index| merge(index).ok())
        .collect();
    match legal[..] {
        [] => Ok(merge(levels.trailing_zeros() as u8)?),
        [only] | [only @ Move::Lift { level: 1, .. }, ..] => Ok(only),
        _ => Err(Illegal::Ambiguous {
            moves: legal.iter().map(Move::to_string).collect(),
        }),
    }
}

fn check_slide(position: &Byte, from: u8, level: u8, to: u8) -> Result<Move, Fault> {
    let square = cells::square(from);
    let names = |set: u64| indices(set).map(cells::square).collect();
    let neighbours = cells::adjacent(from) & position.occupied;
    if neighbours != 0 {
        Err(Fault::MustMerge {
            square,
            neighbours: names(neighbours),
        })
    } else if position.stack(from).side_at(1) != position.turn {
        Err(Fault::BottomNotYours { square })
    } else if level != 1 {
        Err(Fault::SlideWhole { square })
    } else if position.slide_targets(from) & 1 << to == 0 {
        let nearest = names(position.nearest(from).map_or(0, |(stacks, _)| stacks));
        Err(Fault::NotCloser {
            from: square,
            to: cells::square(to),
            nearest,
        })
    } else {
        Ok(Move::Lift { from, level, to })
    }
}

fn check_merge(position: &Byte, from: u8, level: u8, to: u8) -> Result<Move, Fault> {
    let stack = position.stack(from);
    let lands = position.stack(to).height() + 1;
    let height = lands + stack.height() - level;
    if stack.side_at(level) != position.turn {
        Err(Fault::LevelNotYours {
            square: cells::square(from),
            level,
        })
    } else if lands <= level {
        Err(Fault::NotHigher {
            from: cells::square(from),
            to: cells::square(to),
            level,
            lands,
        })
    } else if height > Stack::FULL {
        Err(Fault::TooTall {
            to: cells::square(to),
            height,
        })
    } else {
        Ok(Move::Lift { from, level, to })
    }
}
