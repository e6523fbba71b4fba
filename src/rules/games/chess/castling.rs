//! Castling as people say it, and why it is not allowed.

use cozy_chess::{BitBoard, File, Move, Rank};

use super::cozy::Cell;
use super::position::Chess;
use crate::rules::illegal::chess::Fault;
use crate::text::spelling::fold;

/// Folded, as are the words for the two sides.
const VERBS: [&str; 5] = ["castling", "castles", "castled", "castle", "roszada"];
const SHORT: [&str; 5] = ["oo", "short", "kingside", "kingsside", "krotka"];
const LONG: [&str; 5] = ["ooo", "long", "queenside", "queensside", "dluga"];

#[derive(Clone, Copy)]
pub enum Castling {
    Short,
    Long,
}

impl Castling {
    /// The castlings that a text may mean: none, one, or both if it names no side.
    pub fn named_by(text: &str) -> Vec<Castling> {
        // Zeros and Cyrillic letters look the same.
        let folded = fold(text).replace(['0', 'о'], "o").replace("onthe", "");
        let folded = folded.trim_end_matches("check");
        let verb = VERBS.into_iter().find(|verb| folded.contains(verb));
        let side = verb.map_or(folded.to_owned(), |verb| folded.replacen(verb, "", 1));
        // In chat, "long" alone is only a word.
        if verb.is_none() && !side.starts_with("oo") {
            return Vec::new();
        }
        match side.as_str() {
            "" => vec![Castling::Short, Castling::Long],
            side if SHORT.contains(&side) => vec![Castling::Short],
            side if LONG.contains(&side) => vec![Castling::Long],
            _ => Vec::new(),
        }
    }

    /// The castling that is meant by a move of the king two files from its home.
    pub fn by_squares(position: &Chess, kings: BitBoard, to: Cell) -> Option<Castling> {
        let home_rank = Rank::First.relative_to(position.board.side_to_move());
        if !kings.has(Cell::new(File::E, home_rank)) || to.rank() != home_rank {
            return None;
        }
        match to.file() {
            File::G => Some(Castling::Short),
            File::C => Some(Castling::Long),
            _ => None,
        }
    }

    /// The move, if it is legal.
    pub fn in_position(self, position: &Chess) -> Result<Move, Fault> {
        let board = &position.board;
        let rights = board.castle_rights(board.side_to_move());
        let rook_file = match self {
            Castling::Short => rights.short,
            Castling::Long => rights.long,
        };
        let king = board.king(board.side_to_move());
        let rook = Cell::new(rook_file.ok_or(Fault::CastlingLost)?, king.rank());
        let candidate = Move {
            from: king,
            to: rook,
            promotion: None,
        };
        if board.is_legal(candidate) {
            return Ok(candidate);
        }
        let in_between = cozy_chess::get_between_rays(king, rook) & board.occupied();
        if in_between.is_empty() {
            Err(Fault::CastlingAttacked)
        } else {
            Err(Fault::CastlingBlocked)
        }
    }
}
