//! Comparing words as people type them.

use unicode_normalization::UnicodeNormalization;

/// Keeps what tells words apart: no case, width, accents, spaces or punctuation.
pub fn fold(word: &str) -> String {
    word.nfkd()
        .flat_map(char::to_lowercase)
        .map(|c| match c {
            '×' => 'x',
            'ł' => 'l',
            other => other,
        })
        .filter(|c| c.is_alphanumeric())
        .collect()
}

/// The known word that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&clip(typed, 40));
    let allowed = if typed.len() <= 4 { 1 } else { 2 };
    known
        .into_iter()
        .map(|word| (strsim::damerau_levenshtein(&typed, &fold(word)), word))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// At most `limit` characters, ending in an ellipsis if some were cut.
pub fn clip(text: &str, limit: usize) -> String {
    match text.chars().nth(limit) {
        None => text.to_owned(),
        Some(_) => text
            .chars()
            .take(limit.saturating_sub(1))
            .chain(['…'])
            .collect(),
    }
}

/// Without the invisible marks that would reorder the text around it.
pub fn without_direction_marks(text: &str) -> String {
    let is_mark = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_mark, "")
}

/// A number for a text (FNV-1a). It is stored, so it must never change.
pub fn digest(text: &str) -> i64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }) as i64
}

/// Text without control characters, changes of writing direction or runs of spaces.
pub fn one_line(text: &str) -> String {
    let plain = without_direction_marks(text).replace(char::is_control, " ");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Someone's own words, fit to be shown back to them.
pub fn quoted(typed: &str) -> String {
    one_line(&clip(typed.trim(), 40))
}
