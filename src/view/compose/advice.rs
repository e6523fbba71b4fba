//! Moves pointed out on the board: hints, and moves that are compulsory.

use super::heading::under_heading;
use super::{move_choices, scene};
use crate::command::Tap;
use crate::draw::{Choices, Scene};
use crate::model::{GameRecord, Refusal};
use crate::rules::{Game, MoveInfo, NotLegal};
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn hint(words: Words, game: &GameRecord, best: Option<&str>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let Some(best) = best.and_then(|notation| legal_move(&*board, notation)) else {
        return Ok(words.text(Refusal::Trouble).into());
    };
    let picture = picture(words, game, &*board, Some(&best));
    let notation = best.shown();
    let hint = words.text(Phrase::Hint { notation });
    let play = Tap::Play(game.id, game.turn, best.notation);
    Ok(Message {
        text: under_heading(words, game, [hint]),
        picture: Some(picture.into()),
        buttons: vec![words.button(Phrase::ButtonPlayIt, play, Style::Main)],
        ..Message::default()
    })
}

/// A refusal, pictured with the first of the moves that the rules demand, and with every piece that
/// could make one.
pub fn compulsory_moves(
    words: Words,
    game: &GameRecord,
    demanded: &[String],
    refusal: Text,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let mut moves = board.moves();
    moves.retain(|info| demanded.contains(&info.notation));

    let first = demanded
        .first()
        .and_then(|first| legal_move(&*board, first));
    let mut picture = picture(words, game, &*board, first.as_ref());
    picture.drawing.choices.pieces = move_choices::movers(&moves);

    let option = |info: &MoveInfo| {
        let preview = Tap::Preview(game.id, game.turn, info.notation.clone());
        Button::plain(info.shown(), preview)
    };
    Ok(Message {
        text: refusal,
        picture: Some(picture.into()),
        options: moves.iter().map(option).collect(),
        ..Message::default()
    })
}

pub fn legal_move(board: &dyn Game, notation: &str) -> Option<MoveInfo> {
    let mut moves = board.moves().into_iter();
    moves.find(|info| info.notation == notation)
}

/// The position, with a move pointed out for the side to move.
pub fn picture(
    words: Words,
    game: &GameRecord,
    board: &dyn Game,
    advice: Option<&MoveInfo>,
) -> Picture<Scene> {
    let mut picture = scene::of_game(words, game, board, board.turn());
    picture.name.push_str("-advice");
    picture.drawing.last = None;
    picture.drawing.choices = advice.map(marks).unwrap_or_default();
    picture
}

/// Marks the piece that moves, or for a drop its square.
fn marks(advice: &MoveInfo) -> Choices {
    let mut marks = Choices {
        advice: Some(advice.clone()),
        ..Choices::default()
    };
    match advice.from() {
        Some(piece) => marks.pieces.push(piece),
        None => marks.targets.extend(advice.target()),
    }
    marks
}
