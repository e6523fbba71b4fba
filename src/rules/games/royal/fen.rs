//! FEN as Fairy-Stockfish writes it: the ranks, the side to move, a dash, one field that only
//! makruk uses, and two counts.

use std::fmt;

use super::board::Board;
use super::cells::Cell;
use super::roles::{Man, Roles};
use crate::rules::board::{BySide, Side};
use crate::rules::notation::BadPosition;
use crate::rules::notation::position_text::{read_board, read_turn, write_board};

const WRONG_FIELDS: BadPosition =
    BadPosition::Fields("FEN: the board, the side to move, two dashes and the two move counts");
/// Leaves room in 16 bits for the longest game.
const HIGHEST_COUNT: u16 = 60_000;

/// The last two fields.
#[derive(Clone, Copy)]
pub struct MoveCounts {
    /// The plies since the last move that made progress.
    pub clock: u16,
    pub move_number: u16,
}

impl MoveCounts {
    #[inline]
    pub fn after_move_by(self, side: Side, makes_progress: bool) -> MoveCounts {
        MoveCounts {
            clock: if makes_progress { 0 } else { self.clock + 1 },
            move_number: self.move_number + side.pick(0, 1),
        }
    }
}

impl fmt::Display for MoveCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.clock, self.move_number)
    }
}

pub struct Fen<R> {
    pub board: Board<R>,
    /// The fourth field, unless it is a dash.
    pub limit: Option<u16>,
    pub counts: MoveCounts,
}

impl<R: Roles> Fen<R> {
    /// Reads a position with both kings. The fields after the side to move may be left out.
    pub fn read(text: &str) -> Result<Fen<R>, BadPosition> {
        let fen = Fen::read_with_any_kings(text)?;
        if Side::BOTH
            .iter()
            .any(|&side| fen.board.king(side).is_none())
        {
            return Err(BadPosition::Impossible("a side has no king"));
        }
        Ok(fen)
    }

    pub fn read_with_any_kings(text: &str) -> Result<Fen<R>, BadPosition> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let ([ranks, turn, ..], ..=6) = (&fields[..], fields.len()) else {
            return Err(WRONG_FIELDS);
        };
        let board = read_men(ranks, read_turn(turn)?)?;
        if board.is_in_check(!board.turn) {
            return Err(BadPosition::Impossible(
                "the side that has just moved is in check",
            ));
        }
        let count = |index: usize| match fields.get(index) {
            None | Some(&"-") => Ok(None),
            Some(digits) => match digits.parse::<u16>() {
                Ok(count) => Ok(Some(count.min(HIGHEST_COUNT))),
                Err(_) => Err(WRONG_FIELDS),
            },
        };
        let counts = MoveCounts {
            clock: count(4)?.unwrap_or(0),
            move_number: count(5)?.unwrap_or(1),
        };
        Ok(Fen {
            board,
            limit: count(3)?,
            counts,
        })
    }
}

fn read_men<R: Roles>(ranks: &str, turn: Side) -> Result<Board<R>, BadPosition> {
    let mut board = Board::empty(turn);
    let mut kings = BySide([0, 0]);
    for (square, letters) in read_board(ranks, R::GEOMETRY)? {
        let man = read_man(letters).ok_or(BadPosition::Piece(square))?;
        kings[man.side] += u8::from(man.role == R::KING);
        board.put(Cell::of(square), man);
    }
    if kings.0.iter().any(|&count| count > 1) {
        return Err(BadPosition::Impossible("a side has two kings"));
    }
    Ok(board)
}

/// Some programs write the letters of moves, such as `H` for xiangqi's horse.
fn read_man<R: Roles>(letters: &str) -> Option<Man<R>> {
    let mut men = Side::BOTH
        .into_iter()
        .flat_map(|side| R::all().map(move |role| Man { side, role }));
    men.find(|man| man.code() == letters || man.in_own_case(man.role.letters()) == letters)
}

impl<R: Roles> Board<R> {
    /// FEN's first field.
    pub fn ranks(&self) -> impl fmt::Display {
        let code_on = |square| {
            self.man_on(Cell::of(square))
                .map(Man::code)
                .unwrap_or_default()
        };
        fmt::from_fn(move |f| write_board(f, R::GEOMETRY, code_on))
    }
}

/// FEN's first two fields.
impl<R: Roles> fmt::Display for Board<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ranks(), self.turn.letter())
    }
}
