//! The markup of the locale files.
//!
//! A text may hold `<b>bold</b>` and `` `code` ``; code that starts with `/` is a command, and gets
//! the platform's own prefix. What people wrote never passes through that markup: it goes in as a
//! placeholder and comes out a span.

use crate::model::Platform;
use crate::view::text::{Span, Text};

/// The first of Unicode's private characters, which serve as placeholders.
const FIRST_PLACEHOLDER: u32 = 0xe000;

/// The texts that are kept out of the markup, each behind a character of its own.
#[derive(Default)]
pub struct Placeholders(Vec<Text>);

impl Placeholders {
    /// Keeps a text, and gives the placeholder that stands for it.
    pub fn insert(&mut self, text: Text) -> String {
        let code_point = FIRST_PLACEHOLDER + self.0.len() as u32;
        self.0.push(text);
        let placeholder = char::from_u32(code_point).expect("a text has only a few variables");
        placeholder.to_string()
    }

    fn get(&self, letter: char) -> Option<&Text> {
        let index = u32::from(letter).checked_sub(FIRST_PLACEHOLDER)?;
        self.0.get(index as usize)
    }
}

/// Turns markup into spans, and puts back what the placeholders stand for.
pub fn read(markup: &str, placeholders: &Placeholders, platform: Platform) -> Text {
    let mut spans = Vec::new();
    let mut is_code = false;
    for part in markup.split('`') {
        if is_code {
            spans.push(code(part, placeholders, platform));
        } else {
            push_prose(&mut spans, part, placeholders);
        }
        is_code = !is_code;
    }
    Text { spans }
}

fn code(markup: &str, placeholders: &Placeholders, platform: Platform) -> Span {
    let mut code = String::new();
    let mut rest = markup;
    if platform == Platform::Matrix
        && let Some(command) = markup.strip_prefix('/')
    {
        code.push('!');
        rest = command;
    }
    for letter in rest.chars() {
        match placeholders.get(letter) {
            Some(text) => code.push_str(&text.bare()),
            None => code.push(letter),
        }
    }
    Span::Code(code)
}

fn push_prose(spans: &mut Vec<Span>, markup: &str, placeholders: &Placeholders) {
    let mut rest = markup;
    while let Some(letter) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix("<b>") {
            spans.push(Span::BoldOn);
            rest = after;
        } else if let Some(after) = rest.strip_prefix("</b>") {
            spans.push(Span::BoldOff);
            rest = after;
        } else {
            match placeholders.get(letter) {
                Some(text) => spans.extend_from_slice(&text.spans),
                None => push_letter(spans, letter),
            }
            rest = &rest[letter.len_utf8()..];
        }
    }
}

fn push_letter(spans: &mut Vec<Span>, letter: char) {
    match spans.last_mut() {
        Some(Span::Plain(words)) => words.push(letter),
        _ => spans.push(Span::Plain(letter.into())),
    }
}
