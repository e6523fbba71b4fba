//! The part of position text that the games share: `8/2w5/1(bw)6/… w`.

use std::fmt;

use crate::rules::board::{Geometry, Side, Square};
use crate::text::spelling::split_digits;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("expected {0}")]
    Fields(&'static str),
    #[error("the board needs {0} ranks")]
    RankCount(u8),
    #[error("rank {rank} is not {files} squares")]
    RankLength { rank: u8, files: u8 },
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
pub fn read_board(text: &str, geometry: Geometry) -> Result<Vec<(Square, &str)>, BadPosition> {
    if text.split('/').count() != usize::from(geometry.ranks) {
        return Err(BadPosition::RankCount(geometry.ranks));
    }
    let mut occupied = Vec::new();
    for (text, rank) in text.split('/').zip((0..geometry.ranks).rev()) {
        occupied.extend(read_rank(text, rank, geometry.files)?);
    }
    Ok(occupied)
}

fn read_rank(mut text: &str, rank: u8, files: u8) -> Result<Vec<(Square, &str)>, BadPosition> {
    let wrong_length = BadPosition::RankLength {
        rank: rank + 1,
        files,
    };
    let mut occupied = Vec::new();
    let mut file = 0;
    while let Some(first) = text.chars().next() {
        if file >= files {
            return Err(wrong_length);
        }
        if first.is_ascii_digit() {
            let (digits, rest) = split_digits(text);
            match digits.parse::<u8>() {
                Ok(gap) if (1..=files).contains(&gap) => file += gap,
                _ => return Err(wrong_length),
            }
            text = rest;
            continue;
        }
        let (letters, rest) = match text.strip_prefix('(') {
            // A promoted piece of shogi.
            None if first == '+' => text.split_at(text.ceil_char_boundary("+P".len())),
            None => text.split_at(first.len_utf8()),
            Some(stack) => match stack.split_once(')') {
                None | Some(("", _)) => return Err(BadPosition::Stack(rank + 1)),
                Some(parts) => parts,
            },
        };
        occupied.push((Square::new(file, rank), letters));
        file += 1;
        text = rest;
    }
    if file != files {
        return Err(wrong_length);
    }
    Ok(occupied)
}

/// Reads exactly `w` or `b`.
pub fn read_side(text: &str) -> Option<Side> {
    Side::from_letter(text.parse().ok()?)
}

pub fn read_turn(text: &str) -> Result<Side, BadPosition> {
    read_side(text).ok_or(BadPosition::Turn)
}

/// Writes the ranks from the top down. `letters_on` gives nothing for an empty square.
pub fn write_board(
    f: &mut fmt::Formatter<'_>,
    geometry: Geometry,
    letters_on: impl Fn(Square) -> String,
) -> fmt::Result {
    for rank in (0..geometry.ranks).rev() {
        let mut gap = 0;
        for file in 0..geometry.files {
            let letters = letters_on(Square::new(file, rank));
            if letters.is_empty() {
                gap += 1;
                continue;
            }
            if gap > 0 {
                write!(f, "{gap}")?;
                gap = 0;
            }
            match letters.trim_start_matches('+').len() {
                1 => f.write_str(&letters)?,
                _ => write!(f, "({letters})")?,
            }
        }
        if gap > 0 {
            write!(f, "{gap}")?;
        }
        if rank > 0 {
            f.write_str("/")?;
        }
    }
    Ok(())
}
