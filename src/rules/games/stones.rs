//! Stones, a game for tests only. It uses all that the catalogue's games leave unused.
//!
//! Red and Blue play on the points of five files and six ranks. A stone steps forward or sideways.
//! It takes an enemy stone by stepping onto it, and that stone may later be dropped from the hand
//! on any empty point. A player may pass.
//!
//! A side with no stone on the board loses, and so does one that brings a position about for the
//! third time. After two passes in a row, the side with more stones on the board wins.

use std::cmp::Ordering;
use std::fmt;

use crate::rules::board::bitboard::{bit, cell_of, squares};
use crate::rules::board::{
    Action, BySide, Diagram, Geometry, HeldPieces, Look, MoveInfo, Piece, Side, Square, Surface,
    Tally,
};
use crate::rules::ending::{Ending, Reason};
use crate::rules::evaluation::{Evaluation, OrderingHint};
use crate::rules::game::{Game, start_from};
use crate::rules::history::{Frame, History, HistoryRules, Repetition};
use crate::rules::illegal::Illegal;
use crate::rules::notation::position_text::{read_board, read_side, read_turn, write_board};
use crate::rules::notation::{BadPosition, CoordinateMove, Notation, Reading};
use crate::rules::position::Position;

const GEOMETRY: Geometry = Geometry {
    files: 5,
    ranks: 6,
    surface: Surface::Points,
};
const STONE: char = 'S';

/// A game from text such as `2b2/5/5/5/5/2w2 w 1 0`, which ends with the stones in each hand, after
/// some moves.
pub fn game(position: &str, moves: &str) -> Box<dyn Game> {
    let mut game = start_from(Stones::EMPTY.parse(position).unwrap());
    for notation in moves.split_whitespace() {
        game.play(notation).unwrap();
    }
    game
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Step(Square, Square),
    Drop(Square),
    Pass,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stones {
    on_board: BySide<u64>,
    in_hand: BySide<u8>,
    turn: Side,
}

fn stone(side: Side) -> Piece {
    Piece::new(side, STONE, side.letter(), Look::Lettered(STONE))
}

impl Stones {
    const EMPTY: Stones = Stones {
        on_board: BySide([0, 0]),
        in_hand: BySide([0, 0]),
        turn: Side::White,
    };

    fn side_on(&self, square: Square) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.on_board[side] & bit(square) != 0)
    }

    fn count_on_board(&self, side: Side) -> u8 {
        self.on_board[side].count_ones() as u8
    }

    fn is_step(&self, from: Square, to: Square) -> bool {
        let is_adjacent = from.file.abs_diff(to.file) + from.rank.abs_diff(to.rank) == 1;
        is_adjacent && !to.is_behind(from, self.turn) && self.side_on(to) != Some(self.turn)
    }

    fn hand(&self, side: Side) -> Vec<HeldPieces> {
        match self.in_hand[side] {
            0 => vec![],
            count => vec![HeldPieces {
                letter: STONE,
                piece: stone(side),
                count,
            }],
        }
    }
}

impl Position for Stones {
    type Move = Move;

    const SIDE_NAMES: BySide<&'static str> = BySide(["red", "blue"]);

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.ending().is_some() {
            return;
        }
        for to in GEOMETRY.squares() {
            for from in squares(self.on_board[self.turn]) {
                if self.is_step(from, to) {
                    visit(Move::Step(from, to));
                }
            }
            if self.in_hand[self.turn] > 0 && self.side_on(to).is_none() {
                visit(Move::Drop(to));
            }
        }
        visit(Move::Pass);
    }

    fn after(&self, legal: Move) -> Stones {
        let mut next = *self;
        next.turn = !self.turn;
        match legal {
            Move::Step(from, to) => {
                next.on_board[self.turn] ^= bit(from) | bit(to);
                if self.side_on(to).is_some() {
                    next.on_board[!self.turn] ^= bit(to);
                    next.in_hand[self.turn] += 1;
                }
            }
            Move::Drop(to) => {
                next.on_board[self.turn] |= bit(to);
                next.in_hand[self.turn] -= 1;
            }
            Move::Pass => {}
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        let is_lost = self.on_board[self.turn] == 0;
        is_lost.then_some(Ending::win(!self.turn, Reason::NoPieces))
    }

    fn diagram(&self) -> Diagram {
        let piece_on = |square| Some((square, stone(self.side_on(square)?)));
        let pieces = GEOMETRY.squares().filter_map(piece_on).collect();
        let tally = BySide::from_fn(|side| Tally::OnBoard(self.count_on_board(side)));
        let mut diagram = Diagram::new(GEOMETRY, pieces, tally);
        diagram.hands = Some(BySide::from_fn(|side| self.hand(side)));
        diagram
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        match legal {
            Move::Step(_, to) if self.side_on(to).is_some() => vec![(to, stone(!self.turn))],
            _ => vec![],
        }
    }
}

