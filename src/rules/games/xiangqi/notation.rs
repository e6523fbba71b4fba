//! FEN for positions, two squares for stored moves, and ICCS for files.

use std::fmt;

use super::pieces::Role;
use super::position::Xiangqi;
use crate::rules::board::{MoveInfo, Square};
use crate::rules::games::royal::{Aside, Fen, Move, palaces};
use crate::rules::notation::{BadPosition, Notation};

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

impl Xiangqi {
    pub fn new() -> Xiangqi {
        Xiangqi::from_fen(START).expect("the start is a position")
    }

    /// Some programs write `r` for Red.
    fn from_fen(text: &str) -> Result<Xiangqi, BadPosition> {
        let fields = text
            .split_whitespace()
            .map(|field| if field == "r" { "w" } else { field });
        let Fen { board, counts, .. } = Fen::read(&Vec::from_iter(fields).join(" "))?;
        palaces::require_generals_at_home(&board)?;
        Ok(Xiangqi {
            board,
            counts: Aside(counts),
        })
    }
}

impl fmt::Display for Xiangqi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} - - {}", self.board, self.counts.0)
    }
}

impl Notation for Xiangqi {
    fn parse(&self, text: &str) -> Result<Xiangqi, BadPosition> {
        Xiangqi::from_fen(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move<Role>> {
        Move::parse_step(notation, None)
    }

    fn describe(&self, legal: Move<Role>) -> MoveInfo {
        let Move::Step { from, to, .. } = legal else {
            unreachable!("xiangqi has only steps");
        };
        // Two bare squares are another move in ICCS.
        MoveInfo {
            is_notation_ambiguous: true,
            ..self.board.describe_step(from, to, None)
        }
    }

    /// Such as `H2-E2`, with ranks from 0.
    fn record(&self, legal: Move<Role>) -> String {
        let info = self.describe(legal);
        let name = |square: Square| {
            format!(
                "{}{}",
                square.file_letter().to_ascii_uppercase(),
                square.rank
            )
        };
        let squares = info.from().into_iter().chain(info.target());
        Vec::from_iter(squares.map(name)).join("-")
    }
}
