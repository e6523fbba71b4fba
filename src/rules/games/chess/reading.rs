//! Reads SAN and UCI as people type them, and names the rule that a move breaks.

use cozy_chess::{BitBoard, Move, Piece};

use super::captures;
use super::castling::Castling;
use super::cozy::{self, Cell};
use super::letters::{self, ALPHABET, ENGLISH};
use super::position::{Chess, GEOMETRY};
use crate::rules::board::Role;
use crate::rules::illegal::Illegal;
use crate::rules::illegal::chess::Fault;
use crate::rules::notation::algebraic::Pattern;
use crate::rules::notation::tokens::undecorated;
use crate::rules::notation::{Reading, require_on_board};
use crate::rules::position::Position;

impl Reading for Chess {
    fn read(&self, typed: &str, language: &str) -> Result<Move, Illegal> {
        let text = undecorated(typed);
        let legal = self.legal_moves();
        if let Some(exact) = exact_san(self, &legal, &text, language) {
            return Ok(exact);
        }
        if let Some(castled) = read_castling(self, &text) {
            return castled;
        }
        if ALPHABET.compact(&text) == "pass" {
            return Err(Illegal::CannotPass);
        }

        // A reading that fits some move comes before a likelier one that fits none.
        let mut first_refusal = None;
        for pattern in ALPHABET.patterns(&text, language) {
            match find(self, &legal, &pattern) {
                fitting @ (Ok(_) | Err(Illegal::Ambiguous { .. })) => return fitting,
                Err(refusal) => first_refusal.get_or_insert(refusal),
            };
        }
        let captures = captures::fitting(self, &legal, &text, language);
        if !captures.is_empty() {
            return self.only(&captures);
        }
        if captures::names_two_pieces(&text, language) {
            return Err(Fault::NoSuchCapture.into());
        }
        Err(first_refusal.unwrap_or_else(|| self.unreadable(typed)))
    }

    /// Languages differ on a letter, and `Dxe5` may be a pawn's move too, so only one may fit.
    fn read_in_any_language(&self, typed: &str, likeliest: &str) -> Result<Move, Illegal> {
        let own = self.read(typed, likeliest);
        // A pawn that only check stops was probably meant.
        let is_stopped_by_check = matches!(
            own,
            Err(Illegal::Chess(Fault::Pinned { .. } | Fault::StillInCheck))
        );
        if is_stopped_by_check || !letters::has_foreign_letter(&undecorated(typed), likeliest) {
            return own;
        }
        let mut readings = vec![own];
        readings.extend(letters::languages().map(|language| self.read(typed, language)));
        reconcile(self, readings)
    }

    fn languages_of(words: &[&str]) -> Vec<&'static str> {
        letters::languages_of(words)
    }
}

/// The move that all successful readings agree on, or else all that they could mean. If none
/// succeeds, the first refusal that names a rule.
fn reconcile(position: &Chess, mut readings: Vec<Result<Move, Illegal>>) -> Result<Move, Illegal> {
    let mut moves = Vec::new();
    for reading in &readings {
        match reading {
            Ok(legal) => moves.push(position.san(*legal)),
            Err(Illegal::Ambiguous { moves: several }) => moves.extend_from_slice(several),
            Err(_) => {}
        }
    }
    moves.sort();
    moves.dedup();
    if moves.len() > 1 {
        return Err(Illegal::Ambiguous { moves });
    }
    readings.sort_by_key(|reading| match reading {
        Ok(_) => 0,
        Err(Illegal::Unreadable { .. }) => 2,
        Err(_) => 1,
    });
    readings.swap_remove(0)
}

/// The move whose SAN the text is, unless the language gives its first letter to another piece.
fn exact_san(position: &Chess, legal: &[Move], text: &str, language: &str) -> Option<Move> {
    let first = text.chars().next()?;
    if first.is_uppercase() && letters::role_of(first, language) != letters::role_of(first, ENGLISH)
    {
        return None;
    }
    let san = text.trim_end_matches(['+', '#']);
    // Writing a move out is slow, so those that go elsewhere are left out first.
    let is_exact = |legal: &&Move| {
        san.contains(&legal.to.to_string()) && position.san_without_check(**legal) == san
    };
    legal.iter().find(is_exact).copied()
}

/// `None` if the text does not speak of castling.
fn read_castling(position: &Chess, text: &str) -> Option<Result<Move, Illegal>> {
    let read = |castling: Castling| Ok(castling.in_position(position)?);
    let readings: Vec<_> = Castling::named_by(text).into_iter().map(read).collect();
    (!readings.is_empty()).then(|| reconcile(position, readings))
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
    if pattern.is_capture {
        found.retain(|&legal| position.victim(legal).is_some());
    }
    if found.is_empty() {
        return Err(explain(position, pattern, movers));
    }
    if pattern.promotion.is_some() {
        found.retain(|legal| legal.promotion.map(cozy::role) == pattern.promotion);
    }
    if found.is_empty() {
        return Err(Fault::NoPromotion.into());
    }
    position.only(&found)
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
    if pattern.is_capture {
        return why_no_capture(position, movers, to);
    }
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
        && let Some(castling) = Castling::by_squares(position, movers, to)
    {
        let fault = castling.in_position(position).err();
        return fault.unwrap_or(Fault::CastlingLost).into();
    }
    let names_a_piece = role != Role::Pawn || pattern.origin().is_some();
    if movers.is_empty() && names_a_piece {
        return Fault::NoSuchPiece { role }.into();
    }
    why_unreachable(position, role, movers, to).into()
}

/// Check may stop a piece that attacks the target. Otherwise there is no such capture at all.
fn why_no_capture(position: &Chess, movers: BitBoard, target: Cell) -> Illegal {
    let occupied = position.board.occupied();
    let has_victim = (occupied - position.own()).has(target);
    let attacks = |&from: &Cell| has_victim && reach(position, from, occupied).has(target);
    if let Some(attacker) = movers.into_iter().find(attacks)
        && let Some(role) = role_on(position, attacker)
    {
        return why_unreachable(position, role, attacker.bitboard(), target).into();
    }
    Illegal::NoCapture {
        square: target.to_string(),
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
