//! Splits PGN-style text into tags, words and results, past comments, variations and glyphs.
//!
//! No character is looked at more than a few times, so the time taken grows as the text does.

use super::results::RecordedResult;
use super::tags;
use super::words::{is_link, is_null_move, resembles_position};
use crate::text::spelling::is_stray_mark;

/// Of a game that was pasted into chat.
const FENCE: &str = "```";
/// What stands for bytes that did not fit the encoding.
const UNDECODED: char = char::REPLACEMENT_CHARACTER;
/// A bracket that is still open here was never closed, and must not swallow the next game.
const NEXT_GAME: &str = "\n[Event ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// The value is as it is written, with its quotes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A position that stands alone, without a tag.
    Position(&'a str),
    MoveNumber(MoveNumber),
    /// A move, a part of one, or prose.
    Word(&'a str),
    /// `None` is `*`: not finished.
    Result(Option<RecordedResult>),
    Fence,
    /// A bracket that is never closed.
    Unclosed(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveNumber {
    /// `12.`
    First(u32),
    /// `12...`, before the second player's move.
    Second,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// Whether the rest begins a word, and does not follow a move number or a bracket.
    is_after_space: bool,
    /// Text from a one-line field cannot have comments that run to the end of a line.
    is_one_line: bool,
}

impl<'a> Iterator for Tokens<'a> {
    /// A token and its line, counted from 1.
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            let line = self.line;
            let first = self.rest.chars().next()?;
            let token = self.take_token(first);
            self.is_after_space = is_filler(first);
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            rest: text,
            line: 1,
            is_after_space: true,
            is_one_line: !text.trim().contains('\n'),
        }
    }

    /// Takes at least the `first` character. `None` if what it took says nothing.
    fn take_token(&mut self, first: char) -> Option<Token<'a>> {
        match first {
            '`' if self.rest.starts_with(FENCE) => {
                self.take(FENCE.len());
                return Some(Token::Fence);
            }
            '[' => return self.take_tag().or_else(|| self.skip_brackets('[', ']')),
            '{' => return self.skip_comment(),
            ';' | '%' => self.take_until(|letter| letter == '\n'),
            _ if is_filler(first) => self.take(first.len_utf8()),
            _ if let Some(position) = self.take_position() => return Some(position),
            '(' => return self.skip_brackets('(', ')'),
            _ => {
                return self
                    .take_result()
                    .or_else(|| self.take_move_number())
                    .or_else(|| self.take_word());
            }
        };
        None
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

    /// Takes all that stands before `rest`, which is an end of the text.
    fn skip_to(&mut self, rest: &str) {
        self.take(self.rest.len() - rest.len());
    }

    fn take_tag(&mut self) -> Option<Token<'a>> {
        let (name, value, rest) = tags::split_tag(self.rest)?;
        self.skip_to(rest);
        Some(Token::Tag { name, value })
    }

    fn skip_comment(&mut self) -> Option<Token<'a>> {
        for (offset, sign) in self.rest.match_indices(['}', '\n']) {
            if sign == "}" {
                self.take(offset + 1);
                return None;
            }
            if self.rest[offset..].starts_with(NEXT_GAME) {
                return self.give_up_at(offset, '{');
            }
        }
        self.give_up_at(self.rest.len(), '{')
    }

    /// Skips a variation. Variations nest, and brackets in their comments do not count.
    fn skip_brackets(&mut self, opener: char, closer: char) -> Option<Token<'a>> {
        let mut depth = 0;
        let mut comment_end = None;
        for (offset, letter) in self.rest.char_indices() {
            if letter == '\n' && self.rest[offset..].starts_with(NEXT_GAME) {
                return self.give_up_at(offset, opener);
            }
            match letter {
                _ if comment_end == Some(letter) => comment_end = None,
                _ if comment_end.is_some() => {}
                '{' => comment_end = Some('}'),
                ';' if !self.is_one_line => comment_end = Some('\n'),
                _ if letter == opener => depth += 1,
                _ if letter == closer => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                self.take(offset + 1);
                return None;
            }
        }
        self.give_up_at(self.rest.len(), opener)
    }

    fn give_up_at(&mut self, offset: usize, opener: char) -> Option<Token<'a>> {
        self.take(offset);
        Some(Token::Unclosed(opener))
    }

    /// A position runs to the end of its line, or to a move number or a result.
    fn take_position(&mut self) -> Option<Token<'a>> {
        let ends_field = |letter: char| letter.is_whitespace() || letter == '`';
        if !self.is_after_space || !resembles_position(self.rest.split(ends_field).next()?) {
            return None;
        }
        let start = self.rest;
        self.take_until(ends_field);
        loop {
            let field = self.rest.trim_start_matches([' ', '\t']);
            let length = field.find(ends_field).unwrap_or(field.len());
            if length == 0 || field[..length].contains(['.', '*', '{', '[']) {
                break;
            }
            self.skip_to(&field[length..]);
        }
        Some(Token::Position(&start[..start.len() - self.rest.len()]))
    }

    fn take_result(&mut self) -> Option<Token<'a>> {
        if let Some(rest) = self.rest.strip_prefix('*') {
            // Before a square, a star is Gounki's sign for a deployment. Before a word, it is bold.
            let next = rest.trim_start().as_bytes();
            let is_sign =
                matches!(next, [b'a'..=b'h', b'1'..=b'8', ..]) || next.starts_with(b"out");
            if is_sign || rest.starts_with(|next| !ends_word(next)) {
                return None;
            }
            self.skip_to(rest);
            return Some(Token::Result(None));
        }
        let (result, rest) = RecordedResult::split_score(self.rest)?;
        self.skip_to(rest);
        Some(Token::Result(Some(result)))
    }

    /// Digits are a move number only before a dot, since a move of draughts starts with them.
    fn take_move_number(&mut self) -> Option<Token<'a>> {
        let after_digits = self
            .rest
            .trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        let rest = after_digits.trim_start_matches(['.', '…', ')']);
        let number = match &after_digits[..after_digits.len() - rest.len()] {
            "" => return None,
            "." | ")" | ".)" if let Ok(number) = digits.parse() => MoveNumber::First(number),
            _ => MoveNumber::Second,
        };
        self.skip_to(rest);
        Some(Token::MoveNumber(number))
    }

    fn take_word(&mut self) -> Option<Token<'a>> {
        let start = self.rest;
        // What was not decoded before a square may have been a piece's letter, which must not go
        // missing unnoticed. Anywhere else it was a space or a sign.
        self.take_until(|letter| letter != UNDECODED);
        let is_after_undecoded = self.rest.len() < start.len();
        if is_after_undecoded
            && !self
                .rest
                .starts_with(|next: char| next.is_ascii_lowercase())
        {
            return None;
        }
        self.take_until(|letter| ends_word(letter) || letter == UNDECODED);
        // A promotion, as in `e8(Q)`.
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest.as_bytes() {
            self.take("(Q)".len());
        }
        let word = &start[..start.len() - self.rest.len()];
        if let Some(rest) = self.rest.strip_prefix(UNDECODED) {
            self.skip_to(rest);
        }
        let word = word.split_once('$').map_or(word, |(before, _)| before);
        says_something(word).then_some(Token::Word(word))
    }
}

/// A closing bracket comes here only if nothing opened it.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '`' | ')' | '}' | ']') || is_stray_mark(letter)
}

fn ends_word(letter: char) -> bool {
    is_filler(letter) || matches!(letter, '{' | '(' | '[' | ';')
}

/// Glyphs such as `+-` and `!?` say nothing about the moves, and nor do these notes.
fn says_something(word: &str) -> bool {
    const NOTES: [&str; 7] = ["e.p.", "e.p", "ep", "TN", "Δ", "ch", "mate"];
    let is_figurine = |letter| ('♔'..='♟').contains(&letter);
    let has_letters = word.contains(char::is_alphanumeric) || word.contains(is_figurine);
    is_link(word) || is_null_move(word) || (has_letters && !NOTES.contains(&word))
}
