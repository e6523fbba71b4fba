//! Splits PGN-style text into tags, moves and results, past its comments, variations and move numbers.

use crate::model::{Refusal, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Tag(String, String),
    Move(String),
    /// `None` is `*`: not finished.
    Result(Option<Verdict>),
}

/// Straight and curly, as a word processor may have changed them.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// Of the token that came last, from 1.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            rest: text,
            line: 1,
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    /// Takes a bracket with all that it holds.
    fn take_bracket(&mut self, opener: char) -> Result<&'a str, Refusal> {
        let (mut depth, mut inner, mut escaped) = (0, None, false);
        let end = self.rest.find(|letter: char| {
            match (opener, inner, letter) {
                _ if std::mem::take(&mut escaped) => {}
                ('[', Some('"'), '\\') => escaped = true,
                ('[', None, '"') => inner = Some('"'),
                ('(', None, '{') => inner = Some('}'),
                (_, Some(closer), _) => inner = inner.filter(|_| letter != closer),
                ('(', _, '(') => depth += 1,
                ('(', _, ')') => depth -= 1,
                _ => return (opener, letter) == ('[', ']') || (opener, letter) == ('{', '}'),
            }
            opener == '(' && depth == 0
        });
        let end = end.ok_or(Refusal::ImportUnclosed {
            line: self.line,
            opener: opener.to_string(),
        })?;
        Ok(&self.take(end + 1)[1..end])
    }

    pub fn next(&mut self) -> Result<Option<Token>, Refusal> {
        loop {
            // Backticks are the code fence of a game that was pasted into chat.
            self.take_until(|letter| {
                !letter.is_whitespace() && !"`\u{feff}\u{200b}\u{1a}".contains(letter)
            });
            match self.rest.chars().next() {
                None => return Ok(None),
                Some('[') => return self.take_bracket('[').map(|inside| Some(tag(inside))),
                Some(opener @ ('{' | '(')) => drop(self.take_bracket(opener)?),
                Some(';' | '%') => drop(self.take_until(|letter| letter == '\n')),
                Some(_) => {
                    let word = self
                        .take_until(|letter| letter.is_whitespace() || "{([;`".contains(letter));
                    if let Some(token) = word_token(word) {
                        return Ok(Some(token));
                    }
                }
            }
        }
    }
}

fn tag(inside: &str) -> Token {
    let inside = inside.trim();
    let (name, value) = inside.split_at(
        inside
            .find(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .unwrap_or(inside.len()),
    );
    let value = value.trim();
    let value = value
        .strip_prefix(QUOTES)
        .map_or(value, |value| value.strip_suffix(QUOTES).unwrap_or(value));
    Token::Tag(
        name.to_lowercase(),
        value.replace("\\\"", "\"").replace("\\\\", "\\"),
    )
}

pub fn result(word: &str) -> Option<Option<Verdict>> {
    Some(
        match &*word.replace(['–', '—', '−'], "-").replace('½', "1/2") {
            "1-0" | "2-0" => Some(Verdict::White),
            "0-1" | "0-2" => Some(Verdict::Black),
            "1/2-1/2" | "1-1" => Some(Verdict::Draw),
            "*" => None,
            _ => return None,
        },
    )
}

/// `None` for a move number, or for a glyph such as `$1` or `+-`.
fn word_token(word: &str) -> Option<Token> {
    if let Some(verdict) = result(word) {
        return Some(Token::Result(verdict));
    }
    let after_number = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let word = if after_number.is_empty() || after_number.starts_with(['.', '…']) {
        after_number
    } else {
        word
    };
    let word = word
        .trim_start_matches(['.', '…'])
        .split('$')
        .next()
        .unwrap_or_default();
    (word.contains(char::is_alphanumeric) && word != "e.p.").then(|| Token::Move(word.to_owned()))
}
