//! Moves by a piece's letter and plain squares: `Nf3`, `Che3`, `Ch3-e3` or `h3e3`.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::choosing::choose;
use super::gait::Aim;
use super::game::RoyalGame;
use super::moves::Move;
use super::roles::Roles;
use crate::rules::board::{MoveInfo, Square};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::Reading;
use crate::rules::notation::algebraic::{Alphabet, Pattern};

/// The "language" of a record that pychess wrote, in which a capital is always a piece.
pub const PYCHESS: &str = "pychess";

pub fn alphabet<R: Roles>() -> Alphabet<R> {
    Alphabet {
        geometry: R::GEOMETRY,
        pawn: R::PAWN,
        names: R::NAMES,
        role_of: |character, _| R::written(character),
    }
}

/// Whether a record's word names a piece and gives no whole origin, as `Che3` and `Hg8` do.
pub fn is_short_algebraic(word: &str) -> bool {
    matches!(
        word.trim_end_matches(['+', '#']).as_bytes(),
        [b'A'..=b'Z', b'a'..=b'i', b'1'..=b'9']
            | [b'A'..=b'Z', b'a'..=b'i' | b'x', b'a'..=b'i', b'1'..=b'9']
    )
}

/// Finds the legal move that undecorated text means.
pub fn read<G: RoyalGame + Reading>(
    game: &G,
    text: &str,
    language: &str,
) -> Result<G::Move, Illegal> {
    read_with(game, text, language, |pattern| steps(game, pattern))
}

/// Finds the legal move that undecorated text means, where `wishes` gives the moves that fit a
/// pattern.
pub fn read_with<G: RoyalGame + Reading>(
    game: &G,
    text: &str,
    language: &str,
    wishes: impl Fn(&Pattern<G::Role>) -> Result<Vec<G::Move>, Illegal>,
) -> Result<G::Move, Illegal> {
    if is_pass::<G::Role>(text) {
        return Err(Illegal::CannotPass);
    }
    let mut patterns = alphabet::<G::Role>().patterns(text, language);
    // `G5+1` has no square g51 in it.
    patterns.retain(|pattern| pattern.to.rank < G::Role::GEOMETRY.ranks + 2);
    let names_origin =
        |pattern: &Pattern<G::Role>| pattern.role.is_none() && pattern.origin().is_some();
    let has_lone_capital =
        text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let has_origin = patterns.iter().any(names_origin);

    // `H3e4` is a horse from the third rank, or a phone's spelling of `h3e4`.
    if has_lone_capital && has_origin && language != PYCHESS {
        return read_as_any(game, patterns.iter().map(wishes));
    }
    if has_lone_capital && patterns.len() > 1 {
        patterns.retain(|pattern| pattern.role.is_some());
        patterns.truncate(1);
    } else if has_origin {
        patterns.retain(names_origin);
    }

    // `bxa3` with nothing to take is a pawn's slip, and not an elephant's quiet move.
    if patterns.len() > 1 && text.contains('x') {
        for pattern in &mut patterns {
            pattern.is_capture = true;
        }
    }

    // A reading that fits some move comes before a likelier one that fits none.
    let mut first_refusal = None;
    for pattern in &patterns {
        match wishes(pattern).and_then(|wishes| choose(game, &wishes)) {
            fitting @ (Ok(_) | Err(Illegal::Ambiguous { .. })) => return fitting,
            Err(refusal) => first_refusal.get_or_insert(refusal),
        };
    }
    Err(first_refusal.unwrap_or_else(|| game.unreadable(text)))
}

/// Chooses among the moves of all the readings at once. If none is legal, the refusal is the first
/// reading's.
pub fn read_as_any<G: RoyalGame + Reading>(
    game: &G,
    readings: impl IntoIterator<Item = Result<Vec<G::Move>, Illegal>>,
) -> Result<G::Move, Illegal> {
    let readings = Vec::from_iter(readings);
    let all: Vec<G::Move> = readings.iter().flatten().flatten().copied().collect();
    if !all.is_empty()
        && let fitting @ (Ok(_) | Err(Illegal::Ambiguous { .. })) = choose(game, &all)
    {
        return fitting;
    }
    match readings.into_iter().next() {
        Some(first) => choose(game, &first?),
        None => Err(game.unreadable("")),
    }
}

