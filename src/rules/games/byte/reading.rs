//! Checks a typed move rule by rule, to name the first one that it breaks.

use super::cells;
use super::position::{Byte, Move};
use super::stack::Stack;
use crate::rules::board::Square;
use crate::rules::board::bitboard::{has, indices};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::byte::Fault;
use crate::rules::notation::{CoordinateMove, Reading, Shorthand};
use crate::rules::position::Position;

impl Reading for Byte {
    fn read(&self, typed: &str, _language: &str) -> Result<Move, Illegal> {
        // Nothing is captured in Byte.
        if let Some(shorthand) = Shorthand::parse(typed).filter(Shorthand::names_file) {
            return shorthand.find(self, typed);
        }
        let parts = CoordinateMove::read(self, typed, self.geometry())?;
        if parts.is_removal || parts.goes_out {
            return Err(self.unreadable(typed));
        }
        match parts.squares[..] {
            [] if self.is_legal(Move::Pass) => Ok(Move::Pass),
            [] => Err(Illegal::CannotPass),
            [from] => {
                own_cell(self, from)?;
                Err(self.unfinished(from))
            }
            [from, to] => read_lift(self, from, parts.level, to),
            _ => Err(self.unreadable(typed)),
        }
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
    let target = match cells::cell(to) {
        Some(cell) if from.distance(to) == 1 => cell,
        _ => return Err(Fault::NotDiagonal { from, to }.into()),
    };
    let height = position.stack(source).height();
    if level.is_some_and(|level| !(1..=height).contains(&level)) {
        let square = from;
        return Err(Fault::NoSuchLevel { square, height }.into());
    }
    if position.stack(target) == Stack::EMPTY {
        return Ok(check_slide(position, source, level.unwrap_or(1), target)?);
    }
    match level {
        Some(level) => Ok(check_merge(position, source, level, target)?),
        None => merge_without_level(position, source, target),
    }
}

/// The whole stack if that is legal, since so it is written; else the only merge there is.
fn merge_without_level(position: &Byte, from: u8, to: u8) -> Result<Move, Illegal> {
    let own_levels = position.stack(from).levels_of(position.turn);
    let merge = |index: u8| check_merge(position, from, index + 1, to);
    let legal: Vec<Move> = indices(own_levels.into()).flat_map(merge).collect();
    match legal[..] {
        // The lowest of the player's checkers tells why not.
        [] => Ok(merge(own_levels.trailing_zeros() as u8)?),
        [only] => Ok(only),
        [whole @ Move::Lift { level: 1, .. }, ..] => Ok(whole),
        _ => Err(Illegal::Ambiguous {
            moves: legal.iter().map(Move::to_string).collect(),
        }),
    }
}

fn squares_of(set: u64) -> Vec<Square> {
    indices(set).map(cells::square).collect()
}

fn check_slide(position: &Byte, from: u8, level: u8, to: u8) -> Result<Move, Fault> {
    let square = cells::square(from);
    let neighbours = squares_of(position.neighbours(from));
    if !neighbours.is_empty() {
        return Err(Fault::MustMerge { square, neighbours });
    }
    if position.stack(from).side_at(1) != position.turn {
        return Err(Fault::BottomNotYours { square });
    }
    if level != 1 {
        return Err(Fault::SlideWhole { square });
    }
    if !has(position.slide_targets(from), to) {
        let nearest = position.nearest(from).map_or(0, |nearest| nearest.cells);
        return Err(Fault::NotCloser {
            from: square,
            to: cells::square(to),
            nearest: squares_of(nearest),
        });
    }
    Ok(Move::Lift { from, level, to })
}

fn check_merge(position: &Byte, from: u8, level: u8, to: u8) -> Result<Move, Fault> {
    let stack = position.stack(from);
    if stack.side_at(level) != position.turn {
        let square = cells::square(from);
        return Err(Fault::LevelNotYours { square, level });
    }
    let lands = position.stack(to).height() + 1;
    if lands <= level {
        return Err(Fault::NotHigher {
            from: cells::square(from),
            to: cells::square(to),
            level,
            lands,
        });
    }
    let height = lands + stack.height() - level;
    if height > Stack::FULL {
        let to = cells::square(to);
        return Err(Fault::TooTall { to, height });
    }
    Ok(Move::Lift { from, level, to })
}
