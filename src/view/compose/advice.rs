//! Moves pointed out on the board: hints, and what to play in place of a refused move.

use super::heading::under_heading;
use super::move_choices::MoveChoices;
use super::{game_buttons, picker, scene};
use crate::command::Tap;
use crate::draw::{Choices, Scene};
use crate::model::{Choice, GameRecord, Refusal};
use crate::rules::{Game, MoveInfo, NotLegal};
use crate::view::{Message, Phrase, Picture, Style, Text, Words};

pub fn hint(words: Words, game: &GameRecord, best: Option<&str>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let Some(best) = best.and_then(|notation| board.legal_move(notation)) else {
        return Ok(words.text(Refusal::Trouble).into());
    };
    let picture = picture(words, game, &*board, Some(&best));
    let notation = best.shown();
    let hint = words.text(Phrase::Hint { notation });
    let play = Tap::Play(game.id, game.turn, best.to_type().to_owned());
    let play = words.button(Phrase::ButtonPlayIt, play, Style::Main);
    Ok(Message {
        text: under_heading(words, game, [hint]),
        picture: Some(picture.into()),
        buttons: vec![
            play.marked(Choice::YES),
            game_buttons::back_to_board(words, game),
        ],
        ..Message::default()
    })
}

/// A refusal, with the moves that it names as the ones to choose from.
pub fn alternatives(
    words: Words,
    game: &GameRecord,
    named: &[String],
    refusal: Text,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let choices = MoveChoices::among(&*board, |info| {
        named
            .iter()
            .any(|name| *name == info.notation || name == info.shown())
    });
    let mut picture = scene::of_game(words, game, &*board, game.to_move);
    choices.mark(words, &mut picture);
    if let [only] = &choices.moves[..] {
        picture.drawing.choices.advice = Some(only.clone());
    }
    Ok(Message {
        text: Text::lines([refusal, choices.legend(words)]),
        picture: Some(picture.into()),
        options: picker::last_options(words, game, &choices),
        ..Message::default()
    })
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
