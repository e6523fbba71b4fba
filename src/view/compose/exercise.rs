//! Lessons and puzzles, and the rules pages' pictures, which come from the lessons.

use super::move_choices::{MoveChoices, Step};
use super::scene;
use crate::coach::{self, ExerciseContent};
use crate::command::Tap;
use crate::draw::{Drawing, Scene};
use crate::model::{Course, Exercise, Refusal, Stage};
use crate::rules::{Kind, NotLegal, Side, Square};
use crate::view::locale::LessonPart;
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn show(words: Words, exercise: Exercise, stage: &Stage) -> Result<Message, NotLegal> {
    let Some(content) = coach::content_of(exercise) else {
        return Ok(words.text(Refusal::NoExercise).into());
    };
    let page = ExercisePage::new(words, exercise, content);
    let heading = page.heading(stage);
    let mut message = match stage {
        Stage::Asking(square) => {
            let chosen = square.is_some();
            page.asking(*square, Phrase::ExerciseHow { chosen })
        }
        Stage::Missed(notation) => page.asking(None, Phrase::ExerciseMissed { notation }),
        Stage::Daily => page.daily(),
        Stage::Solved(notation) => page.answered(Some(notation))?,
        Stage::Revealed => page.answered(None)?,
    };
    message.text = Text::lines([heading, message.text]);
    Ok(message)
}

/// Some of the lessons of a game's family, each just answered, if it has lessons.
pub fn illustration(words: Words, game: Kind) -> Option<Picture> {
    let kind = coach::taught_games().find(|taught| taught.family() == game.family())?;
    let numbers = 1..=coach::course_length(Course::Lesson, kind);
    let panels: Vec<Scene> = numbers
        .filter_map(|number| panel(words, kind, number))
        .collect();
    let captions: Vec<&str> = panels
        .iter()
        .filter_map(|panel| panel.caption.as_deref())
        .collect();
    Some(Picture {
        alt: captions.join("; "),
        name: format!("rules-{}", kind.id()),
        drawing: Drawing::Sheet(None, panels),
    })
}

/// A lesson just answered, if it is one of those that illustrate the rules.
fn panel(words: Words, kind: Kind, number: u32) -> Option<Scene> {
    let mut content = coach::content_of(Exercise {
        course: Course::Lesson,
        kind,
        number,
    })?;
    if !content.illustrates {
        return None;
    }
    content.board.play(&content.answers[0]).ok()?;
    let title = words.lesson(kind, content.label, LessonPart::Title);
    Some(Scene {
        caption: Some(title.bare()),
        viewer: Side::White,
        ..scene::unnamed(words, kind, &*content.board).drawing
    })
}

/// One exercise, to be shown at any of its stages.
struct ExercisePage {
    words: Words,
    exercise: Exercise,
    content: ExerciseContent,
    /// The side that has to find the move. It stays at the bottom of the picture once the move is
    /// made.
    solver: Side,
}

impl ExercisePage {
    fn new(words: Words, exercise: Exercise, content: ExerciseContent) -> ExercisePage {
        ExercisePage {
            words,
            exercise,
            solver: content.board.turn(),
            content,
        }
    }

    fn heading(&self, stage: &Stage) -> Text {
        let title = self.exercise.kind;
        let number = self.exercise.number;
        match self.exercise.course {
            Course::Lesson => {
                let step = self.words.text(Phrase::Lesson {
                    title,
                    number,
                    count: self.course_length(),
                });
                Text::join([step, self.lesson(LessonPart::Title)], " · ")
            }
            Course::Puzzle => self.words.text(Phrase::Puzzle {
                daily: *stage == Stage::Daily,
                title,
                number,
            }),
        }
    }

