//! Reads SAN and UCI as people type them, and names the rule that a move breaks.

use cozy_chess::{self as cozy, BitBoard, Move};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Chess, cell, notation, role, square};
use crate::rules::position::Position;
use crate::rules::typed::{is_separator, undecorated, unfinished, unreadable};
use crate::rules::{Illegal, Role, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    NoSuchPiece { role: Role },
    OwnPiece { square: Square },
    CannotReach { role: Role, to: Square },
    PathBlocked { from: Square, to: Square },
    NothingToTake { square: Square },
    StillInCheck,
    IntoCheck { square: Square },
    Pinned { square: Square },
    NoPromotion,
    CastlingLost,
    CastlingBlocked,
    CastlingAttacked,
}

impl From<Fault> for Illegal {
    fn from(fault: Fault) -> Illegal {
        Illegal::Chess(fault)
    }
}

/// What was said about a move.
#[derive(Clone, Copy)]
struct Pattern {
    /// `None` is whatever stands on the square that it comes from.
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Role>,
}

fn role_of(letter: char, language: &str) -> Option<Role> {
    let own_letters = if language == "pl" { "PSGWHK" } else { "" };
    let upper = letter.to_ascii_uppercase();
    let is_named = |role: &Role| {
        role.letter() == upper || Side::BOTH.iter().any(|&side| role.figurine(side) == letter)
    };
    Role::VARIANTS
        .iter()
        .copied()
        .find(is_named)
        .or(own_letters.find(upper).map(|index| Role::VARIANTS[index]))
}

