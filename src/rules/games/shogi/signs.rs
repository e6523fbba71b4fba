//! The signs of Western notations: `+` for a promoted piece, `*` for a drop, and `+` or `=` at the end.

use super::pieces::Role;
use super::position::Shogi;
use crate::rules::games::royal::algebraic::{self, PYCHESS};
use crate::rules::games::royal::{Board, Cells, Move, Roles, choose};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::rules::notation::Reading;
use crate::rules::notation::algebraic::Pattern;

/// The "language" of any record but pychess's. A move there promotes only if it says so.
pub const RECORD: &str = "record";

/// What stands around the piece and the squares.
pub struct Signs {
    is_promoted_piece: bool,
    is_drop: bool,
    promotes: Option<bool>,
}

impl Signs {
    /// The signs of undecorated text, and the rest of it.
    pub fn split(text: &str, language: &str) -> (Signs, String) {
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
    pub fn moves(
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
