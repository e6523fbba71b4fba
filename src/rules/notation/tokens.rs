//! The tokenizer of typed moves, which every game's reader starts from.

use unicode_normalization::UnicodeNormalization;

use crate::text::spelling::split_digits;

const SEPARATORS: &str = "-‐‑‒–—―−>→➡=,;:./_";
/// Quotes, brackets, annotations and invisible characters.
const DECORATION: &str = "`'\"‘’“”„()[]!?。\u{fe0f}\u{200b}\u{200e}\u{200f}\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveToken<'a> {
    /// One of the words that the reader asked for.
    Word(&'a str),
    /// From `a` to `z`, except `x`.
    Letter(char),
    /// A run of digits.
    Number(&'a str),
    /// A dash, an arrow or a punctuation mark.
    Separator(char),
    /// `x`
    Takes,
    /// `+`
    Plus,
    /// `#`
    Hash,
    /// Any other character, such as a star or a figurine.
    Other(char),
}

/// Splits lower-case text, and leaves out its spaces. The `words` are found even with nothing
/// between them and a square.
pub fn tokenize<'a>(mut text: &'a str, words: &[&str]) -> Vec<MoveToken<'a>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = if let Some(word) = words.iter().find(|&word| text.starts_with(word)) {
            tokens.push(MoveToken::Word(&text[..word.len()]));
            word.len()
        } else if first.is_ascii_digit() {
            let (digits, _) = split_digits(text);
            tokens.push(MoveToken::Number(digits));
            digits.len()
        } else {
            tokens.extend(token_of(first));
            first.len_utf8()
        };
        text = &text[length..];
    }
    tokens
}

fn token_of(character: char) -> Option<MoveToken<'static>> {
    Some(match character {
        'x' => MoveToken::Takes,
        '+' => MoveToken::Plus,
        '#' => MoveToken::Hash,
        'a'..='z' => MoveToken::Letter(character),
        _ if character.is_whitespace() => return None,
        _ if SEPARATORS.contains(character) => MoveToken::Separator(character),
        _ => MoveToken::Other(character),
    })
}

/// The text in lower case, without decoration.
pub fn plain_spelling(text: &str) -> String {
    // Folding the width can bring out new capitals.
    undecorated(&text.to_lowercase()).to_lowercase()
}

/// The text without decoration, Markdown or look-alike characters, in the case that it was typed
/// in.
pub fn undecorated(text: &str) -> String {
    // A backslash only shields a star from Markdown.
    let is_kept = |character: &char| !DECORATION.contains(*character) && *character != '\\';
    let plain: String = text.nfkc().filter(is_kept).map(latin_look_alike).collect();
    // A question mark before a square is what is left of a piece that could not be saved.
    if text.starts_with('?') {
        return format!("?{plain}");
    }
    // Stars at the ends are bold or italics.
    plain.trim().trim_matches('*').to_owned()
}

/// Cyrillic keyboards have letters that look just like those of moves.
fn latin_look_alike(character: char) -> char {
    match character {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' | '×' => 'x',
        other => other,
    }
}
