//! FEN with the hands in brackets, plain squares for stored moves, and KIF's moves for files.

use std::fmt;

use super::japanese;
use super::pieces::Role;
use super::position::{Hand, Shogi, may_promote};
use crate::rules::board::{BySide, MoveInfo, Side};
use crate::rules::games::royal::{Aside, Board, Fen, Man, Move, Roles, RoyalGame};
use crate::rules::notation::position_text::read_turn;
use crate::rules::notation::{BadPosition, Notation};
use crate::text::spelling::split_digits;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w";
const BAD_HANDS: BadPosition = BadPosition::Fields("the hands as letters, such as [BPPp]");
const TOO_MANY: BadPosition =
    BadPosition::Impossible("it has more pieces of one kind than a set does");

impl Shogi {
    pub fn new() -> Shogi {
        Shogi::from_text(START).expect("the start is a position")
    }

    /// Reads FEN, or SFEN: `… b 2Pp 1`, in which `b` is Sente.
    fn from_text(text: &str) -> Result<Shogi, BadPosition> {
        if let Some((ranks, rest)) = text.split_once('[') {
            let (hands, fields) = rest.split_once(']').ok_or(BAD_HANDS)?;
            return Shogi::from_parts(&format!("{ranks}{fields}"), hands);
        }
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [ranks, turn, hands] | [ranks, turn, hands, _] => {
                Shogi::from_parts(&format!("{ranks} {}", (!read_turn(turn)?).letter()), hands)
            }
            _ => Err(BadPosition::Fields(
                "FEN with the hands in brackets after the board, or SFEN",
            )),
        }
    }

    fn from_parts(fen: &str, hands: &str) -> Result<Shogi, BadPosition> {
        let Fen { board, counts, .. } = Fen::read_with_any_kings(fen)?;
        let position = Shogi {
            board,
            hands: read_hands(hands)?,
            counts: Aside(counts),
            last_target: Aside(None),
        };
        if Role::HELD
            .into_iter()
            .any(|role| position.count_of(role) > role.count_in_set().into())
        {
            return Err(TOO_MANY);
        }
        Ok(position)
    }

    /// On the board, promoted or not, and in both hands.
    fn count_of(&self, role: Role) -> usize {
        let men = self.board.men_in(self.board.occupied());
        let on_board = men.filter(|(_, man)| man.role.unpromoted() == role).count();
        let held = |side| usize::from(self.held(side, role));
        on_board + held(Side::White) + held(Side::Black)
    }
}

/// A count may stand before a letter.
fn read_hands(mut text: &str) -> Result<BySide<Hand>, BadPosition> {
    let mut hands = BySide::<Hand>::default();
    while !matches!(text, "" | "-") {
        let (digits, rest) = split_digits(text);
        let (letter, rest) = rest.split_at_checked(1).ok_or(BAD_HANDS)?;
        let man = Man::<Role>::from_code(letter).ok_or(BAD_HANDS)?;
        let held = hands[man.side].get_mut(man.role.index()).ok_or(BAD_HANDS)?;
        let count = if digits.is_empty() {
            Some(1)
        } else {
            digits.parse().ok()
        };
        *held = count
            .and_then(|count| held.checked_add(count))
            .ok_or(TOO_MANY)?;
        text = rest;
    }
    Ok(hands)
}

impl fmt::Display for Shogi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hands = String::new();
        for side in Side::BOTH {
            for role in Role::HELD {
                hands.push_str(
                    &Man { side, role }
                        .code()
                        .repeat(self.held(side, role).into()),
                );
            }
        }
        let turn = self.board.turn.letter();
        write!(
            f,
            "{}[{hands}] {turn} - - {}",
            self.board.ranks(),
            self.counts.0
        )
    }
}

impl Notation for Shogi {
    fn parse(&self, text: &str) -> Result<Shogi, BadPosition> {
        Shogi::from_text(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move<Role>> {
        let Some((letter, square)) = notation.split_once('@') else {
            return Move::parse_step(notation, Some('+'));
        };
        Some(Move::Drop {
            role: Man::from_code(letter)?.role,
            to: Board::<Role>::parse_cell(square)?,
        })
    }

    /// A promotion that is declined is shown with `=`.
    fn describe(&self, legal: Move<Role>) -> MoveInfo {
        match legal {
            Move::Step { from, to, promotes } => {
                let mut info = self.board.describe_step(from, to, promotes.then_some('+'));
                let has_choice = self
                    .board
                    .man_on(from)
                    .is_some_and(|man| may_promote(man, from, to));
                if has_choice && !promotes {
                    info.pretty = Some(format!("{}=", info.shown()));
                }
                info
            }
            Move::Drop { role, to } => {
                let letter = role.code().chars().next().expect("each role has a letter");
                MoveInfo::drop(format!("{letter}@{}", to.square()), letter, to.square())
            }
            Move::Pass | Move::SetUp(_) => unreachable!("shogi has only steps and drops"),
        }
    }

    fn record(&self, legal: Move<Role>) -> String {
        japanese::write(self, legal)
    }
}
