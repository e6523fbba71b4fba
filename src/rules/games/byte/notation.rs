//! Positions such as `8/8/8/8/3(bbb)4/2(bw)5/8/8 w 1-0`, and the moves `c3-d4`, `c3:2-d4` and
//! `pass`.

use std::fmt;

use super::cells;
use super::position::{Byte, Move};
use super::stack::Stack;
use crate::rules::board::{Action, BySide, MoveInfo, Side, Square};
use crate::rules::notation::position_text::{read_board, read_turn, write_board};
use crate::rules::notation::{BadPosition, Notation};

const WRONG_FIELDS: BadPosition =
    BadPosition::Fields("the board, the side to move and the score, such as 1-0");

impl Notation for Byte {
    fn parse(&self, text: &str) -> Result<Byte, BadPosition> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [board, turn, score] = fields[..] else {
            return Err(WRONG_FIELDS);
        };
        let mut position = Byte::empty(self.size);
        let mut checkers = 0;
        for (square, letters) in read_board(board, self.geometry())? {
            let cell = cells::cell(square).ok_or(BadPosition::Piece(square))?;
            let stack = parse_stack(letters).ok_or(BadPosition::Piece(square))?;
            position.put(cell, stack);
            checkers += u32::from(stack.height());
        }
        position.turn = read_turn(turn)?;
        position.score = parse_score(score).ok_or(WRONG_FIELDS)?;

        if checkers > Byte::new(self.size).occupied.count_ones() {
            return Err(BadPosition::Impossible(
                "there are more checkers than the game has",
            ));
        }
        let BySide([white, black]) = position.score;
        let needed = position.stacks_to_win();
        if white.max(black) > needed || white.min(black) == needed {
            return Err(BadPosition::Impossible("the game ends before that score"));
        }
        Ok(position)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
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

    fn describe(&self, legal: Move) -> MoveInfo {
        let Move::Lift { from, level, to } = legal else {
            return MoveInfo::pass(legal.to_string());
        };
        let below = self.stack(to).height();
        let height = self.built_by(from, level, to).height();
        let action = match below {
            0 => Action::Step,
            _ => Action::Merge {
                count: height - below,
                height,
            },
        };
        let route = vec![cells::square(to)];
        MoveInfo::on_board(legal.to_string(), action, cells::square(from), route)
    }
}

fn parse_stack(letters: &str) -> Option<Stack> {
    if letters.len() >= usize::from(Stack::FULL) {
        return None;
    }
    let mut stack = Stack::EMPTY;
    for letter in letters.chars() {
        stack = stack.under(Stack::single(Side::from_letter(letter)?));
    }
    Some(stack)
}

fn parse_score(text: &str) -> Option<BySide<u8>> {
    let (white, black) = text.split_once('-')?;
    Some(BySide([white.parse().ok()?, black.parse().ok()?]))
}

impl fmt::Display for Byte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, self.geometry(), |square| match cells::cell(square) {
            Some(cell) => self.stack(cell).sides().map(Side::letter).collect(),
            None => String::new(),
        })?;
        let BySide([white, black]) = self.score;
        write!(f, " {} {white}-{black}", self.turn.letter())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Lift { from, level, to } = *self else {
            return f.write_str("pass");
        };
        let from = cells::square(from);
        let to = cells::square(to);
        match level {
            1 => write!(f, "{from}-{to}"),
            _ => write!(f, "{from}:{level}-{to}"),
        }
    }
}
