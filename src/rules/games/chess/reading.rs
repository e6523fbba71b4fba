//! Reads SAN and UCI as people type them, and names the rule that a move breaks.

use cozy_chess::{BitBoard, File, Move, Piece, Rank};
use strum::VariantArray;

use super::cozy::{self, Cell};
use super::position::{Chess, GEOMETRY};
use crate::rules::board::{Role, Side};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::chess::Fault;
use crate::rules::notation::algebraic::{Alphabet, Pattern};
use crate::rules::notation::tokens::undecorated;
use crate::rules::notation::{Reading, require_on_board};
use crate::rules::position::Position;

const ALPHABET: Alphabet<Role> = Alphabet {
    geometry: GEOMETRY,
    pawn: Role::Pawn,
    names: &[
        ("pawn", '♙'),
        ("knight", '♘'),
        ("bishop", '♗'),
        ("rook", '♖'),
        ("queen", '♕'),
        ("king", '♔'),
    ],
    role_of,
};

/// In the order of the roles.
const POLISH_LETTERS: &str = "PSGWHK";

#[derive(Clone, Copy)]
enum Castling {
    Short,
    Long,
}

/// English letters and figurines count in every language.
fn role_of(character: char, language: &str) -> Option<Role> {
    let capital = character.to_ascii_uppercase();
    for &role in Role::VARIANTS {
        let figurines = Side::BOTH.map(|side| role.figurine(side));
        if role.letter() == capital || figurines.contains(&character) {
            return Some(role);
        }
    }
    match language {
        "pl" => Some(Role::VARIANTS[POLISH_LETTERS.find(capital)?]),
        _ => None,
    }
}

impl Reading for Chess {
    fn read(&self, typed: &str, language: &str) -> Result<Move, Illegal> {
        let text = undecorated(typed);
        let legal = self.legal_moves();
        let without_check = text.trim_end_matches(['+', '#']);
        let is_exact = |legal: &&Move| self.san_without_check(**legal) == without_check;
        if let Some(&exact) = legal.iter().find(is_exact) {
            return Ok(exact);
        }
        match ALPHABET.compact(&text).replace('0', "o").as_str() {
            "oo" | "castle" | "shortcastle" => return Ok(castle(self, Castling::Short)?),
            "ooo" | "longcastle" | "castlelong" => return Ok(castle(self, Castling::Long)?),
            "pass" => return Err(Illegal::CannotPass),
            _ => {}
        }
        // A reading that fits some move comes before a likelier one that fits none.
        let mut first_refusal = None;
        for pattern in ALPHABET.patterns(&text, language) {
            match find(self, &legal, &pattern) {
                fitting @ (Ok(_) | Err(Illegal::Ambiguous { .. })) => return fitting,
                Err(refusal) => first_refusal.get_or_insert(refusal),
            };
        }
        Err(first_refusal.unwrap_or_else(|| self.unreadable(typed)))
    }
}

/// The one legal move that fits a pattern.
fn find(position: &Chess, legal: &[Move], pattern: &Pattern<Role>) -> Result<Move, Illegal> {
    require_on_board(pattern.to, GEOMETRY)?;
    let to = cozy::cell(pattern.to);
    let movers = movers(position, pattern);
    let mut found = legal.to_vec();
    found.retain(|legal| movers.has(legal.from));
    // Castling may be given by the king's square or by the rook's.
    found.retain(|&legal| position.landing(legal) == to || legal.to == to);
    if found.is_empty() {
        return Err(explain(position, pattern, movers));
    }
    if pattern.promotion.is_some() {
        found.retain(|legal| legal.promotion.map(cozy::role) == pattern.promotion);
    }
    match found[..] {
        [] => Err(Fault::NoPromotion.into()),
        [only] => Ok(only),
        _ => Err(Illegal::Ambiguous {
            moves: found.iter().map(|&legal| position.san(legal)).collect(),
        }),
    }
}

