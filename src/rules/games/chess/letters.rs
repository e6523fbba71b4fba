//! The letters and names of the pieces, in English and in other languages.

use strum::VariantArray;

use super::position::GEOMETRY;
use crate::rules::board::{Role, Side};
use crate::rules::notation::algebraic::Alphabet;

pub const ALPHABET: Alphabet<Role> = Alphabet {
    geometry: GEOMETRY,
    pawn: Role::Pawn,
    names: &[
        ("pawn", '♙'),
        ("knight", '♘'),
        ("bishop", '♗'),
        ("rook", '♖'),
        ("queen", '♕'),
        ("king", '♔'),
        // The Russian king has two letters.
        ("кр", '♔'),
    ],
    role_of,
};

pub const ENGLISH: &str = "en";

/// Each language's knight, bishop, rook, queen and king. The Scandinavian languages have German's,
/// Italian has Spanish's, and Slovak has Czech's.
const LETTERS: [(&str, &str); 10] = [
    (ENGLISH, "nbrqk"),
    ("de", "sltdk"),
    ("pl", "sgwhk"),
    ("es", "catdr"),
    ("fr", "cftdr"),
    ("pt", "cbtdr"),
    ("nl", "pltdk"),
    ("cs", "jsvdk"),
    ("hu", "hfbvk"),
    ("ru", "кслф"),
];

pub fn languages() -> impl Iterator<Item = &'static str> {
    LETTERS.into_iter().map(|(language, _)| language)
}

/// English letters and figurines count in every language, where its own letters allow.
pub fn role_of(character: char, language: &str) -> Option<Role> {
    let stands_for = |role: &Role| {
        let figurines = Side::BOTH.map(|side| role.figurine(side));
        role.letter() == character.to_ascii_uppercase() || figurines.contains(&character)
    };
    own_role_of(character, language).or_else(|| Role::VARIANTS.iter().copied().find(stands_for))
}

fn own_role_of(character: char, language: &str) -> Option<Role> {
    let (_, letters) = LETTERS.iter().find(|(known, _)| *known == language)?;
    let small = character.to_lowercase().next()?;
    let pieces = Role::VARIANTS.iter().filter(|&&role| role != Role::Pawn);
    let (_, role) = letters
        .chars()
        .zip(pieces)
        .find(|(letter, _)| *letter == small)?;
    Some(*role)
}

/// The capital that starts a piece's move, as in `Nf3`. In `D4` or `EXD5` it is a file.
fn piece_initial(text: &str) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.next()?;
    (first.is_uppercase() && characters.any(char::is_lowercase)).then_some(first)
}

/// Whether a move may name a piece by a letter that this language does not have.
pub fn has_foreign_letter(text: &str, language: &str) -> bool {
    let is_foreign = |letter: char| letter.is_alphabetic() && role_of(letter, language).is_none();
    let is_file = |letter: char| ('a'..='h').contains(&letter);
    let compact = ALPHABET.compact(text);
    let may_be_piece = |letter| !is_file(letter) || piece_initial(text).is_some();
    let starts_with_one = compact.starts_with(|first| is_foreign(first) && may_be_piece(first));
    let promotes_to_one = compact.ends_with(is_foreign);
    starts_with_one || promotes_to_one
}

/// The letter in `Sf3`, in `e8=D` or by itself, but not in "Draw".
fn piece_letter(word: &str) -> Option<char> {
    let Some((_, after_rank)) = word.rsplit_once(|letter: char| letter.is_ascii_digit()) else {
        return word
            .parse()
            .ok()
            .filter(|letter: &char| letter.is_uppercase());
    };
    let promotion = after_rank.chars().find(|letter| letter.is_uppercase());
    promotion.or(piece_initial(word))
}

/// The languages that have the most of a record's piece letters. English stands alone if it is one
/// of them, so that a wrong move of a rook is not taken for a French king's.
pub fn languages_of(words: &[&str]) -> Vec<&'static str> {
    let letters: Vec<char> = words.iter().copied().filter_map(piece_letter).collect();
    let count_known = |language: &str| {
        let is_known = |letter: &&char| own_role_of(**letter, language).is_some();
        letters.iter().filter(is_known).count()
    };
    let most = languages().map(count_known).max();
    if Some(count_known(ENGLISH)) == most {
        return vec![ENGLISH];
    }
    languages()
        .filter(|language| Some(count_known(language)) == most)
        .collect()
}