    /// The question, with the pieces to choose from or the moves of the one on `square`.
    fn asking(&self, square: Option<Square>, remark: Phrase) -> Message {
        let Self {
            words, exercise, ..
        } = *self;
        let board = &*self.content.board;
        let choices = match square {
            Some(square) => MoveChoices::of_square(board, square),
            None => MoveChoices::by_piece(board),
        };
        let mut options = choices.buttons(words, |step| match step {
            Step::Piece(square) => Tap::Study(exercise, Some(*square)),
            Step::Drops(_) => Tap::Study(exercise, None),
            Step::Move(info) => Tap::Answer(exercise, Some(info.to_type().to_owned())),
        });
        let mut picture = self.picture();
        let mut lines = vec![self.question(), words.text(remark)];
        let mut buttons = Vec::new();
        if square.is_some() {
            choices.mark(words, &mut picture);
            lines.push(choices.legend(words));
            let back = Tap::Study(exercise, None);
            buttons.push(words.button(Phrase::ButtonBack, back, Style::Plain));
        } else {
            // Until a piece is chosen, marks would clutter the question or give its answer away.
            for option in &mut options {
                option.marks.clear();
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

    /// The question for a whole channel, which each reader opens for themselves.
    fn daily(&self) -> Message {
        let how_to_try = self.words.text(Phrase::PuzzleDailyHow {
            kind: self.exercise.kind.id(),
            number: self.exercise.number,
        });
        let solve = Tap::Study(self.exercise, None);
        Message {
            text: Text::lines([self.question(), how_to_try]),
            picture: Some(self.picture().into()),
            buttons: vec![self.words.button(Phrase::ButtonSolve, solve, Style::Main)],
            ..Message::default()
        }
    }

    /// The position after the move that the player `found`, or else after the answer.
    fn answered(mut self, found: Option<&str>) -> Result<Message, NotLegal> {
        let notation = found.unwrap_or(&self.content.answers[0]);
        self.content.board.play(notation)?;
        let verdict = self.words.text(Phrase::ExerciseDone {
            notation,
            solved: found.is_some(),
        });
        let (next_step, button) = self.next_step();
        Ok(Message {
            text: Text::lines([verdict, self.moral(), next_step]),
            picture: Some(self.picture().into()),
            buttons: vec![button],
            ..Message::default()
        })
    }

    fn question(&self) -> Text {
        match self.exercise.course {
            Course::Lesson => self.lesson(LessonPart::Task),
            Course::Puzzle => self.words.text(Phrase::PuzzleTask {
                side: self.content.board.side_name(self.solver),
                moves: self.content.label.parse().ok(),
            }),
        }
    }

    /// What a lesson teaches, or how a puzzle could go on.
    fn moral(&self) -> Text {
        match self.exercise.course {
            Course::Lesson => self.lesson(LessonPart::Moral),
            Course::Puzzle => {
                let line = &self.content.sequel;
                self.words.text(Phrase::PuzzleSequel { line })
            }
        }
    }

    /// What to do after this exercise, in words and as a button.
    fn next_step(&self) -> (Text, Button) {
        let words = self.words;
        let Exercise { kind, number, .. } = self.exercise;
        match self.exercise.course {
            Course::Puzzle => {
                let button = words.button(Phrase::ButtonAnother, Tap::Puzzle(kind), Style::Main);
                (words.text(Phrase::PuzzleNext), button)
            }
            Course::Lesson if number < self.course_length() => {
                let next = Exercise {
                    number: number + 1,
                    ..self.exercise
                };
                let button = words.button(Phrase::ButtonNext, Tap::Study(next, None), Style::Main);
                (words.text(Phrase::LessonNext), button)
            }
            Course::Lesson => {
                let text = words.text(Phrase::LessonLast {
                    title: kind,
                    kind: kind.id(),
                });
                let button = words.button(Phrase::ButtonPractice, Tap::Practice(kind), Style::Main);
                (text, button)
            }
        }
    }

    fn picture(&self) -> Picture<Scene> {
        let Exercise { kind, number, .. } = self.exercise;
        let course = <&str>::from(self.exercise.course);
        let board = &*self.content.board;
        let mut picture = scene::unnamed(self.words, kind, board);
        picture.name = format!("{course}-{}-{number}-{}", kind.id(), board.plies());
        picture.drawing.viewer = self.solver;
        picture
    }

    fn lesson(&self, part: LessonPart) -> Text {
        self.words
            .lesson(self.exercise.kind, self.content.label, part)
    }

    fn course_length(&self) -> u32 {
        coach::course_length(self.exercise.course, self.exercise.kind)
    }
}
