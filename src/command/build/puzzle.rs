//! `/puzzle`, which is asked for in many ways.

use super::Built;
use crate::command::option::whole_number;
use crate::command::values::OptionValues;
use crate::model::{Command, LichessId, PuzzleWish, Refusal};
use crate::rules::Kind;
use crate::text::spelling::quoted;

pub fn puzzle(values: &OptionValues) -> Built {
    // Typed text gives any word that no option knows to the first option that is free.
    let address = values
        .text("game")
        .filter(|typed| typed.contains("lichess.org/"));
    let mut kind = if address.is_some() {
        None
    } else {
        values.game("game")?
    };
    let may_be_chess = kind.is_none_or(|kind| kind == Kind::chess());
    let stray = values
        .text("number")
        .filter(|typed| may_be_chess && whole_number(typed).is_none());
    let stray_id = stray.filter(|typed| typed.contains(|sign: char| sign.is_ascii_digit()));

    let lichess = values.text("lichess").or(address).or(stray_id);
    let theme = values.text("theme").or(stray).map(str::to_owned);
    if (lichess.is_some() || theme.is_some()) && *kind.get_or_insert(Kind::chess()) != Kind::chess()
    {
        return Err(Refusal::OnlyChessPuzzles);
    }
    if let Some(typed) = lichess {
        let id = lichess_id(typed).ok_or_else(|| Refusal::NoSuchPuzzle {
            typed: quoted(typed),
        })?;
        return Ok(Command::Puzzle(PuzzleWish::Lichess(id)));
    }
    if stray.is_none()
        && let Some(number) = values.number("number")?.or(values.number_in_game_name())
    {
        return Ok(Command::Puzzle(PuzzleWish::Numbered(kind, number)));
    }
    let rating = values.number("rating")?;
    Ok(Command::Puzzle(PuzzleWish::Next {
        kind,
        theme,
        rating,
    }))
}

/// Reads an id, or the address of a puzzle's page, whose path ends in one.
fn lichess_id(typed: &str) -> Option<LichessId> {
    let path = typed.trim_start_matches('#').split(['?', '#']).next()?;
    LichessId::read(path.trim_end_matches('/').rsplit('/').next()?)
}