pub fn is_pass<R: Roles>(text: &str) -> bool {
    matches!(&*alphabet::<R>().compact(text), "pass" | "pas" | "패스")
}

/// The steps that fit a pattern, legal or not: one or more.
pub fn steps<G: RoyalGame + Reading>(
    game: &G,
    pattern: &Pattern<G::Role>,
) -> Result<Vec<G::Move>, Illegal> {
    let to = Board::<G::Role>::cell_at(pattern.to)?;
    if pattern.promotion.is_some() && pattern.promotion != G::Role::PAWN.promoted() {
        return Err(Fault::cannot_promote(G::Role::GAME).into());
    }
    let promotes = pattern.promotion.map(|_| true);
    Ok(game
        .board()
        .steps_to(movers(game, pattern, to)?, to, promotes))
}

/// The mover's men that a pattern could mean: one or more.
pub fn movers<G: RoyalGame + Reading>(
    game: &G,
    pattern: &Pattern<G::Role>,
    to: Cell,
) -> Result<Cells, Illegal> {
    let board = game.board();
    let own = board.cells_of(board.turn);
    if pattern.is_capture && (own.is_empty() || !board.cells_of(!board.turn).has(to)) {
        return Err(Illegal::NoCapture {
            square: pattern.to.to_string(),
        });
    }
    let Some(role) = pattern.role else {
        return Ok(pattern
            .origin()
            .map_or(own, |origin| Cell::of(origin).alone()));
    };
    let is_bare_square =
        role == G::Role::PAWN && pattern.from_file.is_none() && !pattern.is_capture;
    if is_bare_square && own.has(to) {
        return Err(game.unfinished(pattern.to));
    }

    // Where pawns capture aside, one that names no file goes straight ahead.
    let goes_straight = is_bare_square && role.gaits().iter().any(|gait| gait.aim == Aim::Enemy);
    let file = if goes_straight {
        Some(pattern.to.file)
    } else {
        pattern.from_file
    };
    let fits = |square: Square| {
        file.is_none_or(|file| file == square.file)
            && pattern.from_rank.is_none_or(|rank| rank == square.rank)
    };
    board.movers(role, fits)
}

/// A step that is shown in standard algebraic notation, for a game whose pawns move as in chess.
pub fn describe<G: RoyalGame>(game: &G, legal: G::Move) -> MoveInfo {
    let board = game.board();
    let Move::Step { from, to, promotes } = legal else {
        unreachable!("this game has only steps");
    };
    let promoted = G::Role::PAWN.promoted().filter(|_| promotes);
    let sign = promoted.and_then(|role| role.code().to_lowercase().pop());
    let takes = board.man_on(to).is_some();

    let mut san = match board.role_on(from) {
        Some(role) if role != G::Role::PAWN => {
            format!(
                "{}{}",
                role.letters(),
                disambiguation(board, role, from, to)
            )
        }
        _ if takes => from.square().file_letter().to_string(),
        _ => String::new(),
    };
    if takes {
        san.push('x');
    }
    san.push_str(&to.square().to_string());
    if let Some(role) = promoted {
        san.push_str(&format!("={}", role.letters()));
    }
    let next = board.after(legal);
    if next.is_check() {
        san.push(if next.can_step() { '+' } else { '#' });
    }
    MoveInfo {
        pretty: Some(san),
        ..board.describe_step(from, to, sign)
    }
}

fn disambiguation<R: Roles>(board: &Board<R>, role: R, from: Cell, to: Cell) -> String {
    let alike = board.find(board.turn, role) - from.alone();
    let could_go = |&rival: &Cell| board.check_step(rival, to).is_ok();
    let rivals: Vec<Square> = alike.filter(could_go).map(Cell::square).collect();
    from.square().told_from(&rivals)
}
