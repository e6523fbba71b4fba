//! FEN for positions, UCI for stored moves, and SAN for showing them.

use std::fmt;

use cozy_chess::{Board, Color, Move, Piece};

use super::cozy::{self, Cell};
use super::position::{Chess, FIFTY_MOVES, GEOMETRY};
use crate::rules::board::{Action, MoveInfo};
use crate::rules::notation::position_text::{read_board, read_turn};
use crate::rules::notation::{BadPosition, Notation};
use crate::rules::position::Position;

const WRONG_FIELDS: BadPosition = BadPosition::Fields(
    "FEN: the board, the side to move, castling, en passant and the two move counts",
);
const EN_PASSANT_FIELD: usize = 3;
/// Leaves room for the longest game in cozy-chess's 16 bits.
const HIGHEST_MOVE_NUMBER: u32 = 60_000;

impl Notation for Chess {
    /// The fields after the side to move may be left out.
    fn parse(&self, text: &str) -> Result<Chess, BadPosition> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        if !(2..=6).contains(&fields.len()) || !text.is_ascii() {
            return Err(WRONG_FIELDS);
        }
        let mut fields = fields.into_iter();
        let mut next_or = |default| fields.next().unwrap_or(default);
        let ranks = next_or("");
        let turn = next_or("");
        let castling = next_or("-");
        let en_passant = next_or("-");
        // These two say more exactly than cozy-chess what is wrong.
        read_board(ranks, GEOMETRY)?;
        read_turn(turn)?;
        // cozy-chess counts no further than the fifty moves, and from move 1.
        let clock = read_count(next_or("0"))?.min(FIFTY_MOVES.into());
        let move_number = read_count(next_or("1"))?.clamp(1, HIGHEST_MOVE_NUMBER);

        let board_with = |castling: &str, en_passant: &str| {
            let fen = format!("{ranks} {turn} {castling} {en_passant} {clock} {move_number}");
            Board::from_fen(&fen, false).ok()
        };
        let impossible = BadPosition::Impossible("its pieces cannot come to stand so");
        let bare = board_with("-", "-").ok_or(impossible.clone())?;
        check_kings(&bare)?;
        if en_passant != "-" && en_passant.parse::<Cell>().is_err() {
            return Err(WRONG_FIELDS);
        }
        // Board editors leave rights in a position whose pieces no longer allow them.
        let castling = possible_castling(&bare, castling)?;
        let board = board_with(&castling, en_passant)
            .or_else(|| board_with(&castling, "-"))
            .ok_or(impossible)?;
        Ok(Chess { board })
    }

    fn parse_move(&self, notation: &str) -> Option<Move> {
        if !notation.is_ascii() {
            return None;
        }
        cozy_chess::util::parse_uci_move(&self.board, notation).ok()
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let action = match legal.promotion.map(cozy::role) {
            Some(role) => Action::Promote { role },
            None if self.is_castling(legal) => Action::Castle,
            None if self.victim(legal).is_some() => Action::Capture,
            None => Action::Step,
        };
        let to = self.landing(legal);
        let uci = Move { to, ..legal }.to_string();
        let route = vec![cozy::square(to)];
        let mut info = MoveInfo::on_board(uci, action, cozy::square(legal.from), route);
        info.pretty = Some(self.san(legal));
        info
    }
}

fn read_count(text: &str) -> Result<u32, BadPosition> {
    text.parse().map_err(|_| WRONG_FIELDS)
}

/// Those of FEN's castling rights whose king and rook stand at home.
fn possible_castling(board: &Board, claimed: &str) -> Result<String, BadPosition> {
    const RIGHTS: [(char, Color, Cell, Cell); 4] = [
        ('K', Color::White, Cell::E1, Cell::H1),
        ('Q', Color::White, Cell::E1, Cell::A1),
        ('k', Color::Black, Cell::E8, Cell::H8),
        ('q', Color::Black, Cell::E8, Cell::A8),
    ];
    if !claimed.chars().all(|letter| "KQkq-".contains(letter)) {
        return Err(BadPosition::Fields("castling rights such as KQkq, or -"));
    }
    let mut possible = String::new();
    for (letter, color, king, rook) in RIGHTS {
        let is_at_home =
            board.king(color) == king && board.colored_pieces(color, Piece::Rook).has(rook);
        if is_at_home && claimed.contains(letter) {
            possible.push(letter);
        }
    }
    if possible.is_empty() {
        possible.push('-');
    }
    Ok(possible)
}

/// Refuses a kind of impossible position that cozy-chess lets through.
fn check_kings(board: &Board) -> Result<(), BadPosition> {
    if cozy_chess::get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err(BadPosition::Impossible("the kings stand side by side"));
    }
    Ok(())
}

/// Names the en passant square only where a pawn can take there, so that equal positions have equal
/// text.
impl fmt::Display for Chess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = self.board.to_string();
        let mut fields: Vec<&str> = fen.split(' ').collect();
        if self.en_passant_target().is_none() {
            fields[EN_PASSANT_FIELD] = "-";
        }
        f.write_str(&fields.join(" "))
    }
}

impl Chess {
    /// A legal move in standard algebraic notation.
    pub(super) fn san(&self, legal: Move) -> String {
        let mut san = self.san_without_check(legal);
        let next = self.after(legal);
        if next.is_check() {
            san.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        san
    }

    pub(super) fn san_without_check(&self, legal: Move) -> String {
        let Move { from, to, .. } = legal;
        if self.is_castling(legal) {
            let castling = if to > from { "O-O" } else { "O-O-O" };
            return castling.to_owned();
        }
        let takes = self.victim(legal).is_some();
        let mut san = match self.board.piece_on(from) {
            Some(Piece::Pawn) if takes => from.file().to_string(),
            Some(Piece::Pawn) | None => String::new(),
            Some(piece) => {
                let letter = cozy::role(piece).letter();
                format!("{letter}{}", self.disambiguation(piece, legal))
            }
        };
        if takes {
            san.push('x');
        }
        san.push_str(&to.to_string());
        if let Some(piece) = legal.promotion {
            san.push('=');
            san.push(cozy::role(piece).letter());
        }
        san
    }

    /// As much of a move's origin as tells it from the like pieces that could go to the same
    /// square.
    fn disambiguation(&self, piece: Piece, legal: Move) -> String {
        let origin = legal.from;
        let alike = (self.board.pieces(piece) & self.own()) - origin.bitboard();
        let could_go = |&from: &Cell| self.board.is_legal(Move { from, ..legal });
        let rivals = alike.into_iter().filter(could_go).map(cozy::square);
        cozy::square(origin).told_from(&Vec::from_iter(rivals))
    }
}
