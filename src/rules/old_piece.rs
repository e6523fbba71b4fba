//! Pieces in the form that `view` asks for. This file goes once `view` reads the fields of
//! `board::Piece`.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::board::{self, Diagram, Role, Side, Square};

#[allow(dead_code)]
pub enum Piece {
    Atom {},
    Checkers(()),
    Shapes { rounds: u8, squares: u8 },
    Chessman { side: Side, role: Role },
    Draughtsman { is_king: bool },
}

static BY_SYMBOL: LazyLock<HashMap<String, Piece>> = LazyLock::new(|| {
    let mut pieces = HashMap::new();
    for rounds in 0..=3 {
        for squares in 0..=3 {
            let symbol = "●".repeat(rounds.into()) + "■".repeat(squares.into()).as_str();
            pieces.insert(symbol, Piece::Shapes { rounds, squares });
        }
    }
    for side in Side::BOTH {
        for &role in Role::VARIANTS {
            pieces.insert(role.figurine(side).into(), Piece::Chessman { side, role });
        }
    }
    pieces
});

impl Diagram {
    /// A piece that has the same symbol as the one on this square.
    pub fn piece_on(&self, square: Square) -> Option<&Piece> {
        BY_SYMBOL.get(&self.piece_at(square)?.symbol)
    }
}

impl board::Piece {
    pub fn side(&self) -> Side {
        self.side
    }
}