fn role_on(position: &Chess, cell: Cell) -> Option<Role> {
    position.board.piece_on(cell).map(cozy::role)
}

/// The mover's pieces that a pattern could mean.
fn movers(position: &Chess, pattern: &Pattern<Role>) -> BitBoard {
    let is_meant = |&cell: &Cell| {
        let could_mean = |role| ALPHABET.could_mean(pattern, role, cozy::square(cell));
        role_on(position, cell).is_some_and(could_mean)
    };
    position.own().into_iter().filter(is_meant).collect()
}

/// Why none of the `movers` has a legal move to the pattern's target.
fn explain(position: &Chess, pattern: &Pattern<Role>, movers: BitBoard) -> Illegal {
    let to = cozy::cell(pattern.to);
    let role_of_mover = movers
        .next_square()
        .and_then(|cell| role_on(position, cell));
    let Some(role) = role_of_mover.or(pattern.role) else {
        let square = pattern.origin().unwrap_or(pattern.to);
        return match role_on(position, cozy::cell(square)) {
            Some(_) => Illegal::NotYours { square },
            None => Illegal::Empty { square },
        };
    };
    if pattern.origin() == Some(pattern.to) {
        return Illegal::SameSquare { square: pattern.to };
    }
    let is_bare_square = role == Role::Pawn && pattern.from_file.is_none();
    if is_bare_square && position.own().has(to) {
        return position.unfinished(pattern.to);
    }
    if role == Role::King
        && let Some(castling) = castling_by_squares(position, movers, to)
    {
        let fault = castle(position, castling).err();
        return fault.unwrap_or(Fault::CastlingLost).into();
    }
    let names_a_piece = role != Role::Pawn || pattern.origin().is_some();
    if movers.is_empty() && names_a_piece {
        return Fault::NoSuchPiece { role }.into();
    }
    why_unreachable(position, role, movers, to).into()
}

/// The castling that is meant by a move of the king two files from its home.
fn castling_by_squares(position: &Chess, kings: BitBoard, to: Cell) -> Option<Castling> {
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

fn why_unreachable(position: &Chess, role: Role, movers: BitBoard, target: Cell) -> Fault {
    let to = cozy::square(target);
    if position.own().has(target) {
        return Fault::OwnPiece { square: to };
    }
    let first_to_reach = |occupied| {
        let reaches = |&from: &Cell| reach(position, from, occupied).has(target);
        movers.into_iter().find(reaches).map(cozy::square)
    };
    if let Some(from) = first_to_reach(position.board.occupied()) {
        return match role {
            Role::King => Fault::IntoCheck { square: to },
            _ if position.is_check() => Fault::StillInCheck,
            _ => Fault::Pinned { square: from },
        };
    }
    if let Some(from) = first_to_reach(BitBoard::EMPTY) {
        return Fault::PathBlocked { from, to };
    }
    let could_take = cozy_chess::get_pawn_attacks(target, !position.board.side_to_move()) & movers;
    if role == Role::Pawn && !could_take.is_empty() {
        return Fault::NothingToTake { square: to };
    }
    Fault::CannotReach { role, to }
}

/// Where a piece could go but for checks, if only these squares were in its way.
fn reach(position: &Chess, from: Cell, occupied: BitBoard) -> BitBoard {
    let us = position.board.side_to_move();
    match position.board.piece_on(from) {
        Some(Piece::Pawn) => {
            let mut victims = position.board.colors(!us);
            if let Some(cell) = position.passed_over() {
                victims |= cell.bitboard();
            }
            let captures = cozy_chess::get_pawn_attacks(from, us) & victims;
            cozy_chess::get_pawn_quiets(from, us, occupied) | captures
        }
        Some(piece) => cozy::attacks(piece, from, occupied),
        None => BitBoard::EMPTY,
    }
}

fn castle(position: &Chess, castling: Castling) -> Result<Move, Fault> {
    let board = &position.board;
    let rights = board.castle_rights(board.side_to_move());
    let rook_file = match castling {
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
