//! What the formats that are read line by line share.

use std::iter::{self, Peekable};

use super::records::Record;

use crate::text::spelling::is_stray_mark;

/// Reads one game of a format.
pub trait LineReader<'a>: Default {
    /// Whether the line belongs to the next game.
    fn is_ended_by(&self, line: &str) -> bool;

    /// `number` counts from 1.
    fn take(&mut self, line: &'a str, number: usize);

    /// `None` if the lines held no game.
    fn finish(self) -> Option<Record<'a>>;
}

pub fn games<'a, R: LineReader<'a>>(text: &'a str) -> impl Iterator<Item = Record<'a>> {
    let is_padding =
        |letter: char| letter.is_whitespace() || is_stray_mark(letter) || letter == '`';
    let trimmed = text.lines().map(move |line| line.trim_matches(is_padding));
    let mut lines: Peekable<_> = trimmed
        .zip(1..)
        .filter(|(line, _)| !line.is_empty())
        .peekable();
    let readers = iter::from_fn(move || {
        let mut reader = R::default();
        let (first, number) = lines.next()?;
        reader.take(first, number);
        while let Some((line, number)) = lines.next_if(|(line, _)| !reader.is_ended_by(line)) {
            reader.take(line, number);
        }
        Some(reader)
    });
    readers.filter_map(R::finish)
}

/// One rank of FEN, from the letters on each square.
pub fn fen_rank(squares: &[Option<String>]) -> String {
    let runs = squares.chunk_by(|one, next| one.is_none() && next.is_none());
    runs.map(|run| run[0].clone().unwrap_or_else(|| run.len().to_string()))
        .collect()
}
