//! Reads USI, Hodges, Hosking, CSA and plain squares, and hands Japanese on.

use super::japanese::Written;
use super::pieces::{Role, numbered_square};
use super::position::Shogi;
use crate::rules::board::Square;
use crate::rules::games::royal::algebraic::{self, PYCHESS, alphabet};
use crate::rules::games::royal::{Board, Cell, Cells, Move, Roles, choose};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::Reading;
use crate::rules::notation::algebraic::Pattern;
use crate::rules::notation::tokens::undecorated;

/// The "language" of any record but pychess's. A move there promotes only if it says so.
const RECORD: &str = "record";

impl Reading for Shogi {
    const CLOSING_SIGNS: &'static [char] = &['+', '=', '＋', '＝'];

    fn read(&self, typed: &str, language: &str) -> Result<Move<Role>, Illegal> {
        // Hosking's sign for a drop would be taken for a quotation mark.
        let quotes = ['\'', '’', '‘'];
        let text = undecorated(&typed.trim_matches(quotes).replace(quotes, "@"));
        if let Some(written) = Written::parse(&text) {
            return choose(self, &written.moves(self, language == RECORD)?);
        }
        if let Some(wished) = csa_move(self, &text) {
            return choose(self, &[wished?]);
        }
        let (signs, body) = Signs::split(&text, language);
        let wishes = |pattern: &Pattern<Role>| signs.moves(self, pattern, language);
        match by_numbers(&alphabet::<Role>().compact(&body)) {
            Some(pattern) => choose(self, &wishes(&pattern)?),
            None => algebraic::read_with(self, &body, language, wishes),
        }
    }

    fn languages_of(words: &[&str]) -> Vec<&'static str> {
        let is_pychess = words.iter().any(|word| algebraic::is_short_algebraic(word));
        vec![if is_pychess { PYCHESS } else { RECORD }]
    }
}

/// Reads `+7776FU`, which names the piece as it is after the move, and has `00` for the hand.
fn csa_move(position: &Shogi, text: &str) -> Option<Result<Move<Role>, Illegal>> {
    let board = &position.board;
    let (digits, name) = text.trim_start_matches(['+', '-']).split_at_checked(4)?;
    let role = Role::from_csa(name)?;
    let (origin, target) = digits.split_at_checked(2)?;
    let to = Cell::of(numeric_square(target)?);
    if text.starts_with(board.turn.pick('-', '+')) {
        return Some(Err(Fault::OtherSidesMove.into()));
    }
    if origin == "00" {
        return Some(Ok(Move::Drop { role, to }));
    }
    let from = Cell::of(numeric_square(origin)?);
    Some(board.own_man_on(from).and_then(|man| {
        let promotes = man.role.promoted() == Some(role);
        if !promotes && man.role != role {
            return Err(Fault::NoSuchMan { piece: role.key() }.into());
        }
        Ok(Move::Step { from, to, promotes })
    }))
}

/// Reads `76` or `7f`.
fn numeric_square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [file @ b'1'..=b'9', rank @ b'1'..=b'9'] => {
            numbered_square((file - b'0').into(), (rank - b'0').into())
        }
        [file @ b'1'..=b'9', rank @ b'a'..=b'i'] => {
            numbered_square((file - b'0').into(), (rank - b'a' + 1).into())
        }
        _ => None,
    }
}

/// Reads compact text such as `7g7f`, `p7f`, `p76` or `g4958`.
fn by_numbers(compact: &str) -> Option<Pattern<Role>> {
    let mut after_letter = compact.chars();
    let role = after_letter.next().and_then(Role::written);
    let squares = if role.is_some() {
        after_letter.as_str()
    } else {
        compact
    };
    let (origin, target) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
    let from = match origin {
        "" => None,
        _ => Some(numeric_square(origin)?),
    };
    // A square alone is a pawn's move, but a number alone is more likely chat.
    if role.is_none() && from.is_none() && target.parse::<u8>().is_ok() {
        return None;
    }
    Some(Pattern {
        role: role.or(from.is_none().then_some(Role::Pawn)),
        from_file: from.map(|from| from.file),
        from_rank: from.map(|from| from.rank),
        to: numeric_square(target)?,
        promotion: None,
        is_capture: false,
    })
}

