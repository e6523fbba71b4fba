//! Free reading of a typed move into its parts. Each game decides what the parts mean.

use unicode_normalization::UnicodeNormalization;

use super::position::Position;
use super::{Illegal, Square};

const SEPARATORS: &str = "-‐‑‒–—―−>→➡=,;:./_";
const DECORATION: &str = "`'\"‘’“”„()[]!?。\u{fe0f}\u{200b}\u{200e}\u{200f}\u{feff}";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub squares: Vec<Square>,
    /// The `:2` after the first square.
    pub level: Option<u8>,
    /// `x` or "remove" before the first square.
    pub removal: bool,
    /// `*` between squares, or "deploy".
    pub star: bool,
    /// `+` between squares.
    pub plus: bool,
    /// A trailing `#`.
    pub hash: bool,
    pub out: bool,
    pub pass: bool,
}

impl Typed {
    /// Splits what was typed, and refuses what is not a move on this board in any game.
    pub fn on_board<P: Position>(position: &P, text: &str, size: u8) -> Result<Typed, Illegal> {
        let typed = Typed::split(text).ok_or_else(|| unreadable(position, text))?;
        match typed
            .squares
            .iter()
            .find(|square| !square.is_on_board(size))
        {
            Some(&square) => Err(Illegal::OffBoard {
                square,
                last: Square::new(size - 1, size - 1),
            }),
            None => Ok(typed),
        }
    }

    fn split(text: &str) -> Option<Typed> {
        let plain = plain_spelling(text);
        let mut rest = plain.as_str();
        let mut typed = Typed::default();
        let mut after_plus = false;
        while let Some(first) = rest.chars().next() {
            if let Some((square, after)) = leading_square(rest) {
                if typed.out {
                    return None;
                }
                typed.squares.push(square);
                typed.plus |= after_plus;
                rest = after;
            } else if let Some((level, after)) = leading_level(rest) {
                if typed.squares.len() != 1 || typed.level.replace(level).is_some() {
                    return None;
                }
                rest = after;
            } else if let Some(after) = typed.take_word(rest) {
                rest = after;
            } else {
                match first {
                    'x' => typed.removal |= typed.squares.is_empty(),
                    '*' => typed.star = true,
                    '+' => after_plus = true,
                    '#' => typed.hash = true,
                    _ if is_separator(first) => {}
                    _ => return None,
                }
                rest = &rest[first.len_utf8()..];
            }
        }
        typed.plus |= after_plus && typed.out;
        (typed.pass == typed.squares.is_empty()).then_some(typed)
    }

    fn take_word<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        const WORDS: [&str; 8] = [
            "to", "from", "drop", "place", "remove", "deploy", "out", "pass",
        ];
        let word = WORDS.into_iter().find(|word| text.starts_with(word))?;
        self.removal |= word == "remove";
        self.star |= word == "deploy";
        self.out |= word == "out";
        self.pass |= word == "pass";
        Some(&text[word.len()..])
    }
}

/// Reads a single square, however it was typed.
pub fn typed_square(text: &str) -> Option<Square> {
    match Typed::split(text)?.squares[..] {
        [square] => Some(square),
        _ => None,
    }
}

pub fn unreadable<P: Position>(position: &P, text: &str) -> Illegal {
    let moves = position.legal_moves();
    Illegal::Unreadable {
        typed: text.trim().chars().take(40).collect(),
        example: moves
            .get(moves.len() / 2)
            .map(|&legal| position.describe(legal).shown().to_owned())
            .unwrap_or_default(),
    }
}

/// The answer to a player who named one of their pieces and nothing more.
pub fn unfinished<P: Position>(position: &P, square: Square) -> Illegal {
    let described = position
        .legal_moves()
        .into_iter()
        .map(|legal| position.describe(legal));
    let moves: Vec<String> = described
        .filter(|info| info.from == Some(square))
        .map(|info| info.shown().to_owned())
        .collect();
    let square = position.diagram().name(square);
    if moves.is_empty() {
        Illegal::Immobile { square }
    } else {
        Illegal::Unfinished { square, moves }
    }
}

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(letter)
}

pub fn plain_spelling(text: &str) -> String {
    undecorated(&text.to_lowercase()).to_lowercase()
}

/// In the case that it was typed in.
pub fn undecorated(text: &str) -> String {
    let plain: String = text
        .nfkc()
        .filter(|c| !DECORATION.contains(*c))
        // Cyrillic keyboards have letters that look just like these.
        .map(|c| match c {
            'а' => 'a',
            'с' => 'c',
            'е' => 'e',
            'х' | '×' => 'x',
            other => other,
        })
        .collect();
    // Stars at the ends are bold or italics; a backslash only shields a star from Markdown.
    plain.replace('\\', "").trim().trim_matches('*').to_owned()
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let text = text.trim_start();
    let digits = text
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(text.len());
    Some((text[..digits].parse().ok()?, &text[digits..]))
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let letter = text
        .bytes()
        .next()
        .filter(|letter| letter.is_ascii_lowercase() && *letter != b'x')?;
    let (rank, rest) = leading_number(&text[1..])?;
    (1..100)
        .contains(&rank)
        .then(|| (Square::new(letter - b'a', rank - 1), rest))
}

fn leading_level(text: &str) -> Option<(u8, &str)> {
    leading_number(text.strip_prefix(':')?)
}