#[derive(Clone, Copy, Default)]
struct PassesInARow(u8);

fn repeater_loses(cycle: &[Frame<Stones>]) -> Option<Ending> {
    let repeated = cycle.last()?.position;
    Some(Ending::win(repeated.turn, Reason::Repetition))
}

impl HistoryRules for Stones {
    type Counters = PassesInARow;

    const REPETITION: Repetition<Stones> = Repetition {
        occurrences: 3,
        verdict: repeater_loses,
    };

    /// What is taken can come back, so any position can.
    fn is_quiet(&self, _: Move, _: &Stones) -> bool {
        true
    }

    fn count(&self, passes: PassesInARow, legal: Move, _: &Stones) -> PassesInARow {
        match legal {
            Move::Pass => PassesInARow(passes.0 + 1),
            _ => PassesInARow(0),
        }
    }

    fn judge(history: &History<Stones>) -> Option<Ending> {
        if history.last().counters.0 < 2 {
            return None;
        }
        let count = |side| history.position().count_on_board(side);
        Some(match count(Side::White).cmp(&count(Side::Black)) {
            Ordering::Greater => Ending::win(Side::White, Reason::NoMove),
            Ordering::Less => Ending::win(Side::Black, Reason::NoMove),
            Ordering::Equal => Ending::draw(Reason::NoMove),
        })
    }

    fn history_key(history: &History<Stones>) -> u64 {
        history.last().counters.0.into()
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters_on = |square| String::from_iter(self.side_on(square).map(Side::letter));
        write_board(f, GEOMETRY, letters_on)?;
        let BySide([red, blue]) = self.in_hand;
        write!(f, " {} {red} {blue}", self.turn.letter())
    }
}

impl Notation for Stones {
    fn parse(&self, text: &str) -> Result<Stones, BadPosition> {
        const WRONG_FIELDS: BadPosition = BadPosition::Fields("the board, the turn and the hands");
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [board, turn, red, blue] = fields[..] else {
            return Err(WRONG_FIELDS);
        };
        let mut position = Stones::EMPTY;
        for (square, letters) in read_board(board, GEOMETRY)? {
            let side = read_side(letters).ok_or(BadPosition::Piece(square))?;
            position.on_board[side] |= bit(square);
        }
        position.turn = read_turn(turn)?;
        position.in_hand[Side::White] = red.parse().map_err(|_| WRONG_FIELDS)?;
        position.in_hand[Side::Black] = blue.parse().map_err(|_| WRONG_FIELDS)?;
        Ok(position)
    }

    fn parse_move(&self, notation: &str) -> Option<Move> {
        let is_meant = |&legal: &Move| self.describe(legal).notation == notation;
        self.legal_moves().into_iter().find(is_meant)
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        match legal {
            Move::Step(from, to) => {
                let action = match self.side_on(to) {
                    Some(_) => Action::Capture,
                    None => Action::Step,
                };
                MoveInfo::on_board(format!("{from}-{to}"), action, from, vec![to])
            }
            Move::Drop(to) => MoveInfo::drop(format!("{STONE}@{to}"), STONE, to),
            Move::Pass => MoveInfo::pass("pass".to_owned()),
        }
    }
}

impl Reading for Stones {
    fn read(&self, typed: &str, _language: &str) -> Result<Move, Illegal> {
        let candidate = match CoordinateMove::read(self, typed, GEOMETRY)?.squares[..] {
            [] => Move::Pass,
            [to] => Move::Drop(to),
            [from, to] => Move::Step(from, to),
            _ => return Err(self.unreadable(typed)),
        };
        if !self.is_legal(candidate) {
            return Err(self.unreadable(typed));
        }
        Ok(candidate)
    }
}

impl Evaluation for Stones {
    fn feature_names() -> Vec<String> {
        vec!["material".to_owned()]
    }

    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let material = |side| i32::from(self.count_on_board(side) + self.in_hand[side]);
        feature(0, material(self.turn) - material(!self.turn));
    }

    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let Move::Step(from, to) = legal else {
            return OrderingHint::default();
        };
        let gain = self.removed_by(legal).len() as i16;
        OrderingHint::new(cell_of(from), cell_of(to), gain)
    }
}
