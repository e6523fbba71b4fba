//! Reads WXF, Chinese, ICCS and plain squares.

use super::pieces::Role;
use super::position::Xiangqi;
use super::wxf;
use crate::rules::board::Square;
use crate::rules::games::royal::algebraic::{self, PYCHESS};
use crate::rules::games::royal::{Board, Cell, Move, choose};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::tokens::undecorated;
use crate::rules::notation::{Notation, Reading};

/// The "language" of a record whose ranks run from 0 to 9.
pub const ICCS: &str = "iccs";
/// The "language" of a record whose ranks run from 1 to 10.
const PLAIN_SQUARES: &str = "plain";

impl Reading for Xiangqi {
    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        let text = undecorated(typed);
        if let Some(wishes) = wxf::steps(&self.board, &text) {
            return choose(self, &wishes?);
        }
        match (iccs_step(&text), language) {
            (Some(step), ICCS) => choose(self, &[step]),
            (None, _) | (_, PYCHESS | PLAIN_SQUARES) => algebraic::read(self, &text, language),
            (Some(step), _) => self.read_either_way(&text, step),
        }
    }

    fn languages_of(words: &[&str]) -> Vec<&'static str> {
        let has_rank_zero = |word: &&str| word.contains('0') && iccs_step(word).is_some();
        vec![
            if words.iter().any(|word| algebraic::is_short_algebraic(word)) {
                PYCHESS
            } else if words.iter().any(has_rank_zero) {
                ICCS
            } else if words.iter().any(|word| word.contains("10")) {
                PLAIN_SQUARES
            } else {
                "en"
            },
        ]
    }
}

impl Xiangqi {
    /// `h3e3` is one move on the bot's board and another in ICCS, so only one of them may make sense.
    fn read_either_way(&self, text: &str, in_iccs: Move<Role>) -> Result<Move<Role>, Illegal> {
        let on_board = algebraic::read(self, text, PLAIN_SQUARES);
        let Ok(in_iccs) = choose(self, &[in_iccs]) else {
            // With a rank 0 it can only have been ICCS.
            return if text.contains('0') {
                choose(self, &[in_iccs])
            } else {
                on_board
            };
        };
        match on_board {
            Ok(on_board) => self.only(&[on_board, in_iccs]),
            Err(Illegal::Unreadable { .. } | Illegal::Empty { .. } | Illegal::NotYours { .. }) => {
                Ok(in_iccs)
            }
            // The player's piece on that square may have been meant.
            Err(_) => Err(Fault::OnlyInIccs {
                moves: vec![self.describe(in_iccs).shown().to_owned()],
            }
            .into()),
        }
    }
}

/// The step that the text is in ICCS, such as `h2e2` or `H2-E2`.
fn iccs_step(text: &str) -> Option<Move<Role>> {
    let cell = |file: u8, rank: u8| -> Option<Cell> {
        let square = Square::new(file.checked_sub(b'a')?, rank.checked_sub(b'0')?);
        Board::<Role>::cell_at(square).ok()
    };
    match *algebraic::alphabet::<Role>().compact(text).as_bytes() {
        [from_file, from_rank, to_file, to_rank] => Some(Move::step(
            cell(from_file, from_rank)?,
            cell(to_file, to_rank)?,
        )),
        _ => None,
    }
}
