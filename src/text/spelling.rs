//! Words as people type them: comparing them, and making them fit to be shown.

use unicode_normalization::UnicodeNormalization;

/// In characters: as much of what someone typed as is compared or shown back.
pub const LONGEST_QUOTE: usize = 40;
/// Straight and curly, as a word processor may have changed them.
pub const QUOTATION_MARKS: [char; 4] = ['"', '“', '”', '„'];
/// In bytes. A word this short may have one slip, and a longer one two.
const SHORT_WORD: usize = 4;

/// Keeps what tells words apart: no case, width, accents, spaces or punctuation.
pub fn fold(word: &str) -> String {
    word.nfkd()
        .flat_map(char::to_lowercase)
        .map(|letter| match letter {
            '×' => 'x',
            'ł' => 'l',
            other => other,
        })
        .filter(|letter| letter.is_alphanumeric())
        .collect()
}

/// The known word that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&clip(typed, LONGEST_QUOTE));
    let most_slips = if typed.len() <= SHORT_WORD { 1 } else { 2 };
    let slips = |word: &str| strsim::damerau_levenshtein(&typed, &fold(word));
    let closest = known.into_iter().min_by_key(|word| slips(word))?;
    (slips(closest) <= most_slips).then_some(closest)
}

/// At most `limit` characters, ending in an ellipsis if some were cut.
pub fn clip(text: &str, limit: usize) -> String {
    let fits = text.chars().nth(limit).is_none();
    if fits {
        return text.to_owned();
    }
    let kept = text.chars().take(limit.saturating_sub(1));
    kept.chain(['…']).collect()
}

/// Text without the invisible marks that would reorder what is around it.
pub fn without_direction_marks(text: &str) -> String {
    text.replace(is_direction_mark, "")
}

fn is_direction_mark(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// Whether editors leave this character about unseen: a byte order mark, a zero-width space or
/// DOS's end of file.
pub fn is_stray_mark(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Text without control characters, changes of writing direction or runs of spaces.
pub fn one_line(text: &str) -> String {
    let plain = without_direction_marks(text).replace(char::is_control, " ");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The digits that the text starts with, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    text.split_at(text.len() - rest.len())
}

/// One to nine.
pub const KANJI_DIGITS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// `7` for `七`. Any other character is left as it is.
pub fn western_digit(character: char) -> char {
    let mut pairs = KANJI_DIGITS.into_iter().zip('1'..);
    pairs
        .find(|&(kanji, _)| kanji == character)
        .map_or(character, |(_, digit)| digit)
}

pub fn is_figurine(letter: char) -> bool {
    ('♔'..='♟').contains(&letter)
}

/// Text without the emoji that people add at its end.
pub fn without_emoji(text: &str) -> &str {
    let is_emoji =
        |letter: char| !letter.is_ascii() && !letter.is_alphanumeric() && !is_figurine(letter);
    match text.trim_end_matches(|letter: char| is_emoji(letter) || letter.is_whitespace()) {
        "" => text,
        words => words,
    }
}

/// Someone's own words, fit to be shown back to them.
pub fn quoted(typed: &str) -> String {
    one_line(&clip(typed.trim(), LONGEST_QUOTE))
}

/// A number for a text (FNV-1a). It is stored, so it must never change.
pub fn digest(text: &str) -> i64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash as i64
}
