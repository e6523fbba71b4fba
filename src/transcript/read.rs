//! Reads a game from PGN-style text.

use super::tags::{Tag, Tags};
use super::tokens::{Token, Tokens};
use crate::model::{Opening, Refusal, Transcript, Verdict};
use crate::rules::{BySide, Format, Game, Illegal, Kind, MAX_PLIES, Side};
use crate::text::file;
use crate::text::spelling::{clip, quoted};

/// In bytes.
pub const LARGEST_TEXT: usize = 256 * 1024;

/// In characters: more than any move or position. Folding can turn one character into eighteen.
const LONGEST_WORD: usize = 500;

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > LARGEST_TEXT {
        return Err(Refusal::FileTooLarge {
            kibibytes: LARGEST_TEXT / 1024,
        });
    }
    Ok(())
}

/// A file's text. Invalid bytes are let through: in Latin-1, PGN's own encoding, they spoil a
/// name's accents but no move.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    check_size(bytes.len())?;
    Ok(file::decode(bytes).text)
}

/// Reads the first game in a text, as the game `named` if one is, whatever its tags say.
pub fn read(text: &str, named: Option<Kind>) -> Result<Transcript, Refusal> {
    check_size(text.len())?;
    read_first_game(text, named).map_err(|refusal| blame_encoding(refusal, text))
}

/// A file in another encoding fails at its first spoilt move, or is not known as a game at all.
fn blame_encoding(refusal: Refusal, text: &str) -> Refusal {
    let is_spoilt = |text: &str| text.contains([char::REPLACEMENT_CHARACTER, '\0']);
    match &refusal {
        Refusal::ImportBadMove { typed, .. } if is_spoilt(typed) => Refusal::ImportNotUtf8,
        Refusal::ImportWhichGame if is_spoilt(text) => Refusal::ImportNotUtf8,
        // UTF-16 without a byte order mark.
        _ if text.contains('\0') => Refusal::ImportNotUtf8,
        _ => refusal,
    }
}

fn read_first_game(text: &str, named: Option<Kind>) -> Result<Transcript, Refusal> {
    let mut parser = Parser::new(text)?;
    let tags = parser.read_tags()?;
    if tags.is_empty() && parser.current.is_none() {
        return Err(Refusal::NothingToImport);
    }
    let kind = match named {
        Some(kind) => Some(kind),
        None => tags.kind()?,
    };
    match kind {
        Some(kind) => parser.read_game(kind, &tags),
        None => read_as_likeliest_game(&parser, &tags),
    }
}

/// Chess and draughts files often leave their game unsaid. It is the one that reads furthest.
fn read_as_likeliest_game(parser: &Parser, tags: &Tags) -> Result<Transcript, Refusal> {
    let mut furthest = 0;
    let mut likeliest = Refusal::ImportWhichGame;
    for kind in Kind::all().filter(|kind| kind.format() != Format::Own) {
        let refusal = match parser.clone().read_game(kind, tags) {
            Ok(transcript) => return Ok(transcript),
            Err(refusal) => refusal,
        };
        if progress(&refusal) > furthest {
            furthest = progress(&refusal);
            likeliest = refusal;
        }
    }
    Err(likeliest)
}

/// How many plies made sense before a refusal.
fn progress(refusal: &Refusal) -> usize {
    match refusal {
        Refusal::ImportBadMove { ply, .. } => *ply,
        Refusal::ImportTooLong { limit } => *limit,
        Refusal::ImportBadPosition { .. } => 0,
        // A broken text is worth reporting whichever game it is.
        _ => 1,
    }
}

#[derive(Clone)]
struct Parser<'a> {
    tokens: Tokens<'a>,
    /// `None` at the end of the text.
    current: Option<Token>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Parser<'a>, Refusal> {
        let mut tokens = Tokens::new(text);
        let current = tokens.next()?;
        Ok(Parser { tokens, current })
    }

    fn advance(&mut self) -> Result<(), Refusal> {
        self.current = self.tokens.next()?;
        Ok(())
    }

    fn read_tags(&mut self) -> Result<Tags, Refusal> {
        let mut tags = Tags::default();
        while let Some(Token::Tag { name, value }) = &self.current {
            let tag = Tag {
                line: self.tokens.line(),
                value: clip(value, LONGEST_WORD),
            };
            tags.insert(name.clone(), tag);
            self.advance()?;
        }
        Ok(tags)
    }

    fn read_game(mut self, kind: Kind, tags: &Tags) -> Result<Transcript, Refusal> {
        let mut board = tags.start(kind)?;
        let start = board.position_text();
        let is_set_up = start != kind.start().position_text();
        let opening = Opening {
            start: is_set_up.then_some(start),
            moves: self.read_moves(&mut *board)?,
        };
        let written = self.read_result().or(tags.verdict());
        Ok(Transcript {
            kind,
            opening,
            names: BySide::from_fn(|side| tags.player(side)),
            verdict: written.map(|written| verdict_meant(written, kind)),
            has_more: self.current.is_some(),
        })
    }

    fn read_moves(&mut self, board: &mut dyn Game) -> Result<Vec<String>, Refusal> {
        let mut moves = Vec::new();
        while let Some(Token::Move(typed)) = &self.current {
            let ply = moves.len();
            if ply >= MAX_PLIES {
                return Err(Refusal::ImportTooLong { limit: MAX_PLIES });
            }
            let played = play(board, &clip(typed, LONGEST_WORD));
            moves.extend(played.map_err(|why| Refusal::ImportBadMove {
                ply,
                line: self.tokens.line(),
                typed: quoted(typed),
                why,
            })?);
            self.advance()?;
        }
        Ok(moves)
    }

    fn read_result(&mut self) -> Option<Verdict> {
        let Some(Token::Result(marker)) = self.current else {
            return None;
        };
        // The game is whole, so broken text after it is no reason to refuse it.
        self.current = self.tokens.next().unwrap_or_default();
        marker.verdict
    }
}

/// Plays a move, after any forced passes that the text left out. Returns all that it played.
fn play(board: &mut dyn Game, typed: &str) -> Result<Vec<String>, Illegal> {
    board.waive_draw();
    let mut played = Vec::new();
    loop {
        let meant = board.read(typed);
        let is_found = meant.is_ok();
        let next = match meant {
            Ok(meant) => meant.notation,
            Err(why) => board.forced_pass().ok_or(why)?,
        };
        board.play(&next).map_err(|_| Illegal::GameOver)?;
        played.push(next);
        if is_found {
            return Ok(played);
        }
    }
}

/// A written result starts with the side that moves first, which in some games is Black.
fn verdict_meant(written: Verdict, kind: Kind) -> Verdict {
    match written.winner() {
        Some(winner) if kind.start().turn() == Side::Black => Verdict::won_by(Some(!winner)),
        _ => written,
    }
}
