//! What print puts around a move: its number before it, and glyphs such as `!?` or `±` after it.

use crate::text::spelling::{is_figurine, split_digits};

/// What may follow a move number.
pub const MOVE_NUMBER_ENDS: [char; 3] = ['.', '…', ')'];

/// "Better is", "worse is", "with the idea" and "aimed against". Any other sign before a square may
/// be a piece in some font.
const LEADING_GLYPHS: [char; 8] = ['⌓', '⌒', '≥', '≤', 'Δ', '∆', '∇', '▽'];

/// The move in `12. Nf3`, `12...e5`, `12) Nf3` or `12 Nf3`, if the text has such a form.
pub fn after_move_number(text: &str) -> Option<&str> {
    let (_, after_digits) = split_digits(text.trim());
    let is_in_number = |letter: char| MOVE_NUMBER_ENDS.contains(&letter) || letter.is_whitespace();
    let rest = after_digits.trim_start_matches(is_in_number);

    let is_dotted = after_digits.trim_start().starts_with(MOVE_NUMBER_ENDS);
    // In janggi, `79 졸78` starts with a square.
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    let stands_apart = after_digits.starts_with(char::is_whitespace) && rest.starts_with(has_case);
    // In draughts, `32.28` is two squares.
    let is_only_squares = rest.chars().all(|c| c.is_ascii_digit() || c == '.');
    ((is_dotted || stands_apart) && !is_only_squares).then_some(rest)
}

/// The text without the glyphs that judge a move. Text that has nothing else is left as it is.
/// A `kept` sign that touches the move, or stands alone after it, is part of it.
pub fn without_glyphs<'t>(text: &'t str, kept: &[char]) -> &'t str {
    let before_code = text.split_once('$').map_or(text, |(before, _)| before);
    let unled = before_code.trim_start_matches(LEADING_GLYPHS);
    let glyphs = &unled[unled.trim_end_matches(is_glyph).len()..];
    let glyphs = match glyphs.trim().strip_prefix(kept) {
        Some("") => "",
        _ => glyphs.strip_prefix(kept).unwrap_or(glyphs),
    };
    let bare = &unled[..unled.len() - glyphs.len()];
    if bare.is_empty() { text } else { bare }
}

/// `#` is none, since in Gounki it can stand for leaving the board. Nor is a letter that could not
/// be decoded, which may have named a piece.
fn is_glyph(letter: char) -> bool {
    let has_meaning = matches!(letter, '#' | char::REPLACEMENT_CHARACTER);
    let is_symbol = !letter.is_alphanumeric() || letter == 'Δ';
    is_symbol && !is_figurine(letter) && !has_meaning
}
