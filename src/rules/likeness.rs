//! What a position has in common with itself turned, mirrored or with the colours swapped.

use std::fmt::Write;

use super::{Diagram, Game, Kind, Piece, Side, Square};
use crate::text::spelling::digest;

/// What is stored of the position after so many plies, to know it again in any game of its kind.
pub fn position_key(kind: Kind, board: &dyn Game, plies: usize) -> i64 {
    digest(&format!("{} {}", kind.id(), board.likeness(plies)))
}

/// The same text for all such positions. It is stored, as a digest, so it must never change.
///
/// It errs towards likeness: it turns the board in all eight ways whatever the game, and looks only at the pieces.
pub fn likeness(diagram: &Diagram, mover: Side) -> String {
    let names: Vec<String> = diagram
        .pieces
        .iter()
        .map(|(_, piece)| name(piece, mover))
        .collect();
    let seen = |way: u8| {
        let squares = diagram
            .pieces
            .iter()
            .map(|&(square, _)| turned(square, diagram.size, way));
        let mut pieces: Vec<(Square, &String)> = squares.zip(&names).collect();
        pieces.sort_unstable();
        pieces
    };
    (0..8)
        .map(seen)
        .min()
        .into_iter()
        .flatten()
        .fold(String::new(), |mut text, (square, name)| {
            write!(text, "{square}{name} ").ok();
            text
        })
}

fn turned(square: Square, size: u8, way: u8) -> Square {
    let flipped = |line: u8, bit: u8| {
        if way & bit == 0 {
            line
        } else {
            size - 1 - line
        }
    };
    let (file, rank) = (flipped(square.file, 1), flipped(square.rank, 2));
    if way & 4 == 0 {
        Square::new(file, rank)
    } else {
        Square::new(rank, file)
    }
}

fn name(piece: &Piece, mover: Side) -> String {
    let owner = |side: Side| if side == mover { '+' } else { '-' };
    match *piece {
        Piece::Atom { side, valence } => format!("{}{valence}", owner(side)),
        Piece::Checkers(ref stack) => stack.iter().copied().map(owner).collect(),
        Piece::Shapes {
            side,
            rounds,
            squares,
        } => format!("{}{rounds}{squares}", owner(side)),
        Piece::Chessman { side, role } => format!("{}{}", owner(side), role.letter()),
        Piece::Draughtsman { side, is_king } => format!("{}{}", owner(side), u8::from(is_king)),
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Kind;

    fn likeness(fen: &str) -> String {
        Kind::called("chess")[0]
            .start()
            .set_up(fen)
            .unwrap()
            .likeness(0)
    }

    #[test]
    fn a_position_is_like_its_mirror_images_and_no_other() {
        let position = likeness("8/8/4k3/8/8/8/1P6/K7 w - - 0 1");
        assert_eq!(position, "a1+K b2+P e6-K ");
        assert_eq!(position, likeness("8/8/3k4/8/8/8/6P1/7K w - - 9 30"));
        assert_eq!(position, likeness("k7/1p6/8/8/8/4K3/8/8 b - - 0 1"));
        assert_ne!(position, likeness("8/8/4k3/8/8/8/1P6/K7 b - - 0 1"));
        assert_ne!(position, likeness("8/8/4k3/8/8/1P6/8/K7 w - - 0 1"));
    }
}
