use std::fmt;

use super::{END, Gounki, Move, OUT, Shape, Stack, TALLEST};
use crate::rules::bitboard::square_at;
use crate::rules::position_text::{read_board, read_turn, write_board};
use crate::rules::{BadPosition, Side, Square};

const PIECES_A_SIDE: u8 = 16;

pub fn cell_of(square: Square) -> u8 {
    square.rank * 8 + square.file
}

fn letter(side: Side, shape: Shape) -> char {
    match shape {
        Shape::Round => side.pick('R', 'r'),
        Shape::Square => side.pick('S', 's'),
    }
}

pub fn parse_position(text: &str) -> Result<Gounki, BadPosition> {
    let (board, turn, out) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [board, turn] => (board, turn, false),
        [board, turn, "out"] => (board, turn, true),
        _ => {
            return Err(BadPosition::Fields(
                "the board, the side to move and, after an exit, `out`",
            ));
        }
    };
    let cells = read_board(board, 8)?;
    let mut position = Gounki {
        turn: read_turn(turn)?,
        out,
        ..Gounki::EMPTY
    };
    for (square, letters) in cells {
        let side = if letters.starts_with(char::is_uppercase) {
            Side::White
        } else {
            Side::Black
        };
        for found in letters.chars() {
            let shape = Shape::BOTH
                .into_iter()
                .find(|&shape| letter(side, shape) == found);
            let shape = shape
                .filter(|_| letters.len() <= usize::from(TALLEST))
                .ok_or(BadPosition::Piece(square))?;
            position.add(side, cell_of(square), Stack::single(shape));
        }
    }
    if Side::BOTH
        .into_iter()
        .any(|side| position.piece_count(side) > PIECES_A_SIDE)
    {
        return Err(BadPosition::Impossible("a side has at most 16 pieces"));
    }
    Ok(position)
}

pub fn parse_move(text: &str) -> Option<Move> {
    let on_board = |name| {
        Square::parse(name)
            .filter(|square| square.is_on_board(8))
            .map(cell_of)
    };
    let step = |name| {
        if name == "out" {
            Some(OUT)
        } else {
            on_board(name)
        }
    };
    if let Some((from, to)) = text.split_once('-') {
        return Some(Move::Go {
            from: on_board(from)?,
            to: step(to)?,
        });
    }
    let (from, list) = text.split_once('*')?;
    let mut steps = [END; 3];
    for (index, name) in list.split(',').enumerate() {
        *steps.get_mut(index)? = step(name)?;
    }
    let from = on_board(from)?;
    let diagonal = from % 8 != steps[0] % 8 && from / 8 != steps[0] / 8;
    Some(Move::Deploy {
        from,
        first: if diagonal {
            Shape::Round
        } else {
            Shape::Square
        },
        steps,
    })
}

pub fn step_name(cell: u8) -> String {
    if cell == OUT {
        "out".to_owned()
    } else {
        square_at(cell).to_string()
    }
}

impl fmt::Display for Gounki {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, 8, self.turn, |square| {
            let cell = cell_of(square);
            let Some(side) = self.side_on(cell) else {
                return String::new();
            };
            let letters = |shape| {
                std::iter::repeat_n(letter(side, shape), self.stack(cell).count(shape).into())
            };
            Shape::BOTH.into_iter().flat_map(letters).collect()
        })?;
        f.write_str(if self.out { " out" } else { "" })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Go { from, to } => write!(f, "{}-{}", square_at(from), step_name(to)),
            Move::Deploy { from, steps, .. } => {
                let names: Vec<String> = steps
                    .into_iter()
                    .filter(|&cell| cell != END)
                    .map(step_name)
                    .collect();
                write!(f, "{}*{}", square_at(from), names.join(","))
            }
        }
    }
}
