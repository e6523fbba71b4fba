//! What comes of it if both sides go on capturing on one square, each with its cheapest piece.

use cozy_chess::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
use cozy_chess::{BitBoard, Board, Color, Move, Piece};

use super::cozy::{self, Cell};
use super::position::VALUES;

/// More than all else together, so that a king never takes what is guarded.
const KINGS_VALUE: i16 = 200;

/// What a move wins, in pawns. Pins, promotions and en passant are overlooked.
#[inline]
pub fn balance(board: &Board, legal: Move) -> i16 {
    let taken = board.piece_on(legal.to).map_or(0, value);
    let mover = board.piece_on(legal.from).map_or(0, value);
    let occupied = board.occupied() - legal.from.bitboard();
    taken - best_recapture(board, !board.side_to_move(), legal.to, mover, occupied)
}

/// What a side wins on a cell where a piece of this value stands. It need not capture at all.
fn best_recapture(board: &Board, side: Color, cell: Cell, prize: i16, occupied: BitBoard) -> i16 {
    let Some((piece, from)) = cheapest_attacker(board, side, cell, occupied) else {
        return 0;
    };
    let occupied = occupied - from.bitboard();
    (prize - best_recapture(board, !side, cell, value(piece), occupied)).max(0)
}

#[inline]
fn cheapest_attacker(
    board: &Board,
    side: Color,
    cell: Cell,
    occupied: BitBoard,
) -> Option<(Piece, Cell)> {
    let own = board.colors(side) & occupied;
    [Pawn, Knight, Bishop, Rook, Queen, King]
        .into_iter()
        .find_map(|piece| {
            let origins = match piece {
                Pawn => cozy_chess::get_pawn_attacks(cell, !side),
                _ => cozy::attacks(piece, cell, occupied),
            };
            let from = (origins & own & board.pieces(piece)).next_square()?;
            Some((piece, from))
        })
}

#[inline]
fn value(piece: Piece) -> i16 {
    match piece {
        King => KINGS_VALUE,
        _ => VALUES[piece as usize],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_counts_guards_and_the_pieces_behind_them() {
        for (position, notation, expected) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", 1),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", -4),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 1),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 1),
            ("4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1", "d1d5", -9),
        ] {
            let board = position.parse().unwrap();
            assert_eq!(
                balance(&board, notation.parse().unwrap()),
                expected,
                "{position}"
            );
        }
    }
}
