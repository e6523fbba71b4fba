//! Choosing a move without notation, in two steps and never in one: a piece and where it goes, or
//! a move and a look at its result.

use super::addressing::occupant;
use super::heading::under_heading;
use super::move_choices::{MoveChoices, Step, move_text};
use super::{played, scene};
use crate::command::{GameAction, Tap};
use crate::model::{Choice, GameRecord};
use crate::rules::{Action, Diagram, DropGroup, Game, MoveInfo, NotLegal, Square};
use crate::view::{Button, Message, Phrase, Style, Text, Words};

/// The buttons with which a move begins. None plays at one tap, though a reply does.
pub fn first_options(words: Words, game: &GameRecord, choices: &MoveChoices) -> Vec<Button> {
    choices.buttons(words, |step| match step {
        Step::Move(info) if words.platform.has_buttons() => {
            Tap::Preview(game.id, game.turn, info.to_type().to_owned())
        }
        step => tap_for(game, step),
    })
}

/// The buttons with which a move ends.
pub fn last_options(words: Words, game: &GameRecord, choices: &MoveChoices) -> Vec<Button> {
    choices.buttons(words, |step| tap_for(game, step))
}

fn tap_for(game: &GameRecord, step: &Step) -> Tap {
    match step {
        Step::Piece(square) => Tap::Piece(game.id, game.turn, *square),
        Step::Drops(DropGroup::OnFile(file)) => Tap::DropFile(game.id, game.turn, *file),
        Step::Drops(DropGroup::OfPiece(letter)) => Tap::Hand(game.id, game.turn, *letter),
        Step::Move(info) => Tap::Choose(game.id, game.turn, info.to_type().to_owned()),
    }
}

/// How a move begins, or the moves of the piece on `square`.
pub fn choose(
    words: Words,
    game: &GameRecord,
    square: Option<Square>,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    if let Some(square) = square {
        let choices = MoveChoices::of_square(&*board, square);
        let square = &board.diagram().name(square);
        return last_step(words, game, board, &choices, Phrase::PickMove { square });
    }
    let choices = MoveChoices::first(&*board);
    if let Some(only) = move_to_preview(words, &choices) {
        return preview_on(words, game, board, &only.notation);
    }
    let prompt = match choices.steps.first() {
        Some(Step::Piece(_) | Step::Drops(DropGroup::OfPiece(_))) => Phrase::PickPiece,
        Some(Step::Drops(DropGroup::OnFile(_))) => Phrase::PickFile,
        Some(Step::Move(_)) | None => Phrase::PickAny,
    };
    Ok(Message {
        options: first_options(words, game, &choices),
        ..marked_board(words, game, &*board, &choices, words.text(prompt))
    })
}

pub fn choose_drop(words: Words, game: &GameRecord, group: DropGroup) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let choices = MoveChoices::of_drops(&*board, group);
    last_step(words, game, board, &choices, Phrase::PickSquare)
}

/// A single move is no choice, so where a tap can confirm it, it is previewed instead.
fn move_to_preview(words: Words, choices: &MoveChoices) -> Option<&MoveInfo> {
    match &choices.moves[..] {
        [only] if words.platform.has_buttons() => Some(only),
        _ => None,
    }
}

fn last_step(
    words: Words,
    game: &GameRecord,
    board: Box<dyn Game>,
    choices: &MoveChoices,
    prompt: Phrase,
) -> Result<Message, NotLegal> {
    if let Some(only) = move_to_preview(words, choices) {
        return preview_on(words, game, board, &only.notation);
    }
    Ok(Message {
        options: last_options(words, game, choices),
        buttons: vec![back_to_start(words, game)],
        ..marked_board(words, game, &*board, choices, words.text(prompt))
    })
}

fn marked_board(
    words: Words,
    game: &GameRecord,
    board: &dyn Game,
    choices: &MoveChoices,
    prompt: Text,
) -> Message {
    let mut picture = scene::of_game(words, game, board, game.to_move);
    choices.mark(words, &mut picture);
    Message {
        text: under_heading(words, game, [prompt, choices.legend(words)]),
        picture: Some(picture.into()),
        ..Message::default()
    }
}

