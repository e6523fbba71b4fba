//! The part of position text that the games share: `8/2w5/1(bw)6/… w`.

use std::fmt;

use super::{Side, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("expected {0}")]
    Fields(&'static str),
    #[error("the board needs {0} ranks")]
    RankCount(u8),
    #[error("rank {rank} is not {size} squares")]
    RankLength { rank: u8, size: u8 },
    #[error("rank {0} has an unclosed or empty stack")]
    Stack(u8),
    #[error("the side to move must be w or b")]
    Turn,
    #[error("{0} holds something that cannot stand there in this game")]
    Piece(Square),
    #[error("{0}")]
    Impossible(&'static str),
}

/// The occupied squares with their letters, bottom first.
pub fn read_board(text: &str, size: u8) -> Result<Vec<(Square, &str)>, BadPosition> {
    if text.split('/').count() != usize::from(size) {
        return Err(BadPosition::RankCount(size));
    }
    let mut cells = Vec::new();
    for (mut rest, rank) in text.split('/').zip((0..size).rev()) {
        let wrong_length = BadPosition::RankLength {
            rank: rank + 1,
            size,
        };
        let mut file = 0;
        while let Some(first) = rest.chars().next() {
            if file >= size {
                return Err(wrong_length);
            }
            if first.is_ascii_digit() {
                let digits = rest
                    .find(|c: char| !c.is_ascii_digit())
                    .unwrap_or(rest.len());
                let run = rest[..digits]
                    .parse()
                    .ok()
                    .filter(|run| (1..=size).contains(run));
                file += run.ok_or(wrong_length.clone())?;
                rest = &rest[digits..];
                continue;
            }
            let (letters, after) = match rest.strip_prefix('(') {
                Some(stack) => stack
                    .split_once(')')
                    .filter(|(letters, _)| !letters.is_empty())
                    .ok_or(BadPosition::Stack(rank + 1))?,
                None => rest.split_at(first.len_utf8()),
            };
            cells.push((Square::new(file, rank), letters));
            file += 1;
            rest = after;
        }
        if file != size {
            return Err(wrong_length);
        }
    }
    Ok(cells)
}

pub fn read_turn(text: &str) -> Result<Side, BadPosition> {
    text.parse()
        .ok()
        .and_then(Side::from_letter)
        .ok_or(BadPosition::Turn)
}

/// Writes the ranks and the side to move. `letters` is empty for an empty square.
pub fn write_board(
    f: &mut fmt::Formatter<'_>,
    size: u8,
    turn: Side,
    letters: impl Fn(Square) -> String,
) -> fmt::Result {
    for rank in (0..size).rev() {
        let mut run = 0;
        for file in 0..size {
            let cell = letters(Square::new(file, rank));
            if run > 0 && !cell.is_empty() {
                write!(f, "{}", std::mem::take(&mut run))?;
            }
            match cell.len() {
                0 => run += 1,
                1 => f.write_str(&cell)?,
                _ => write!(f, "({cell})")?,
            }
        }
        if run > 0 {
            write!(f, "{run}")?;
        }
        f.write_str(if rank > 0 { "/" } else { " " })?;
    }
    write!(f, "{}", turn.letter())
}
