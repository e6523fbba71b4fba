//! A player's conditional moves.

use super::heading::under_heading;
use crate::model::GameRecord;
use crate::rules::{Game, NotLegal, Played};
use crate::view::{Phrase, Text, Words};

pub fn list(words: Words, game: &GameRecord, lines: &[Vec<String>]) -> Result<Text, NotLegal> {
    let board = game.replay()?;
    let mut rows = vec![words.text(Phrase::Conditions { count: lines.len() })];
    for line in lines {
        rows.push(row(words, &*board, line)?);
    }
    Ok(under_heading(words, game, rows))
}

/// Such as “• if e5 then Nf3; if Nc6 then Bb5”.
fn row(words: Words, start: &dyn Game, line: &[String]) -> Result<Text, NotLegal> {
    let mut board = start.copy();
    for notation in line {
        board.play(notation)?;
    }
    let played: Vec<Played> = (start.plies()..board.plies())
        .filter_map(|ply| board.played(ply))
        .collect();
    let conditions = played.chunks_exact(2).map(|pair| {
        words.text(Phrase::Condition {
            theirs: pair[0].info.shown(),
            mine: pair[1].info.shown(),
        })
    });
    let conditions = Text::join(conditions, "; ");
    Ok(Text::join([Text::plain("•"), conditions], " "))
}