fn back_to_start(words: Words, game: &GameRecord) -> Button {
    // In private practice the picker has taken the place of the only board.
    let tap = if game.is_private_practice() {
        Tap::Act(game.id, GameAction::Board)
    } else {
        Tap::Pick(game.id, game.turn)
    };
    words.button(Phrase::ButtonBack, tap, Style::Plain)
}

/// How the board would look after a move, with a button that plays it.
pub fn preview(words: Words, game: &GameRecord, notation: &str) -> Result<Message, NotLegal> {
    preview_on(words, game, game.replay()?, notation)
}

fn preview_on(
    words: Words,
    game: &GameRecord,
    mut board: Box<dyn Game>,
    notation: &str,
) -> Result<Message, NotLegal> {
    let is_only_move = board.moves().len() == 1;
    board.play(notation)?;
    let played = board.played(game.moves.len());
    let shown = played.as_ref().map(|played| played.info.shown());

    let mut lines = vec![words.text(Phrase::PickConfirm {
        notation: shown,
        vote: game.waits_for_crowd(),
    })];
    if let Some(played) = &played {
        lines.push(played::removals(words, &*board, played));
    }
    let at_stake = board
        .ending()
        .map(|ending| ending.reason)
        .or(board.warning());
    if let Some(reason) = at_stake
        && played
            .as_ref()
            .is_some_and(|played| played.info.action == Action::Pass)
    {
        lines.push(words.text(Phrase::PassWouldEnd {
            cause: reason.into(),
        }));
    }
    let typed = played
        .as_ref()
        .map_or(notation, |played| played.info.to_type());
    let play = Tap::Play(game.id, game.turn, typed.to_owned());
    let confirm = words.button(Phrase::ButtonConfirm, play, Style::Main);
    let mut buttons = vec![confirm.marked(Choice::YES)];
    if !is_only_move || game.is_private_practice() {
        buttons.push(back_to_start(words, game).marked(Choice::NO));
    }
    Ok(Message {
        text: under_heading(words, game, lines),
        picture: Some(scene::of_preview(words, game, &*board).into()),
        buttons,
        ..Message::default()
    })
}

/// The legal moves as text, of one piece or of all.
pub fn list(words: Words, game: &GameRecord, square: Option<Square>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let diagram = board.diagram();
    let choices = match square {
        Some(square) => MoveChoices::of_square(&*board, square),
        None => MoveChoices::first(&*board),
    };
    let mut lines = vec![words.text(Phrase::Moves {
        player: &occupant(words, game, game.to_move),
        count: choices.moves.len(),
        square: square.map(|square| diagram.name(square)).as_deref(),
    })];
    let has_legend = !choices.numbered(words).is_empty();
    if !has_legend && square.is_some() {
        lines.extend(choices.moves.iter().map(|info| move_text(words, info)));
    } else if !has_legend {
        let by_piece = choices
            .moves
            .chunk_by(|one, next| one.origin == next.origin);
        lines.extend(by_piece.map(|moves| piece_line(words, &diagram, moves)));
    }
    if let Some(Step::Piece(example)) = choices.steps.first() {
        let square = &diagram.name(*example);
        lines.push(words.text(Phrase::MovesOfOne { square }));
    }
    Ok(Message {
        options: first_options(words, game, &choices),
        ..marked_board(words, game, &*board, &choices, Text::lines(lines))
    })
}

/// All the moves of one piece. Those of a piece in a hand that is shown would fill the message.
fn piece_line(words: Words, diagram: &Diagram, moves: &[MoveInfo]) -> Text {
    if let [first, _, _, .., last] = moves
        && first.action == Action::Drop
        && diagram.hands.is_some()
    {
        let (first, last) = (first.shown(), last.shown());
        return words.text(Phrase::DropsOfOne {
            first,
            last,
            count: moves.len(),
        });
    }
    let shown: Vec<&str> = moves.iter().map(MoveInfo::shown).collect();
    Text::code(shown.join("  "))
}
