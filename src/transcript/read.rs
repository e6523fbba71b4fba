use std::collections::HashMap;

use super::tokens::{self, Token, Tokens};
use crate::command::{quoted, unknown_game};
use crate::model::{Opening, Refusal, Transcript, Verdict};
use crate::rules::{BySide, Format, Game, Illegal, Kind, MAX_PLIES};
use crate::text::spelling::{clip, fold};

/// In bytes.
pub const LARGEST_TEXT: usize = 256 * 1024;

/// In characters: more than any move or position. One character can become eighteen as it is read.
const LONGEST_WORD: usize = 500;

/// Each tag's line and value, by its name in lower case.
type Tags = HashMap<String, (usize, String)>;

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > LARGEST_TEXT {
        Err(Refusal::FileTooLarge {
            kibibytes: LARGEST_TEXT / 1024,
        })
    } else {
        Ok(())
    }
}

/// A file's text, however an editor saved it.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    check_size(bytes.len()).map(|()| crate::text::input::decode(bytes))
}

/// Reads the first game in a text. `named` is the game that it is, where the text does not say.
pub fn read(text: &str, named: Option<Kind>) -> Result<Transcript, Refusal> {
    check_size(text.len())?;
    let (mut tokens, mut tags) = (Tokens::new(text), Tags::new());
    let mut next = tokens.next()?;
    while let Some(Token::Tag(name, value)) = next {
        tags.insert(name, (tokens.line, clip(&value, LONGEST_WORD)));
        next = tokens.next()?;
    }
    if tags.is_empty() && next.is_none() {
        return Err(Refusal::NothingToImport);
    }
    if let Some(kind) = named.map_or_else(|| tagged_kind(&tags), |kind| Ok(Some(kind)))? {
        return read_moves(kind, &tags, next, tokens);
    }
    // Chess and draughts files often leave their game unsaid. It is the one in which the text makes most sense.
    let attempts = Kind::all()
        .filter(|kind| kind.format() != Format::Own)
        .map(|kind| read_moves(kind, &tags, next.clone(), tokens.clone()));
    let progress = |attempt: &Result<Transcript, Refusal>| match attempt {
        Ok(_) => usize::MAX,
        Err(Refusal::ImportBadMove { ply, .. } | Refusal::ImportTooLong { limit: ply }) => *ply,
        Err(Refusal::ImportBadPosition { .. }) => 0,
        Err(_) => 1,
    };
    attempts
        .filter(|attempt| progress(attempt) > 0)
        .min_by_key(|attempt| std::cmp::Reverse(progress(attempt)))
        .unwrap_or(Err(Refusal::ImportWhichGame))
}

fn read_moves(
    kind: Kind,
    tags: &Tags,
    mut next: Option<Token>,
    mut tokens: Tokens,
) -> Result<Transcript, Refusal> {
    let mut board = kind.start();
    if let Some((line, position)) = tags.get("fen") {
        board = board
            .set_up(position)
            .map_err(|why| Refusal::ImportBadPosition {
                line: *line,
                why: why.to_string(),
            })?;
    }
    let start = Some(board.position_text()).filter(|start| *start != kind.start().position_text());
    let mut moves = Vec::new();
    while let Some(Token::Move(typed)) = &next {
        let ply = moves.len();
        if ply >= MAX_PLIES {
            return Err(Refusal::ImportTooLong { limit: MAX_PLIES });
        }
        let refusal = |why| Refusal::ImportBadMove {
            ply,
            line: tokens.line,
            typed: quoted(typed),
            why,
        };
        play(&mut *board, &clip(typed, LONGEST_WORD), &mut moves).map_err(refusal)?;
        next = tokens.next()?;
    }
    let tagged = tags
        .get("result")
        .and_then(|(_, word)| tokens::result(word))
        .flatten();
    let (verdict, has_more) = match next {
        Some(Token::Result(verdict)) => (verdict.or(tagged), matches!(tokens.next(), Ok(Some(_)))),
        other => (tagged, other.is_some()),
    };
    // A result names the side that moves first first.
    let swapped = |verdict: Verdict| {
        verdict
            .winner()
            .map_or(verdict, |side| Verdict::won_by(Some(!side)))
    };
    let verdict = kind.start().turn().pick(verdict, verdict.map(swapped));
    let names = BySide::from_fn(|side| tags.get(side.name()).map(|(_, name)| name.clone()));
    Ok(Transcript {
        kind,
        opening: Opening { start, moves },
        names,
        verdict,
        has_more,
    })
}

fn tagged_kind(tags: &Tags) -> Result<Option<Kind>, Refusal> {
    let with_format = |format| Kind::all().find(|kind| kind.format() == format);
    let (name, kind) = match (
        tags.get("gametype"),
        tags.get("variant").or(tags.get("game")),
    ) {
        (Some((_, number)), _) => {
            let kind = number
                .split(',')
                .next()
                .and_then(|number| with_format(Format::Pdn(number.trim().parse().ok()?)));
            (format!("GameType {number}"), kind)
        }
        (_, Some((_, name)))
            if !["standard", "fromposition", "normal", ""].contains(&&*fold(name)) =>
        {
            (name.clone(), Kind::find(name))
        }
        _ => return Ok(None),
    };
    kind.map(Some).ok_or_else(|| unknown_game(quoted(&name)))
}

/// Forced passes may have been left out.
fn play(board: &mut dyn Game, typed: &str, moves: &mut Vec<String>) -> Result<(), Illegal> {
    board.waive_draw();
    loop {
        let meant = board.read(typed);
        let is_done = meant.is_ok();
        let notation = meant
            .or_else(|why| board.read("pass").map_err(|_| why))?
            .notation;
        board.play(&notation).map_err(|_| Illegal::GameOver)?;
        moves.push(notation);
        if is_done {
            return Ok(());
        }
    }
}
