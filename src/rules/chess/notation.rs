//! FEN, and writing SAN.

use std::fmt;

use cozy_chess::{self as cozy, Board, Color, File, Move};

use super::{Chess, role};
use crate::rules::BadPosition;
use crate::rules::position::Position;
use crate::rules::position_text::{read_board, read_turn};

/// The fields after the side to move may be left out.
pub fn parse_position(text: &str) -> Result<Chess, BadPosition> {
    let mut fields: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    let wrong_fields = BadPosition::Fields(
        "FEN: the board, the side to move, castling, en passant and the two move counts",
    );
    if !(2..=6).contains(&fields.len()) || !text.is_ascii() {
        return Err(wrong_fields);
    }
    fields.extend(
        ["-", "-", "0", "1"]
            .into_iter()
            .skip(fields.len() - 2)
            .map(str::to_owned),
    );
    read_board(&fields[0], 8)?;
    read_turn(&fields[1])?;
    // cozy-chess counts no further than the fifty moves, and from move 1.
    for (index, least, most) in [(4, 0, 100), (5, 1, 60_000)] {
        fields[index] = fields[index]
            .parse::<u32>()
            .map_err(|_| wrong_fields.clone())?
            .clamp(least, most)
            .to_string();
    }
    let board = Board::from_fen(&fields.join(" "), false);
    let board = board.map_err(|_| {
        BadPosition::Impossible(
            "its pieces, castling rights or en passant square cannot come about",
        )
    })?;
    if cozy::get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err(BadPosition::Impossible("the kings stand side by side"));
    }
    let may_castle = |color| {
        board
            .castle_rights(color)
            .short
            .or(board.castle_rights(color).long)
            .is_some()
    };
    if Color::ALL
        .into_iter()
        .any(|color| may_castle(color) && board.king(color).file() != File::E)
    {
        return Err(BadPosition::Impossible(
            "a king that has moved cannot castle",
        ));
    }
    Ok(Chess(board))
}

impl fmt::Display for Chess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, en_passant) = (
            self.0.to_string(),
            self.en_passant_square()
                .map_or("-".to_owned(), |square| square.to_string()),
        );
        let fields = text
            .split(' ')
            .enumerate()
            .map(|(index, field)| if index == 3 { &en_passant } else { field });
        f.write_str(&fields.collect::<Vec<_>>().join(" "))
    }
}

pub fn san(position: &Chess, legal: Move) -> String {
    let (
        board,
        Move {
            from,
            to,
            promotion,
        },
    ) = (&position.0, legal);
    let takes = if position.victim(legal).is_some() {
        "x"
    } else {
        ""
    };
    let body = match board.piece_on(from) {
        _ if position.is_castling(legal) => if to > from { "O-O" } else { "O-O-O" }.to_owned(),
        Some(cozy::Piece::Pawn) | None => {
            let file = if takes.is_empty() {
                String::new()
            } else {
                from.file().to_string()
            };
            let promotion = promotion
                .map(|piece| format!("={}", role(piece).letter()))
                .unwrap_or_default();
            format!("{file}{takes}{to}{promotion}")
        }
        Some(piece) => {
            let alike = (board.pieces(piece) & position.us()) - from.bitboard();
            let rivals: Vec<_> = alike
                .into_iter()
                .filter(|&from| board.is_legal(Move { from, ..legal }))
                .collect();
            let which = match rivals.iter().any(|rival| rival.file() == from.file()) {
                _ if rivals.is_empty() => String::new(),
                false => from.file().to_string(),
                true if rivals.iter().any(|rival| rival.rank() == from.rank()) => from.to_string(),
                true => from.rank().to_string(),
            };
            format!("{}{which}{takes}{to}", role(piece).letter())
        }
    };
    let next = position.after(legal);
    body + if next.0.checkers().is_empty() {
        ""
    } else if next.count_moves() == 0 {
        "#"
    } else {
        "+"
    }
}
