//! Reads SAN in Latin letters, and in Thai ones: `ม-จ๗` is `Ne7`.

use super::pieces::Role;
use super::position::Makruk;
use crate::rules::games::royal::{Move, algebraic};
use crate::rules::illegal::Illegal;
use crate::rules::notation::Reading;
use crate::rules::notation::tokens::undecorated;

const FILES: &str = "กขคงจฉชญ";
const RANKS: &str = "๑๒๓๔๕๖๗๘";
/// Each name comes before the letter that it begins with. `ง` is a promoted pawn.
const PIECES: [(&str, char); 13] = [
    ("ขุน", 'K'),
    ("เม็ด", 'M'),
    ("โคน", 'S'),
    ("ม้า", 'N'),
    ("เรือ", 'R'),
    ("เบี้ย", 'P'),
    ("ม็", 'M'),
    ("ง", 'M'),
    ("ข", 'K'),
    ("ค", 'S'),
    ("ม", 'N'),
    ("ร", 'R'),
    ("บ", 'P'),
];

impl Reading for Makruk {
    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        let text = undecorated(typed);
        if !text.contains(|letter| FILES.contains(letter)) {
            return algebraic::read(self, &text, language);
        }
        // Three letters are both a piece and a file: `ขxค๔` is the king's capture or a pawn's.
        let readings = latin_spellings(&text).into_iter().filter_map(|spelling| {
            let patterns = algebraic::alphabet().patterns(&spelling, language);
            Some(algebraic::steps(self, patterns.first()?))
        });
        algebraic::read_as_any(self, readings)
    }

    fn languages_of(_: &[&str]) -> Vec<&'static str> {
        vec![algebraic::PYCHESS]
    }
}

/// With its first letter as a piece, and as a file.
fn latin_spellings(thai: &str) -> Vec<String> {
    let thai = match thai.split_once('=') {
        Some((step, _promotion)) => step,
        None => thai,
    };
    let as_piece = PIECES.into_iter().find_map(|(name, letter)| {
        Some(format!(
            "{letter}{}",
            latin_squares(thai.strip_prefix(name)?)
        ))
    });
    // A dash after the first letter shows that it is a piece.
    let may_be_file = thai.chars().nth(1) != Some('-');
    let as_file = may_be_file.then(|| latin_squares(thai));
    as_piece.into_iter().chain(as_file).collect()
}

fn latin_squares(thai: &str) -> String {
    let latin = |letter: char| {
        let mut pairs = FILES.chars().zip('a'..).chain(RANKS.chars().zip('1'..));
        pairs
            .find(|&(thai, _)| thai == letter)
            .map_or(letter, |(_, latin)| latin)
    };
    thai.chars().map(latin).collect()
}
