//! Splits PGN-style text into tags, moves and results, past comments, variations and move numbers.

use crate::model::{Refusal, Verdict};
use crate::text::spelling::is_stray_mark;

/// Straight and curly, as a word processor may have changed them.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// What follows a move number.
const DOTS: [char; 2] = ['.', '…'];
/// Backticks are the code fence of a game that was pasted into chat.
const FENCE: char = '`';

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// The name is in lower case.
    Tag {
        name: String,
        value: String,
    },
    Move(String),
    Result(ResultMarker),
}

/// How a game ended, as the text has it: `1-0` reads as White's win whichever side moves first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResultMarker {
    /// `None` is `*`: not finished.
    pub verdict: Option<Verdict>,
}

impl ResultMarker {
    pub fn parse(word: &str) -> Option<ResultMarker> {
        let plain = word.replace(['–', '—', '−'], "-").replace('½', "1/2");
        let verdict = match plain.as_str() {
            "1-0" | "2-0" => Some(Verdict::White),
            "0-1" | "0-2" => Some(Verdict::Black),
            "1/2-1/2" | "1-1" => Some(Verdict::Draw),
            "*" => None,
            _ => return None,
        };
        Some(ResultMarker { verdict })
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            rest: text,
            line: 1,
        }
    }

    /// The line on which the latest token ended, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next(&mut self) -> Result<Option<Token>, Refusal> {
        loop {
            self.take_until(|letter| !is_filler(letter));
            match self.rest.chars().next() {
                None => return Ok(None),
                Some('[') => return Ok(Some(tag(self.take_bracket('[')?))),
                Some(opener @ ('{' | '(')) => {
                    self.take_bracket(opener)?;
                }
                Some(';' | '%') => {
                    self.take_until(|letter| letter == '\n');
                }
                Some(_) => {
                    if let Some(token) = move_or_result(self.take_until(ends_word)) {
                        return Ok(Some(token));
                    }
                }
            }
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    /// Takes the tag, comment or variation that starts here, and returns what is inside it.
    fn take_bracket(&mut self, opener: char) -> Result<&'a str, Refusal> {
        let end = match opener {
            '[' => end_of_tag(self.rest),
            '(' => end_of_variation(self.rest),
            _ => self.rest.find('}'),
        };
        let end = end.ok_or_else(|| Refusal::ImportUnclosed {
            line: self.line,
            opener: opener.to_string(),
        })?;
        Ok(&self.take(end + 1)[1..end])
    }
}

fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || letter == FENCE || is_stray_mark(letter)
}

fn ends_word(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '{' | '(' | '[' | ';' | FENCE)
}

/// The offset of the first `]` that is not in quotes.
fn end_of_tag(text: &str) -> Option<usize> {
    let mut in_quotes = false;
    let mut is_escaped = false;
    for (offset, letter) in text.char_indices() {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' if in_quotes => is_escaped = true,
            '"' => in_quotes = !in_quotes,
            ']' if !in_quotes => return Some(offset),
            _ => {}
        }
    }
    None
}

/// The offset of the `)` that closes the first `(`. Variations nest, and may hold comments.
fn end_of_variation(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut in_comment = false;
    for (offset, letter) in text.char_indices() {
        match letter {
            '}' => in_comment = false,
            _ if in_comment => {}
            '{' => in_comment = true,
            '(' => depth += 1,
            ')' if depth == 1 => return Some(offset),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn tag(inside: &str) -> Token {
    let inside = inside.trim();
    let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let (name, value) = inside.split_at(inside.find(ends_name).unwrap_or(inside.len()));
    let value = unquoted(value.trim());
    Token::Tag {
        name: name.to_lowercase(),
        value: value.replace("\\\"", "\"").replace("\\\\", "\\"),
    }
}

fn unquoted(value: &str) -> &str {
    match value.strip_prefix(QUOTES) {
        Some(opened) => opened.strip_suffix(QUOTES).unwrap_or(opened),
        None => value,
    }
}

/// `None` for a move number, or for a glyph such as `$1` or `+-`.
fn move_or_result(word: &str) -> Option<Token> {
    if let Some(marker) = ResultMarker::parse(word) {
        return Some(Token::Result(marker));
    }
    let word = without_move_number(word);
    let word = word.split_once('$').map_or(word, |(before, _)| before);
    let is_move = word.contains(char::is_alphanumeric) && word != "e.p.";
    is_move.then(|| Token::Move(word.to_owned()))
}

/// Digits are a move number only alone or before a dot, since a move of draughts starts with them.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_digits.is_empty() || after_digits.starts_with(DOTS) {
        after_digits.trim_start_matches(DOTS)
    } else {
        word
    }
}
