//! Positions such as `8/8/8/3b4/3w4/8/8/8 w 2`, and the moves `d4`, `d4-e5` and `xd4`.

use std::fmt;

use super::position::{ALL_PLACED, ATOMS_A_SIDE, Atoms, GEOMETRY, Move};
use crate::rules::board::bitboard::bit;
use crate::rules::board::{Action, MoveInfo, Side, Square};
use crate::rules::notation::position_text::{read_board, read_side, read_turn, write_board};
use crate::rules::notation::{BadPosition, Notation};

const WRONG_FIELDS: BadPosition =
    BadPosition::Fields("the board, the side to move and the number of atoms placed (0 to 22)");
/// The one kind of piece in hand.
const ATOM: char = 'A';

impl Notation for Atoms {
    fn parse(&self, text: &str) -> Result<Atoms, BadPosition> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [board, turn, placed] = fields[..] else {
            return Err(WRONG_FIELDS);
        };
        let mut position = Atoms::new(self.variant);
        for (square, letters) in read_board(board, GEOMETRY)? {
            let side = read_side(letters).ok_or(BadPosition::Piece(square))?;
            position.atoms[side] |= bit(square);
        }
        position.turn = read_turn(turn)?;
        position.placed = match placed.parse() {
            Ok(placed @ 0..=ALL_PLACED) => placed,
            _ => return Err(WRONG_FIELDS),
        };
        check_counts(&position)?;
        Ok(position)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        if let Some(square) = text.strip_prefix('x') {
            return Square::parse(square).map(Move::Remove);
        }
        match text.split_once('-') {
            Some((from, to)) => Some(Move::Step(Square::parse(from)?, Square::parse(to)?)),
            None => Square::parse(text).map(Move::Drop),
        }
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        match legal {
            Move::Drop(to) => MoveInfo::drop(to.to_string(), ATOM, to),
            Move::Step(from, to) => {
                MoveInfo::on_board(format!("{from}-{to}"), Action::Step, from, vec![to])
            }
            Move::Remove(from) => {
                MoveInfo::on_board(format!("x{from}"), Action::Remove, from, vec![])
            }
        }
    }
}

fn check_counts(position: &Atoms) -> Result<(), BadPosition> {
    let white = position.atoms[Side::White].count_ones() as u8;
    let black = position.atoms[Side::Black].count_ones() as u8;
    if white.max(black) > ATOMS_A_SIDE {
        return Err(BadPosition::Impossible("a side has at most 11 atoms"));
    }
    // White places first, and nothing decays until all are placed.
    let white_lead = position.turn.pick(0, 1);
    let is_in_turn = white + black == position.placed && white == black + white_lead;
    if position.is_placing() && !is_in_turn {
        return Err(BadPosition::Impossible(
            "the atoms and the side to move do not fit the number placed",
        ));
    }
    Ok(())
}

impl fmt::Display for Atoms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, GEOMETRY, |square| match self.side_on(square) {
            Some(side) => side.letter().into(),
            None => String::new(),
        })?;
        write!(f, " {} {}", self.turn.letter(), self.placed)
    }
}
