//! A game that is pasted into a command, and the options that stand before and after it.

use super::spec::CommandSpec;
use crate::text::spelling::QUOTATION_MARKS;
use crate::transcript;
/// What may stand between an option's name and its value.
pub const NAME_ENDS: [char; 3] = [':', '=', '：'];

pub struct Pasted<'a> {
    pub document: &'a str,
    /// All that is not the document.
    pub options: String,
}

/// Finds the document in the text of a command's options. `name` is that of its own option.
pub fn find<'a>(spec: &CommandSpec, name: &str, text: &'a str) -> Option<Pasted<'a>> {
    let label = format!("{name}:");
    let (before, rest) = text.split_at(start(text, &label)?);
    let rest = rest.strip_prefix(&label).unwrap_or(rest).trim();
    let (document, after) = split_quoted(rest).unwrap_or_else(|| rest.split_at(end(spec, rest)));
    Some(Pasted {
        document,
        options: format!("{before} {after}"),
    })
}

/// Each word with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    text.split_inclusive(char::is_whitespace)
        .filter_map(move |spaced| {
            let start = offset;
            offset += spaced.len();
            let word = spaced.trim_end();
            (!word.is_empty()).then_some((start, word))
        })
}

/// A document starts at its label, at a line break, or where a game does.
fn start(text: &str, label: &str) -> Option<usize> {
    let line_break = text.find('\n');
    let mut words = words(&text[..line_break.unwrap_or(text.len())]).peekable();
    while let Some((offset, word)) = words.next() {
        let next = words.peek().map_or("", |(_, next)| next);
        let unquoted = word.trim_start_matches(QUOTATION_MARKS);
        if word.starts_with(label) || transcript::may_begin_game(unquoted, next) {
            return Some(offset);
        }
    }
    line_break
}

fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let opened = text.strip_prefix(QUOTATION_MARKS)?;
    let (document, after) = opened.rsplit_once(QUOTATION_MARKS)?;
    // A quote that closes a tag's value does not close the document.
    (!after.contains([']', '\n'])).then_some((document, after))
}

/// A document ends before the options on its last line, past any tag, comment or code fence.
fn end(spec: &CommandSpec, text: &str) -> usize {
    let tail_start = text
        .rfind(['\n', ']', '}', ')', '`'])
        .map_or(0, |offset| offset + 1);
    let is_option = |word: &str| match word.split_once(NAME_ENDS) {
        _ if word.starts_with('@') => word.contains(char::is_alphanumeric),
        Some((name, _)) => spec
            .options
            .iter()
            .any(|option| option.name.eq_ignore_ascii_case(name)),
        None => false,
    };
    let mut options_start = None;
    for (offset, word) in words(&text[tail_start..]) {
        if is_option(word) {
            options_start.get_or_insert(tail_start + offset);
        } else if transcript::may_begin_game(word, "") {
            // What came before was a title, as in `Game: 1. e4`.
            options_start = None;
        }
    }
    options_start.unwrap_or(text.len())
}
