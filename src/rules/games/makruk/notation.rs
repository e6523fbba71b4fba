//! FEN for positions, two squares for stored moves, and SAN for showing them.
//!
//! During a count, FEN's fourth and fifth fields are its limit and its plies.

use std::fmt;

use super::counting::Count;
use super::pieces::Role;
use super::position::Makruk;
use crate::rules::board::MoveInfo;
use crate::rules::games::royal::{Aside, Fen, Move, algebraic};
use crate::rules::notation::{BadPosition, Notation};

const START: &str = "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w";

impl Makruk {
    pub fn new() -> Makruk {
        Makruk::from_fen(START).expect("the start is a position")
    }

    fn from_fen(text: &str) -> Result<Makruk, BadPosition> {
        let Fen {
            board,
            limit,
            counts,
        } = Fen::read(text)?;
        let count = limit.map(|limit| Count {
            limit,
            plies: counts.clock,
        });
        Ok(Makruk {
            board,
            counts: Aside(counts),
            countdown: Aside(count),
        })
    }
}

impl fmt::Display for Makruk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.counts.0;
        match self.countdown.0 {
            Some(Count { limit, plies }) => {
                write!(f, "{} - {limit} {plies} {}", self.board, counts.move_number)
            }
            None => write!(f, "{} - - {counts}", self.board),
        }
    }
}

impl Notation for Makruk {
    fn parse(&self, text: &str) -> Result<Makruk, BadPosition> {
        Makruk::from_fen(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move<Role>> {
        Move::parse_step(notation, Some('m'))
    }

    fn describe(&self, legal: Move<Role>) -> MoveInfo {
        algebraic::describe(self, legal)
    }
}
