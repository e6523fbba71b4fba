use std::fmt;

use super::{Byte, Move, Stack, cells};
use crate::rules::position_text::{read_board, read_turn, write_board};
use crate::rules::{BadPosition, BySide, Side, Square};

pub fn parse_position(size: u8, text: &str) -> Result<Byte, BadPosition> {
    let fields = BadPosition::Fields("the board, the side to move and the score, such as 1-0");
    let [board, turn, score] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(fields);
    };
    let mut position = Byte::empty(size);
    let mut checkers = 0;
    for (square, letters) in read_board(board, size)? {
        let (cell, stack) = cells::cell(square)
            .zip(parse_stack(letters))
            .ok_or(BadPosition::Piece(square))?;
        position.put(cell, stack);
        checkers += u32::from(stack.height());
    }
    position.turn = read_turn(turn)?;
    position.score = parse_score(score).ok_or(fields)?;

    let needed = position.stacks_to_win();
    if checkers > Byte::new(size).occupied.count_ones() {
        return Err(BadPosition::Impossible(
            "there are more checkers than the game has",
        ));
    }
    if position.score.0.iter().any(|&won| won > needed) || position.score.0 == [needed; 2] {
        return Err(BadPosition::Impossible("the game ends before that score"));
    }
    Ok(position)
}

fn parse_stack(letters: &str) -> Option<Stack> {
    if letters.len() >= usize::from(Stack::FULL) {
        return None;
    }
    letters.chars().try_fold(Stack::EMPTY, |stack, letter| {
        Some(stack.under(Stack::single(Side::from_letter(letter)?)))
    })
}

fn parse_score(text: &str) -> Option<BySide<u8>> {
    let (white, black) = text.split_once('-')?;
    Some(BySide([white.parse().ok()?, black.parse().ok()?]))
}

pub fn parse_move(text: &str) -> Option<Move> {
    if text == "pass" {
        return Some(Move::Pass);
    }
    let cell = |name| Square::parse(name).and_then(cells::cell);
    let (from, to) = text.split_once('-')?;
    let (from, level) = from.split_once(':').unwrap_or((from, "1"));
    Some(Move::Lift {
        from: cell(from)?,
        level: level.parse().ok()?,
        to: cell(to)?,
    })
}

impl fmt::Display for Byte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, self.size, self.turn, |square| {
            cells::cell(square)
                .into_iter()
                .flat_map(|cell| self.stack(cell).sides())
                .map(Side::letter)
                .collect()
        })?;
        write!(
            f,
            " {}-{}",
            self.score[Side::White],
            self.score[Side::Black]
        )
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Lift { from, level: 1, to } => {
                write!(f, "{}-{}", cells::square(from), cells::square(to))
            }
            Move::Lift { from, level, to } => {
                write!(f, "{}:{level}-{}", cells::square(from), cells::square(to))
            }
            Move::Pass => f.write_str("pass"),
        }
    }
}
