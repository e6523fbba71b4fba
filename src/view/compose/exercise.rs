//! What lessons and puzzles share: a position in which a move is asked for.

use super::move_choices::{MoveChoices, Step};
use super::scene;
use crate::command::Tap;
use crate::draw::Scene;
use crate::model::{Exercise, Source, Stage};
use crate::rules::{DropGroup, Game, MoveInfo, Side};
use crate::view::{Message, Phrase, Picture, Style, Text, Words};

/// What is said under a question, and the moves that its picture warns of.
pub struct Remark {
    pub text: Text,
    pub warnings: Vec<(Side, MoveInfo)>,
}

/// A question, with the pieces to choose from or the moves of the one that is chosen. With no
/// `remark`, it says how to answer.
pub fn asking(
    words: Words,
    exercise: Exercise,
    board: &dyn Game,
    stage: &Stage,
    question: Text,
    remark: Option<Remark>,
) -> Message {
    let chosen = match *stage {
        Stage::Asking(Some(square)) => Some(MoveChoices::of_square(board, square)),
        Stage::Holding(letter) => Some(MoveChoices::of_drops(board, DropGroup::OfPiece(letter))),
        _ => None,
    };
    let has_chosen = chosen.is_some();
    let choices = chosen.unwrap_or_else(|| MoveChoices::by_piece(board));
    let mut options = choices.buttons(words, |step| match step {
        Step::Piece(square) => Tap::Study(exercise, Some(*square)),
        Step::Drops(DropGroup::OfPiece(letter)) => Tap::StudyHand(exercise, *letter),
        Step::Drops(DropGroup::OnFile(_)) => Tap::Study(exercise, None),
        Step::Move(info) => Tap::Answer(exercise, Some(info.to_type().to_owned())),
    });
    let mut picture = picture(words, exercise, board, board.turn());
    let mut lines = vec![question];
    match remark {
        Some(Remark { text, warnings }) => {
            lines.push(text);
            picture.name.push_str("-missed");
            picture.drawing.last = None;
            picture.drawing.choices.warnings = warnings;
        }
        None => lines.push(words.text(Phrase::ExerciseHow { chosen: has_chosen })),
    }
    let mut buttons = Vec::new();
    if has_chosen {
        choices.mark(words, &mut picture);
        lines.push(choices.legend(words));
        let back = Tap::Study(exercise, None);
        buttons.push(words.button(Phrase::ButtonBack, back, Style::Plain));
    } else {
        // Until a piece is chosen, numbers would clutter the question or give its answer away.
        for (option, step) in options.iter_mut().zip(&choices.steps) {
            if !matches!(step, Step::Drops(_)) {
                option.marks.clear();
            }
        }
    }
    let reveal = Tap::Answer(exercise, None);
    buttons.push(words.button(Phrase::ButtonShow, reveal, Style::Plain));
    Message {
        text: Text::lines(lines),
        picture: Some(picture.into()),
        options,
        buttons,
        ..Message::default()
    }
}

/// The solver stays at the bottom once their move is made.
pub fn picture(words: Words, exercise: Exercise, board: &dyn Game, solver: Side) -> Picture<Scene> {
    let game = exercise.kind.id();
    let name = match exercise.source {
        Source::Lesson { number } => format!("lesson-{game}-{number}"),
        Source::Mined { number } => format!("puzzle-{game}-{number}"),
        Source::Lichess { id } => format!("puzzle-lichess-{id}"),
        Source::Retry { game: id, number } => format!("retry-{game}-{id}-{number}"),
    };
    let mut picture = scene::unnamed(words, exercise.kind, board);
    picture.name = format!("{name}-{}", board.plies());
    picture.drawing.viewer = solver;
    picture
}

/// A legal move as people read it.
pub fn shown(board: &dyn Game, notation: &str) -> String {
    let info = board.legal_move(notation);
    info.map_or(notation.to_owned(), |info| info.shown().to_owned())
}
