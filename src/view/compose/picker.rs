//! Choosing a move without notation: a piece, then its move, then a look at the result.

use super::heading::under_heading;
use super::move_choices::{MoveChoices, action_suffix};
use super::{played, scene};
use crate::command::Tap;
use crate::model::GameRecord;
use crate::rules::{MoveInfo, NotLegal, Square};
use crate::view::{Message, Phrase, Style, Text, Words};

/// The pieces to choose from, or the moves of the one on `square`.
pub fn choose(
    words: Words,
    game: &GameRecord,
    square: Option<Square>,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let choices = MoveChoices::new(&*board, square);
    let mut picture = scene::of_game(words, game, &*board, game.to_move);
    choices.mark(&mut picture);
    let diagram = &picture.drawing.diagram;

    let prompt = match square {
        Some(square) => {
            let square = &diagram.name(square);
            words.text(Phrase::PickMove { square })
        }
        None if choices.pieces.is_empty() => words.text(Phrase::PickSquare),
        None => words.text(Phrase::PickPiece),
    };
    let options = choices.buttons(
        words,
        diagram,
        |square| Tap::Piece(game.id, game.turn, square),
        |notation| Tap::Preview(game.id, game.turn, notation),
    );
    let mut buttons = Vec::new();
    if square.is_some() {
        let back = Tap::Pick(game.id, game.turn);
        buttons.push(words.button(Phrase::ButtonBack, back, Style::Plain));
    }
    Ok(Message {
        text: under_heading(words, game, [prompt]),
        picture: Some(picture.into()),
        options,
        buttons,
        ..Message::default()
    })
}

/// How the board would look after a move, with a button that plays it.
pub fn preview(words: Words, game: &GameRecord, notation: &str) -> Result<Message, NotLegal> {
    let mut board = game.replay()?;
    board.play(notation)?;
    let played = board.played(game.moves.len());
    let info = played.as_ref().map(|played| &played.info);

    let mut lines = vec![words.text(Phrase::PickConfirm {
        notation: info.map(MoveInfo::shown),
    })];
    if let Some(played) = &played {
        lines.push(played::removals(words, &*board, played));
    }
    let confirm = Tap::Play(game.id, game.turn, notation.to_owned());
    let back = match info.and_then(|info| info.from()) {
        Some(square) => Tap::Piece(game.id, game.turn, square),
        None => Tap::Pick(game.id, game.turn),
    };
    Ok(Message {
        text: under_heading(words, game, lines),
        picture: Some(scene::of_game(words, game, &*board, game.to_move).into()),
        buttons: vec![
            words.button(Phrase::ButtonConfirm, confirm, Style::Main),
            words.button(Phrase::ButtonBack, back, Style::Plain),
        ],
        ..Message::default()
    })
}

/// The legal moves as text, for where there are no buttons to choose with.
pub fn list(words: Words, game: &GameRecord, square: Option<Square>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let choices = MoveChoices::new(&*board, square);
    let mut picture = scene::of_game(words, game, &*board, game.to_move);
    choices.mark(&mut picture);
    let diagram = &picture.drawing.diagram;

    let mut lines = vec![words.text(Phrase::Moves {
        player: &game.person(game.to_move),
        count: choices.moves.len(),
        square: square.map(|square| diagram.name(square)).as_deref(),
    })];
    if square.is_some() {
        lines.extend(choices.moves.iter().map(|info| move_line(words, info)));
    } else {
        let by_piece = choices
            .moves
            .chunk_by(|one, next| one.from() == next.from());
        lines.extend(by_piece.map(piece_line));
    }
    if let Some(&example) = choices.pieces.first() {
        let square = &diagram.name(example);
        lines.push(words.text(Phrase::MovesOfOne { square }));
    }
    let pick = Tap::Pick(game.id, game.turn);
    Ok(Message {
        text: under_heading(words, game, lines),
        picture: Some(picture.into()),
        buttons: vec![words.button(Phrase::ButtonMove, pick, Style::Main)],
        ..Message::default()
    })
}

/// One move, with what it does.
fn move_line(words: Words, info: &MoveInfo) -> Text {
    let action = Text::plain(action_suffix(words, info));
    Text::join([Text::code(info.shown()), action], "")
}

/// All the moves of one piece.
fn piece_line(moves: &[MoveInfo]) -> Text {
    let shown: Vec<&str> = moves.iter().map(MoveInfo::shown).collect();
    Text::code(shown.join("  "))
}
