//! Reads WXF, Chinese, ICCS and plain squares.

use super::pieces::Role;
use super::position::Xiangqi;
use super::wxf;
use crate::rules::board::Square;
use crate::rules::games::royal::algebraic::{self, PYCHESS};
use crate::rules::games::royal::{Board, Cell, Move, choose};
use crate::rules::illegal::Illegal;
use crate::rules::notation::Reading;
use crate::rules::notation::tokens::undecorated;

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
            // `h3e3` is one move on the bot's board and another in ICCS, so only one may be legal.
            (Some(step), _) => {
                let patterns = algebraic::alphabet().patterns(&text, language);
                let has_lone_capital =
                    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
                let plain = patterns
                    .iter()
                    .filter(|pattern| pattern.role.is_none() || has_lone_capital);
                let readings = plain.map(|pattern| algebraic::steps(self, pattern));
                algebraic::read_as_any(self, readings.chain([Ok(vec![step])]))
            }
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
