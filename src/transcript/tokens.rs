//! Splits PGN-style text into tags, words and results, past comments, variations and glyphs.
//!
//! No character is looked at more than a few times, so the time taken grows as the text does.

use super::results::RecordedResult;
use super::tags;
use super::words::{is_link, is_null_move, resembles_position, shortened};
use crate::rules::MOVE_NUMBER_ENDS;
use crate::text::spelling::{is_figurine, is_stray_mark, split_digits};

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
    /// Whether a word has come since the last tag or result.
    is_among_moves: bool,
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
            self.is_after_space = ends_field(first);
            if let Some(token) = token {
                self.is_among_moves = matches!(token, Token::Word(_) | Token::MoveNumber(_));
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
            is_among_moves: false,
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
            '(' | '[' if let Some(result) = self.take_bracketed_result() => return Some(result),
            '[' => return self.take_tag().or_else(|| self.skip_brackets('[', ']')),
            // Markdown's bold.
            '*' if self.rest.starts_with("**") => self.take("**".len()),
            ';' if self.separates_moves() => self.take(";".len()),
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
        let (name, value, rest) = tags::split_tag(self.rest, self.is_among_moves)?;
        self.skip_to(rest);
        Some(Token::Tag { name, value })
    }

    /// Spanish writes `1. e4, e5; 2. Cf3`, where PGN would see a comment.
    fn separates_moves(&self) -> bool {
        let next = self.rest[";".len()..].trim_start_matches(' ');
        let (digits, after_digits) = split_digits(next);
        let is_move_number = !digits.is_empty() && after_digits.starts_with('.');
        is_move_number && !self.is_after_space
    }

    fn take_bracketed_result(&mut self) -> Option<Token<'a>> {
        let (result, rest) = RecordedResult::split_score(&self.rest["(".len()..])?;
        self.skip_to(rest.strip_prefix([')', ']'])?);
        Some(Token::Result(Some(result)))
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
        let (digits, after_digits) = split_digits(self.rest);
        // A backslash shields the dot from Markdown.
        let dots = after_digits.strip_prefix('\\').unwrap_or(after_digits);
        let rest = dots.trim_start_matches(MOVE_NUMBER_ENDS);
        let number = match &dots[..dots.len() - rest.len()] {
            "" => return None,
            "." if digits.is_empty() => return None,
            "." | ")" | ".)" if let Ok(number) = digits.parse() => MoveNumber::First(number),
            _ => MoveNumber::Second,
        };
        self.skip_to(rest);
        Some(Token::MoveNumber(number))
    }

    fn take_word(&mut self) -> Option<Token<'a>> {
        // What was not decoded before a square may have been a piece's letter, which must not go
        // missing unnoticed. Anywhere else it was a space or a sign.
        let decoded = self.rest.trim_start_matches(UNDECODED);
        let lost = self.rest.len() - decoded.len();
        if lost > 0 && !decoded.starts_with(|next: char| next.is_ascii_lowercase()) {
            self.skip_to(decoded);
            return None;
        }
        let word = self.take(lost + word_length(decoded));
        self.skip_to(self.rest.strip_prefix(UNDECODED).unwrap_or(self.rest));

        let word = shortened(word);
        let word = word.split_once('$').map_or(word, |(before, _)| before);
        says_something(word).then_some(Token::Word(word))
    }
}

/// The length of the word that the text starts with, which is not a filler.
fn word_length(text: &str) -> usize {
    let mut is_linked = false;
    for (offset, letter) in text.char_indices() {
        match letter {
            // A promotion, as in `e8(Q)`.
            '(' if matches!(text.as_bytes()[offset..], [_, b'A'..=b'Z', b')', ..]) => {
                return offset + "(Q)".len();
            }
            // In `c3*d4,e5` a comma is part of the move.
            ',' if !is_linked => return offset + ",".len(),
            _ if ends_word(letter) || letter == UNDECODED => return offset,
            _ => is_linked |= matches!(letter, '*' | '-' | '+'),
        }
    }
    text.len()
}

/// What ends a field of a position, which may hold brackets.
fn ends_field(letter: char) -> bool {
    letter.is_whitespace() || letter == '`'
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

    // An engine's command that gives a game.
    const COMMAND: [&str; 3] = ["position", "startpos", "moves"];
    let has_letters = word.contains(char::is_alphanumeric) || word.contains(is_figurine);
    is_link(word)
        || is_null_move(word)
        || (has_letters && !NOTES.contains(&word) && !COMMAND.contains(&word))
}
