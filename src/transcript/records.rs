//! Gathers tokens into the records of games, and leaves out the titles and remarks around them.

use std::borrow::Cow;
use std::iter::Peekable;

use super::results::RecordedResult;
use super::tags::{Tag, Tags};
use super::tokens::{MoveNumber, Token, Tokens};
use super::words::{ends_in_link, is_null_move, resembles_move, shortened};
use crate::model::Refusal;
use crate::rules::{Kind, MAX_PLIES};
use crate::text::spelling::quoted;

/// A move with spaces in it has several words. A record with more is too long in any case.
const MOST_WORDS: usize = 8 * MAX_PLIES;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
    /// The move number that stands before it.
    pub number: Option<MoveNumber>,
}

/// One game as it is written, before any rules are applied.
#[derive(Default)]
pub struct Record<'a> {
    pub tags: Tags<'a>,
    pub words: Vec<Word<'a>>,
    pub result_after_moves: Option<RecordedResult>,
    /// The one game that its format is for. Each of its words is then one whole move.
    pub kind: Option<Kind>,
    /// What is wrong with it, whichever game it is.
    pub flaw: Option<Refusal>,
    last_tag_line: Option<usize>,
    /// Whether the first word is numbered 1 and may be a move.
    has_move_one: bool,
    /// Whether a move's number has no move after it.
    pub has_lone_number: bool,
    /// In a format that numbers every ply.
    last_ply: Option<u32>,
}

/// Whether a line is a tag, which shows that a text is PGN or like it.
pub fn is_telling(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|tag| tag.split_once(" \""));
    name.is_some_and(|(name, _)| name.is_ascii())
}

/// The games of a text. A text without any that has tags or a first move is one game.
pub fn games(text: &str) -> impl Iterator<Item = Record<'_>> {
    let mut games = records(text).filter(Record::is_game).peekable();
    let is_bare = games.peek().is_none();
    games.chain(is_bare.then(|| likeliest_game(text)).flatten())
}

fn likeliest_game(text: &str) -> Option<Record<'_>> {
    let says_anything = |record: &Record| !record.words.is_empty() || record.flaw.is_some();
    let with_moves = records(text).find(Record::has_moves);
    with_moves.or_else(|| records(text).find(says_anything))
}

fn records(text: &str) -> impl Iterator<Item = Record<'_>> {
    let mut tokens = Tokens::new(text).peekable();
    std::iter::from_fn(move || {
        tokens.peek()?;
        Some(Record::take_from(&mut tokens))
    })
}

