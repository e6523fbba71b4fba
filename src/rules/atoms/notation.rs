use std::fmt;

use super::{ALL_PLACED, ATOMS_A_SIDE, Atoms, Move, Variant};
use crate::rules::bitboard::bit;
use crate::rules::position_text::{read_board, read_turn, write_board};
use crate::rules::{BadPosition, Side, Square};

pub fn parse_position(variant: Variant, text: &str) -> Result<Atoms, BadPosition> {
    let fields =
        BadPosition::Fields("the board, the side to move and the number of atoms placed (0 to 22)");
    let [board, turn, placed] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(fields);
    };
    let mut position = Atoms::new(variant);
    for (square, letters) in read_board(board, 8)? {
        let side = letters
            .parse()
            .ok()
            .and_then(Side::from_letter)
            .ok_or(BadPosition::Piece(square))?;
        position.atoms[side] |= bit(square);
    }
    position.turn = read_turn(turn)?;
    position.placed = placed
        .parse()
        .ok()
        .filter(|placed| *placed <= ALL_PLACED)
        .ok_or(fields)?;

    let counts = position.atoms.0.map(|atoms| atoms.count_ones() as u8);
    if counts.iter().any(|&count| count > ATOMS_A_SIDE) {
        return Err(BadPosition::Impossible("a side has at most 11 atoms"));
    }
    let in_turn = counts == [position.placed.div_ceil(2), position.placed / 2]
        && position.placed % 2 == position.turn.pick(0, 1);
    if position.is_placing() && !in_turn {
        return Err(BadPosition::Impossible(
            "the atoms and the side to move do not fit the number placed",
        ));
    }
    Ok(position)
}

pub fn parse_move(text: &str) -> Option<Move> {
    if let Some(square) = text.strip_prefix('x') {
        return Square::parse(square).map(Move::Remove);
    }
    match text.split_once('-') {
        Some((from, to)) => Some(Move::Step(Square::parse(from)?, Square::parse(to)?)),
        None => Square::parse(text).map(Move::Drop),
    }
}

impl fmt::Display for Atoms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, 8, self.turn, |square| {
            self.side_on(square).map(Side::letter).into_iter().collect()
        })?;
        write!(f, " {}", self.placed)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop(to) => write!(f, "{to}"),
            Move::Step(from, to) => write!(f, "{from}-{to}"),
            Move::Remove(from) => write!(f, "x{from}"),
        }
    }
}
