//! FEN for positions, two squares for stored moves, and SAN for people.

use std::fmt;

use super::pieces::Role;
use super::position::Chaturanga;
use crate::rules::board::MoveInfo;
use crate::rules::games::royal::{Aside, Fen, Move, algebraic};
use crate::rules::illegal::Illegal;
use crate::rules::notation::tokens::undecorated;
use crate::rules::notation::{BadPosition, Notation, Reading};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

impl Chaturanga {
    pub fn new() -> Chaturanga {
        Chaturanga::from_fen(START).expect("the start is a position")
    }

    fn from_fen(text: &str) -> Result<Chaturanga, BadPosition> {
        let Fen { board, counts, .. } = Fen::read(text)?;
        Ok(Chaturanga {
            board,
            counts: Aside(counts),
        })
    }
}

impl fmt::Display for Chaturanga {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} - - {}", self.board, self.counts.0)
    }
}

impl Notation for Chaturanga {
    fn parse(&self, text: &str) -> Result<Chaturanga, BadPosition> {
        Chaturanga::from_fen(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move<Role>> {
        Move::parse_step(notation, Some('q'))
    }

    fn describe(&self, legal: Move<Role>) -> MoveInfo {
        algebraic::describe(self, legal)
    }
}

impl Reading for Chaturanga {
    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        algebraic::read(self, &undecorated(typed), language)
    }

    fn languages_of(_: &[&str]) -> Vec<&'static str> {
        vec![algebraic::PYCHESS]
    }
}