impl<'a> Record<'a> {
    fn take_from(tokens: &mut Peekable<Tokens<'a>>) -> Record<'a> {
        let mut record = Record::default();
        let mut number = None;
        while let Some((line, token)) = tokens.next_if(|&(line, token)| record.takes(line, token)) {
            match token {
                Token::Tag { name, value } => record.add_tag(name, value, line),
                Token::Position(position) => record.add_tag("fen", position, line),
                Token::MoveNumber(next) => record.has_lone_number |= number.replace(next).is_some(),
                Token::Word(text) => {
                    let number = number.take();
                    record.add_word(Word { text, line, number });
                }
                Token::Fence => {}
                Token::Result(result) => {
                    record.result_after_moves = result;
                    let next = tokens.peek().copied();
                    if !next.is_some_and(|next| goes_on_after(result, line, next)) {
                        break;
                    }
                }
                Token::Unclosed(opener) => {
                    let opener = opener.to_string();
                    record.flaw = Some(Refusal::ImportUnclosed { line, opener });
                    break;
                }
            }
        }
        record.has_lone_number |= number.is_some();
        record.drop_title();
        record.drop_novelty_marks();
        record
    }

    /// Whether a token belongs to this record, and does not begin another.
    fn takes(&self, line: usize, token: Token) -> bool {
        match token {
            Token::Tag { name, .. } => {
                let follows_gap = self.last_tag_line.is_some_and(|last| line > last + 1);
                let is_repeated = follows_gap && self.tags.get(name).is_some();
                self.words.is_empty() && !is_repeated
            }
            Token::Position(_) => self.words.is_empty() && self.tags.get("fen").is_none(),
            // A fence's language, as in ```pgn, is dropped as a title is.
            Token::Fence => self.words.is_empty(),
            Token::MoveNumber(MoveNumber::First(1)) => !self.is_past_move_one(line),
            _ => true,
        }
    }

    /// Whether a `1.` on this line starts a new game, and does not stand before Black's first move.
    fn is_past_move_one(&self, line: usize) -> bool {
        let is_later_move = |word: &Word| matches!(word.number, Some(MoveNumber::First(2..)));
        match &self.words[..] {
            [first, _, ..] if self.has_move_one => {
                first.line < line || self.words.iter().any(is_later_move)
            }
            _ => false,
        }
    }

    fn add_tag(&mut self, name: &str, written: &'a str, line: usize) {
        self.tags.insert(
            name,
            Tag {
                line,
                written: written.into(),
            },
        );
        self.last_tag_line = Some(line);
    }

    fn add_word(&mut self, mut word: Word<'a>) {
        if word.number.is_none() && resembles_move(word.text) {
            word.number = self.take_bare_number(word.text);
        }
        if word.number == Some(MoveNumber::First(1)) && !self.has_move_one {
            // All before the first move is a title.
            self.words.clear();
            self.has_move_one = resembles_move(word.text) || may_precede_square(&word);
        }
        self.push(word);
    }

    fn push(&mut self, word: Word<'a>) {
        if self.words.len() < MOST_WORDS {
            self.words.push(word);
        } else {
            self.flaw = Some(Refusal::ImportTooLong { limit: MAX_PLIES });
        }
    }

    /// Takes back the last word, if it is a move number without a dot. In `1- 7` it is a square.
    fn take_bare_number(&mut self, next: &str) -> Option<MoveNumber> {
        let (last, earlier) = self.words.split_last()?;
        let is_square = last.number.is_some() || earlier.last().is_some_and(may_precede_square);
        if is_square || is_null_move(last.text) {
            return None;
        }
        let digits = match last.text.strip_suffix('-') {
            Some(digits) if next.starts_with(char::is_alphabetic) => digits,
            _ => last.text,
        };
        let number = digits.parse().ok()?;
        self.words.pop();
        Some(MoveNumber::First(number))
    }

    /// Drops the lines before the first that has a move.
    fn drop_title(&mut self) {
        let is_move = |word: &&Word| word.number.is_some() || resembles_move(word.text);
        if let Some(first_line) = self.words.iter().find(is_move).map(|word| word.line) {
            self.words.retain(|word| word.line >= first_line);
        }
    }

    /// An `N` alone marks a new move, unless the record sets its pieces' letters apart.
    fn drop_novelty_marks(&mut self) {
        let is_mark = |word: &Word| word.text == "N" && word.number.is_none();
        let is_piece =
            |word: &Word| ["N", "B", "R", "Q", "K"].contains(&word.text) && !is_mark(word);
        let has_piece_move = |word: &Word| {
            word.text.starts_with(['N', 'B', 'R', 'Q', 'K']) && resembles_move(word.text)
        };
        if self.words.iter().any(has_piece_move) && !self.words.iter().any(is_piece) {
            self.words.retain(|word| !is_mark(word));
        }
    }

    fn is_game(&self) -> bool {
        let starts_with_moves = match &self.words[..] {
            [first, second, ..] => {
                first.number.is_none() && resembles_move(first.text) && resembles_move(second.text)
            }
            _ => false,
        };
        self.last_tag_line.is_some() || self.has_move_one || starts_with_moves
    }

    fn has_moves(&self) -> bool {
        self.words.iter().any(|word| resembles_move(word.text))
    }

    /// The result after the moves, or else that of the tag.
    pub fn result(&self) -> Option<RecordedResult> {
        let tagged = || RecordedResult::of_tag(&self.tags.value("result")?);
        self.result_after_moves.or_else(tagged)
    }

    pub fn texts(&self) -> Vec<&'a str> {
        self.words.iter().map(|word| word.text).collect()
    }
}

/// For the formats that are read line by line.
impl<'a> Record<'a> {
    pub fn of_kind(self, kind: Kind) -> Record<'a> {
        Record {
            kind: Some(kind),
            ..self
        }
    }

    /// An empty value says nothing.
    pub fn set_tag(&mut self, name: &str, value: impl Into<Cow<'a, str>>, line: usize) {
        let written = value.into();
        if !written.is_empty() {
            self.tags.insert(name, Tag { line, written });
        }
    }

    pub fn add_move(&mut self, text: &'a str, line: usize) {
        let text = shortened(text);
        self.push(Word {
            text,
            line,
            number: None,
        });
    }

    /// A game from a position of its own may start at any number.
    pub fn add_numbered_move(&mut self, number: u32, text: &'a str, line: usize) {
        let expected = self
            .last_ply
            .replace(number)
            .map(|last| last.saturating_add(1));
        if let Some(expected) = expected.filter(|&expected| expected != number) {
            self.flaw.get_or_insert(Refusal::ImportMisnumbered {
                line,
                number,
                expected,
            });
        }
        self.add_move(text, line);
    }

    /// Only the first flaw is told.
    pub fn refuse_line(&mut self, text: &str, line: usize) {
        self.flaw.get_or_insert_with(|| Refusal::ImportBadLine {
            line,
            typed: quoted(text),
        });
    }
}

/// Whether more moves of the same game follow a result. Books of draughts mark a forced move with a
/// star, and a score may stand among the moves as an evaluation.
fn goes_on_after(
    result: Option<RecordedResult>,
    line: usize,
    (next_line, next): (usize, Token),
) -> bool {
    match next {
        Token::MoveNumber(MoveNumber::First(1)) => false,
        Token::MoveNumber(_) => next_line == line || result.is_none(),
        Token::Word(word) => next_line == line && resembles_move(word),
        _ => false,
    }
}

/// As in `1- 7`, `32 28` and `e 4`.
fn may_precede_square(word: &Word) -> bool {
    ends_in_link(word.text) || word.text.parse::<u8>().is_ok() || word.text.len() == 1
}