/// `text` is in lower case, with nothing but letters and digits.
fn pattern(text: &str, role: Option<Role>, language: &str) -> Option<Pattern> {
    let promotion = text
        .chars()
        .next_back()
        .and_then(|last| role_of(last, language));
    let text = if promotion.is_some() {
        &text[..text.char_indices().next_back()?.0]
    } else {
        text
    };
    let (origin, to) = text.split_at(text.rfind(|letter: char| letter.is_ascii_lowercase())?);
    let (file, rank) = match *origin.as_bytes() {
        [] => (None, None),
        [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
        [rank @ b'1'..=b'8'] if role.is_some() => (None, Some(rank - b'1')),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
        _ => return None,
    };
    let to = Square::parse(to)?;
    // A pawn that names only its file is capturing.
    let is_odd =
        role.is_none() && rank.is_none() && file.is_some_and(|file| file.abs_diff(to.file) != 1);
    let role = role.or(rank.is_none().then_some(Role::Pawn));
    (!is_odd).then_some(Pattern {
        role,
        file,
        rank,
        to,
        promotion,
    })
}

pub fn read(position: &Chess, typed: &str, language: &str) -> Result<Move, Illegal> {
    let (text, legal) = (undecorated(typed), position.legal_moves());
    let bare = |san: &str| san.trim_end_matches(['+', '#']).to_owned();
    if let Some(&exact) = legal
        .iter()
        .find(|&&legal| bare(&notation::san(position, legal)) == bare(&text))
    {
        return Ok(exact);
    }
    let mut letters = text.to_lowercase().replace("e.p", "").replace(" ep", "");
    for word in ["takes", "from", "to "] {
        letters = letters.replace(word, "");
    }
    for (name, role) in ["pawn", "knight", "bishop", "rook", "queen", "king"]
        .iter()
        .zip(Role::VARIANTS)
    {
        letters = letters.replace(name, &role.figurine(Side::White).to_string());
    }
    letters.retain(|letter| !is_separator(letter) && !"x+#".contains(letter));
    match &*letters.replace('0', "o") {
        "oo" | "castle" | "shortcastle" => return castle(position, true),
        "ooo" | "longcastle" | "castlelong" => return castle(position, false),
        "pass" => return Err(Illegal::CannotPass),
        _ => {}
    }

    // The first letter may be a piece or a file, as in "bxc3". Its case says which to try first.
    let first = letters.chars().next().unwrap_or_default();
    let as_piece = role_of(first, language)
        .and_then(|role| pattern(&letters[first.len_utf8()..], Some(role), language));
    let as_file = pattern(&letters, None, language);
    let prefers_piece = text.starts_with(char::is_uppercase)
        && as_file.is_none_or(|pattern| pattern.rank.is_none());
    let readings = if prefers_piece {
        [as_piece, as_file]
    } else {
        [as_file, as_piece]
    };
    let outcomes: Vec<_> = readings
        .into_iter()
        .flatten()
        .map(|pattern| find(position, &legal, pattern))
        .collect();
    let fits = |outcome: &&Result<Move, Illegal>| {
        matches!(outcome, Ok(_) | Err(Illegal::Ambiguous { .. }))
    };
    outcomes
        .iter()
        .find(fits)
        .or(outcomes.first())
        .cloned()
        .unwrap_or_else(|| Err(unreadable(position, typed)))
}

fn find(position: &Chess, legal: &[Move], pattern: Pattern) -> Result<Move, Illegal> {
    let (
        board,
        Pattern {
            file,
            rank,
            to,
            promotion,
            ..
        },
    ) = (&position.0, pattern);
    if !to.is_on_board(8) {
        return Err(Illegal::OffBoard {
            square: to,
            last: Square::new(7, 7),
        });
    }
    let is_meant = |at: cozy::Square| {
        let from = square(at);
        let is_push = pattern.role == Some(Role::Pawn) && file.is_none();
        pattern
            .role
            .is_none_or(|role_meant| board.piece_on(at).map(role) == Some(role_meant))
            && file
                .or(is_push.then_some(to.file))
                .is_none_or(|file| file == from.file)
            && rank.is_none_or(|rank| rank == from.rank)
    };
    let movers: BitBoard = position
        .us()
        .into_iter()
        .filter(|&at| is_meant(at))
        .collect();
    let arrives = |legal: &Move| position.landing(*legal) == cell(to) || legal.to == cell(to);
    let reaching: Vec<Move> = legal
        .iter()
        .copied()
        .filter(|legal| movers.has(legal.from) && arrives(legal))
        .collect();
    let found: Vec<Move> = reaching
        .iter()
        .copied()
        .filter(|legal| promotion.is_none() || legal.promotion.map(role) == promotion)
        .collect();
    match found[..] {
        [only] => Ok(only),
        [] if reaching.is_empty() => Err(explain(position, pattern, movers)),
        [] => Err(Fault::NoPromotion.into()),
        _ => Err(Illegal::Ambiguous {
            moves: found
                .iter()
                .map(|&legal| notation::san(position, legal))
                .collect(),
        }),
    }
}

/// Where a piece could go but for checks, if only these squares were occupied.
fn reach(position: &Chess, from: cozy::Square, occupied: BitBoard) -> BitBoard {
    let (board, us) = (&position.0, position.0.side_to_move());
    match board.piece_on(from).map(role) {
        Some(Role::Pawn) => {
            let passed = board
                .en_passant()
                .map(|file| cozy::Square::new(file, cozy::Rank::Sixth.relative_to(us)).bitboard());
            cozy::get_pawn_quiets(from, us, occupied)
                | cozy::get_pawn_attacks(from, us)
                    & (board.colors(!us) | passed.unwrap_or_default())
        }
        Some(role) => attacks(role, from, occupied),
        None => BitBoard::EMPTY,
    }
}

/// For any piece but a pawn.
pub fn attacks(role: Role, from: cozy::Square, occupied: BitBoard) -> BitBoard {
    match role {
        Role::Pawn => BitBoard::EMPTY,
        Role::Knight => cozy::get_knight_moves(from),
        Role::Bishop => cozy::get_bishop_moves(from, occupied),
        Role::Rook => cozy::get_rook_moves(from, occupied),
        Role::Queen => {
            cozy::get_bishop_moves(from, occupied) | cozy::get_rook_moves(from, occupied)
        }
        Role::King => cozy::get_king_moves(from),
    }
}

fn explain(position: &Chess, pattern: Pattern, movers: BitBoard) -> Illegal {
    let (board, to, us) = (&position.0, cell(pattern.to), position.0.side_to_move());
    let origin = pattern
        .file
        .zip(pattern.rank)
        .map(|(file, rank)| Square::new(file, rank));
    let Some(mover) = movers
        .next_square()
        .and_then(|at| board.piece_on(at))
        .map(role)
        .or(pattern.role)
    else {
        let square = origin.unwrap_or(pattern.to);
        return if board.occupied().has(cell(square)) {
            Illegal::NotYours { square }
        } else {
            Illegal::Empty { square }
        };
    };
    let home = cozy::Square::new(cozy::File::E, cozy::Rank::First.relative_to(us));
    let reaching = |occupied| {
        movers
            .into_iter()
            .find(|&from| reach(position, from, occupied).has(to))
            .map(square)
    };
    let fault = match (reaching(board.occupied()), reaching(BitBoard::EMPTY)) {
        _ if origin == Some(pattern.to) => return Illegal::SameSquare { square: pattern.to },
        _ if mover == Role::Pawn && pattern.file.is_none() && position.us().has(to) => {
            return unfinished(position, pattern.to);
        }
        _ if movers.has(home)
            && mover == Role::King
            && to.rank() == home.rank()
            && pattern.to.file.abs_diff(4) == 2 =>
        {
            return castle(position, to > home)
                .err()
                .unwrap_or(Fault::CastlingLost.into());
        }
        _ if movers.is_empty() && (mover != Role::Pawn || origin.is_some()) => {
            Fault::NoSuchPiece { role: mover }
        }
        _ if position.us().has(to) => Fault::OwnPiece { square: pattern.to },
        (Some(_), _) if mover == Role::King => Fault::IntoCheck { square: pattern.to },
        (Some(_), _) if !board.checkers().is_empty() => Fault::StillInCheck,
        (Some(square), _) => Fault::Pinned { square },
        (None, Some(from)) => Fault::PathBlocked {
            from,
            to: pattern.to,
        },
        _ if mover == Role::Pawn && !(cozy::get_pawn_attacks(to, !us) & movers).is_empty() => {
            Fault::NothingToTake { square: pattern.to }
        }
        _ => Fault::CannotReach {
            role: mover,
            to: pattern.to,
        },
    };
    fault.into()
}

fn castle(position: &Chess, is_short: bool) -> Result<Move, Illegal> {
    let (board, us) = (&position.0, position.0.side_to_move());
    let (rights, from) = (board.castle_rights(us), board.king(us));
    let to = cozy::Square::new(
        if is_short { rights.short } else { rights.long }.ok_or(Fault::CastlingLost)?,
        from.rank(),
    );
    let castling = Move {
        from,
        to,
        promotion: None,
    };
    match board.is_legal(castling) {
        true => Ok(castling),
        false if (cozy::get_between_rays(from, to) & board.occupied()).is_empty() => {
            Err(Fault::CastlingAttacked.into())
        }
        false => Err(Fault::CastlingBlocked.into()),
    }
}