/// What stands around the piece and the squares.
struct Signs {
    is_promoted_piece: bool,
    is_drop: bool,
    promotes: Option<bool>,
}

impl Signs {
    /// The signs of undecorated text, and the rest of it.
    fn split(text: &str, language: &str) -> (Signs, String) {
        // pychess writes `+` for a check, and a promotion as `=H`.
        let text = text.trim_end_matches(['#', '.']);
        let files = text.matches(|letter| matches!(letter, 'a'..='i')).count();
        let has_two_squares = files > 1 && text.matches(char::is_numeric).count() > 1;
        let text = if language == PYCHESS && !has_two_squares {
            text.trim_end_matches('+')
        } else {
            text
        };
        let (body, promotes) = match text.rsplit_once('=') {
            Some((body, becomes)) => (body, Some(becomes.contains(char::is_alphabetic))),
            None if text.ends_with('+') || text.to_lowercase().contains("promote") => {
                (text, Some(true))
            }
            None => (text, None),
        };
        let unworded = ["drop", "Drop", "DROP"]
            .iter()
            .find_map(|word| body.strip_prefix(word));
        let signs = Signs {
            is_promoted_piece: body.starts_with('+'),
            is_drop: body.contains(['@', '*']) || unworded.is_some(),
            promotes,
        };
        let body = unworded.unwrap_or(body).trim_start_matches(['+', ' ']);
        (signs, body.replace(['@', '*'], ""))
    }

    /// The moves that a pattern with these signs could mean: one or more.
    fn moves(
        &self,
        position: &Shogi,
        pattern: &Pattern<Role>,
        language: &str,
    ) -> Result<Vec<Move<Role>>, Illegal> {
        let to = Board::<Role>::cell_at(pattern.to)?;
        let role = match pattern.role {
            Some(role) if self.is_promoted_piece => Some(role.promoted().unwrap_or(role)),
            role => role,
        };
        if self.is_drop {
            return match role {
                Some(_) if self.promotes == Some(true) => Err(Fault::PromotedDrop.into()),
                Some(role) if role != role.unpromoted() => Err(Fault::PromotedDrop.into()),
                Some(role) if pattern.from_file.is_none() => Ok(vec![Move::Drop { role, to }]),
                _ => Err(position.unreadable("")),
            };
        }
        let movers_of = |role| algebraic::movers(position, &Pattern { role, ..*pattern }, to);
        let movers = match role {
            Some(Role::Gold) if language == PYCHESS => any_golds(movers_of)?,
            _ => movers_of(role)?,
        };

        // Two squares and no sign are USI's way to decline. Otherwise a person is asked.
        let promotes = self.promotes.or(pattern.promotion.map(|_| true));
        let steps = position.board.steps_to(movers, to, promotes);
        let declines =
            promotes.is_none() && (role.is_none() || matches!(language, RECORD | PYCHESS));
        let declining = position.board.steps_to(movers, to, Some(false));
        Ok(if declines && choose(position, &declining).is_ok() {
            declining
        } else {
            steps
        })
    }
}

/// pychess writes `G` for every piece that moves as a gold does.
fn any_golds(movers_of: impl Fn(Option<Role>) -> Result<Cells, Illegal>) -> Result<Cells, Illegal> {
    let promoted = [
        Role::PromotedSilver,
        Role::PromotedKnight,
        Role::PromotedLance,
        Role::Tokin,
    ];
    let others: Cells = promoted
        .into_iter()
        .flat_map(|role| movers_of(Some(role)))
        .flatten()
        .collect();
    match movers_of(Some(Role::Gold)) {
        Ok(golds) => Ok(golds | others),
        Err(why) if others.is_empty() => Err(why),
        Err(_) => Ok(others),
    }
}
