//! Lessons, and the rules pages' pictures, which come from them.

use super::exercise::{self, Remark};
use super::scene;
use crate::coach::{self, Lesson};
use crate::command::Tap;
use crate::draw::{Drawing, Scene};
use crate::model::{Exercise, Refusal, Stage};
use crate::rules::{Kind, NotLegal, Side};
use crate::view::locale::LessonPart;
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn show(words: Words, kind: Kind, number: u32, stage: &Stage) -> Result<Message, NotLegal> {
    let Some(lesson) = coach::lesson(kind, number) else {
        return Ok(words.text(Refusal::NoExercise).into());
    };
    let page = LessonPage {
        words,
        kind,
        number,
        lesson,
    };
    let heading = page.heading();
    let mut message = match stage {
        Stage::Solved(notation) => page.answered(Some(notation))?,
        Stage::Revealed => page.answered(None)?,
        _ => page.asking(stage),
    };
    message.text = Text::lines([heading, message.text]);
    Ok(message)
}

/// Some of a game's lessons, each just answered, if it has any that are meant for that.
pub fn illustration(words: Words, kind: Kind) -> Option<Picture> {
    let numbers = 1..=coach::lesson_count(kind);
    let panels = Vec::from_iter(numbers.filter_map(|number| panel(words, kind, number)));
    if panels.is_empty() {
        return None;
    }
    let captions = Vec::from_iter(panels.iter().filter_map(|panel| panel.caption.as_deref()));
    Some(Picture {
        alt: captions.join("; "),
        name: format!("rules-{}", kind.id()),
        drawing: Drawing::Sheet(None, panels),
    })
}

fn panel(words: Words, kind: Kind, number: u32) -> Option<Scene> {
    let mut lesson = coach::lesson(kind, number).filter(|lesson| lesson.illustrates)?;
    lesson.board.play(lesson.answers[0]).ok()?;
    let title = words.lesson(kind, lesson.name, LessonPart::Title);
    Some(Scene {
        caption: Some(title.bare()),
        viewer: Side::White,
        ..scene::unnamed(words, kind, &*lesson.board).drawing
    })
}

/// One lesson, to be shown at any of its stages.
struct LessonPage {
    words: Words,
    kind: Kind,
    number: u32,
    lesson: Lesson,
}

impl LessonPage {
    fn exercise(&self) -> Exercise {
        Exercise::lesson(self.kind, self.number)
    }

    fn text(&self, part: LessonPart) -> Text {
        self.words.lesson(self.kind, self.lesson.name, part)
    }

    fn heading(&self) -> Text {
        let step = self.words.text(Phrase::Lesson {
            title: self.kind,
            number: self.number,
            count: coach::lesson_count(self.kind),
        });
        Text::join([step, self.text(LessonPart::Title)], " · ")
    }

    fn asking(&self, stage: &Stage) -> Message {
        let board = &*self.lesson.board;
        let remark = match stage {
            Stage::Missed(notation) => {
                let tried = board.legal_move(notation).map(|info| (board.turn(), info));
                let notation = &exercise::shown(board, notation);
                Some(Remark {
                    text: self.words.text(Phrase::ExerciseMissed { notation }),
                    warnings: Vec::from_iter(tried),
                })
            }
            _ => None,
        };
        let task = self.text(LessonPart::Task);
        exercise::asking(self.words, self.exercise(), board, stage, task, remark)
    }

    /// The position after the move that the player `found`, or else after the answer.
    fn answered(&self, found: Option<&str>) -> Result<Message, NotLegal> {
        let notation = found.unwrap_or(self.lesson.answers[0]);
        let mut board = self.lesson.board.copy();
        let solver = board.turn();
        let verdict = self.words.text(Phrase::ExerciseDone {
            notation: &exercise::shown(&*board, notation),
            solved: found.is_some(),
        });
        board.play(notation)?;
        let (next_step, buttons) = self.next_step();
        Ok(Message {
            text: Text::lines([verdict, self.text(LessonPart::Moral), next_step]),
            picture: Some(exercise::picture(self.words, self.exercise(), &*board, solver).into()),
            buttons,
            ..Message::default()
        })
    }

    /// What to do after this lesson, in words and as buttons.
    fn next_step(&self) -> (Text, Vec<Button>) {
        let Self {
            words,
            kind,
            number,
            ..
        } = *self;
        if number < coach::lesson_count(kind) {
            let next = Tap::Study(Exercise::lesson(kind, number + 1), None);
            let button = words.button(Phrase::ButtonNext, next, Style::Main);
            return (words.text(Phrase::LessonNext), vec![button]);
        }
        let text = words.text(Phrase::LessonLast {
            title: kind,
            kind: kind.id(),
        });
        let buttons = vec![
            words.button(Phrase::ButtonPractice, Tap::Practice(kind), Style::Main),
            words.button(Phrase::ButtonPuzzle, Tap::Puzzle(kind), Style::Plain),
        ];
        (text, buttons)
    }
}
