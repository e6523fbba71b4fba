//! Positions such as `s7/8/8/8/8/2(RR)5/8/S7 w`, and the moves `c3-e5`, `c3*d4,e5` and `g8-out`.

use std::fmt;

use super::position::{GEOMETRY, Gounki, Move, PIECES_A_SIDE};
use super::rays::{END, NO_STEPS, OUT};
use super::stack::{Shape, Stack};
use crate::rules::board::bitboard::{cell_of, square_at};
use crate::rules::board::{Action, MoveInfo, Side, Square};
use crate::rules::notation::position_text::{read_board, read_turn, write_board};
use crate::rules::notation::{BadPosition, Notation};

const WRONG_FIELDS: BadPosition =
    BadPosition::Fields("the board, the side to move and, after an exit, `out`");

impl Notation for Gounki {
    fn parse(&self, text: &str) -> Result<Gounki, BadPosition> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let ([board, turn] | [board, turn, "out"]) = fields[..] else {
            return Err(WRONG_FIELDS);
        };
        let occupied = read_board(board, GEOMETRY)?;
        let mut position = Gounki::EMPTY;
        position.turn = read_turn(turn)?;
        position.has_exited = fields.get(2).is_some();
        for (square, letters) in occupied {
            let (side, stack) = parse_stack(letters).ok_or(BadPosition::Piece(square))?;
            position.add(side, cell_of(square), stack);
        }
        for side in Side::BOTH {
            if position.piece_count(side) > PIECES_A_SIDE {
                return Err(BadPosition::Impossible("a side has at most 16 pieces"));
            }
        }
        Ok(position)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        if let Some((from, to)) = text.split_once('-') {
            return Some(Move::Go {
                from: parse_cell(from)?,
                to: parse_step(to)?,
            });
        }
        let (from, list) = text.split_once('*')?;
        let from = parse_cell(from)?;
        let mut steps = NO_STEPS;
        for (index, name) in list.split(',').enumerate() {
            *steps.get_mut(index)? = parse_step(name)?;
        }
        let start = square_at(from);
        let next = square_at(steps[0]);
        let is_diagonal = start.file != next.file && start.rank != next.rank;
        let first = if is_diagonal {
            Shape::Round
        } else {
            Shape::Square
        };
        Some(Move::Deploy { from, first, steps })
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let (from, steps) = match legal {
            Move::Go { from, to } => (from, self.open_way(from, to)),
            Move::Deploy {
                from, ref steps, ..
            } => (from, &steps[..]),
        };
        let action = match legal {
            _ if steps.contains(&OUT) => Action::Exit,
            Move::Deploy { .. } => Action::Deploy,
            Move::Go { to, .. } => match self.side_on(to) {
                None => Action::Step,
                Some(side) if side == self.turn => Action::Stack,
                Some(_) => Action::Capture,
            },
        };
        let on_board = steps.iter().filter(|&&cell| cell < OUT);
        let route = on_board.map(|&cell| square_at(cell)).collect();
        MoveInfo::on_board(legal.to_string(), action, square_at(from), route)
    }
}

impl Gounki {
    /// The shortest way that a legal move can take.
    fn open_way(&self, from: u8, to: u8) -> &'static [u8] {
        let is_open = |way: &&[u8]| self.obstacle(from, way).is_none();
        let way = self.ways(from, to).into_iter().find(is_open);
        way.unwrap_or_default()
    }
}

/// All the letters of a stack are in one case, which tells its side.
fn parse_stack(letters: &str) -> Option<(Side, Stack)> {
    if letters.len() > usize::from(Stack::TALLEST) {
        return None;
    }
    let side = if letters.starts_with(char::is_uppercase) {
        Side::White
    } else {
        Side::Black
    };
    let mut stack = Stack::EMPTY;
    for letter in letters.chars() {
        let shape = Shape::BOTH
            .into_iter()
            .find(|shape| shape.letter(side) == letter)?;
        stack = stack.joined(Stack::single(shape));
    }
    Some((side, stack))
}

fn parse_cell(name: &str) -> Option<u8> {
    let square = Square::parse(name)?;
    GEOMETRY.contains(square).then(|| cell_of(square))
}

fn parse_step(name: &str) -> Option<u8> {
    if name == "out" {
        Some(OUT)
    } else {
        parse_cell(name)
    }
}

fn step_name(cell: u8) -> String {
    if cell == OUT {
        "out".to_owned()
    } else {
        square_at(cell).to_string()
    }
}

impl fmt::Display for Gounki {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, GEOMETRY, |square| {
            let cell = cell_of(square);
            match self.side_on(cell) {
                Some(side) => self.stack(cell).letters(side),
                None => String::new(),
            }
        })?;
        write!(f, " {}", self.turn.letter())?;
        if self.has_exited {
            f.write_str(" out")?;
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Go { from, to } => write!(f, "{}-{}", square_at(from), step_name(to)),
            Move::Deploy { from, steps, .. } => {
                let taken = steps.into_iter().filter(|&cell| cell != END);
                let names: Vec<String> = taken.map(step_name).collect();
                write!(f, "{}*{}", square_at(from), names.join(","))
            }
        }
    }
}
