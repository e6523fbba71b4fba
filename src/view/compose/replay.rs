//! A game as an animation.

use super::heading::under_heading;
use super::{game_buttons, scene};
use crate::command::Tap;
use crate::draw::{Drawing, PlayerStatus, Scene};
use crate::model::GameRecord;
use crate::rules::{NotLegal, Side};
use crate::view::{Message, Phrase, Picture, Words};

/// With no `viewer`, it is seen from White's side, unless the computer has that.
pub fn show(words: Words, game: &GameRecord, viewer: Option<Side>) -> Result<Message, NotLegal> {
    let usual_viewer = if game.is_computer(Side::White) {
        Side::Black
    } else {
        Side::White
    };
    let viewer = viewer.unwrap_or(usual_viewer);
    let count = game.plies_of_play();
    let text = under_heading(words, game, [words.text(Phrase::Replay { count })]);
    let picture = Picture {
        drawing: Drawing::Film(frames(words, game, viewer)?),
        name: format!("{}-{}", game.kind.id(), game.id),
        alt: text.bare(),
    };
    let mut buttons = game_buttons::after_end(words, game);
    buttons.retain(|button| button.tap != Tap::Replay(game.id));
    Ok(Message {
        text,
        buttons,
        picture: Some(picture),
        ..Message::default()
    })
}

/// Every position of the game, from the first.
fn frames(words: Words, game: &GameRecord, viewer: Side) -> Result<Vec<Scene>, NotLegal> {
    let mut board = game.replay()?;
    let mut frames = Vec::new();
    for _ in 0..=game.moves.len() {
        let mut frame = scene::of_game(words, game, &*board, viewer).drawing;
        // A pointer that jumps between the plates would be a flicker, and a large part of the file.
        for plate in &mut frame.plates.0 {
            if plate.standing == PlayerStatus::ToMove {
                plate.standing = PlayerStatus::Waiting;
            }
        }
        frames.push(frame);
        board.undo();
    }
    frames.reverse();
    Ok(frames)
}
