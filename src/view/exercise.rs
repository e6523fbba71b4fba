//! Lessons and puzzles, and the rules pages' pictures, which come from the lessons.

use serde_json::json;

use super::picker::Options;
use super::{Message, Picture, Style, Text, Words, scene};
use crate::coach::{self, Task};
use crate::command::Tap;
use crate::draw::{Drawing, Scene};
use crate::model::{Course, Exercise, Stage};
use crate::rules::{Kind, NotLegal, Side};

fn lesson_text(words: Words, kind: Kind, task: &Task, part: &str) -> Text {
    words.get(&format!("lesson-{}-{}{part}", kind.id(), task.label))
}

fn picture(words: Words, exercise: Exercise, task: &Task, viewer: Side) -> Picture<Scene> {
    let mut picture = scene::unnamed(words, exercise.kind, &*task.board);
    picture.name = format!(
        "{}-{}-{}-{}",
        <&str>::from(exercise.course),
        exercise.kind.id(),
        exercise.number,
        task.board.plies()
    );
    picture.drawing.viewer = viewer;
    picture
}

pub fn show(words: Words, exercise: Exercise, stage: &Stage) -> Result<Message, NotLegal> {
    let Some(mut task) = coach::task(exercise) else {
        return Ok(words.get("refusal-no-exercise").into());
    };
    let (
        Exercise {
            course,
            kind,
            number,
        },
        side,
    ) = (exercise, task.board.turn());
    let variables = json!({
        "kind": kind, "number": number, "count": coach::count(course, kind), "side": side,
        "moves": task.label.parse::<u32>().ok(), "daily": *stage == Stage::Daily,
    });
    let (heading, question) = match course {
        Course::Lesson => {
            let title = Text::join(
                [
                    words.say("lesson", variables.clone()),
                    lesson_text(words, kind, &task, "-title"),
                ],
                " · ",
            );
            (title, lesson_text(words, kind, &task, ""))
        }
        Course::Puzzle => (
            words.say("puzzle", variables.clone()),
            words.say("puzzle-task", variables.clone()),
        ),
    };
    let (square, remark) = match stage {
        Stage::Asking(square) => (*square, words.get("exercise-how")),
        Stage::Missed(notation) => (
            None,
            words.say("exercise-missed", json!({"move": notation})),
        ),
        Stage::Daily => {
            return Ok(Message {
                picture: picture(words, exercise, &task, side).into(),
                buttons: vec![words.button("solve", Tap::Study(exercise, None), Style::Main)],
                ..Text::lines([heading, question, words.say("puzzle-daily-how", variables)]).into()
            });
        }
        Stage::Solved(_) | Stage::Revealed => {
            let notation = if let Stage::Solved(notation) = stage {
                notation
            } else {
                &task.answers[0]
            }
            .clone();
            task.board.play(&notation)?;
            let verdict = words.say(
                "exercise-done",
                json!({"move": notation, "solved": *stage != Stage::Revealed}),
            );
            let (sequel, button) = next(words, exercise, &task, variables);
            let picture = picture(words, exercise, &task, side).into();
            return Ok(Message {
                picture,
                buttons: vec![button],
                ..Text::lines([heading, verdict, sequel]).into()
            });
        }
    };
    let plain = picture(words, exercise, &task, side);
    let found = Options::new(plain.clone(), &*task.board, square);
    let mut buttons = Vec::from_iter(
        square.map(|_| words.button("back", Tap::Study(exercise, None), Style::Plain)),
    );
    buttons.push(words.button("show", Tap::Answer(exercise, None), Style::Plain));
    Ok(Message {
        options: found.buttons(
            words,
            |square| Tap::Study(exercise, Some(square)),
            |notation| Tap::Answer(exercise, Some(notation)),
        ),
        // Marks on every piece would only clutter the question.
        picture: if square.is_some() {
            found.picture
        } else {
            plain
        }
        .into(),
        buttons,
        ..Text::lines([heading, question, remark]).into()
    })
}

fn next(
    words: Words,
    exercise: Exercise,
    task: &Task,
    variables: serde_json::Value,
) -> (Text, super::Button) {
    let Exercise {
        course,
        kind,
        number,
    } = exercise;
    let (moral, onward, name, tap) = match course {
        Course::Puzzle => (
            words.say("puzzle-sequel", json!({"line": task.sequel})),
            "puzzle-next",
            "another",
            Tap::Puzzle(kind),
        ),
        Course::Lesson if number < coach::count(course, kind) => (
            lesson_text(words, kind, task, "-moral"),
            "lesson-next",
            "next",
            Tap::Study(
                Exercise {
                    number: number + 1,
                    ..exercise
                },
                None,
            ),
        ),
        Course::Lesson => (
            lesson_text(words, kind, task, "-moral"),
            "lesson-last",
            "practice",
            Tap::Practice(kind),
        ),
    };
    (
        Text::lines([moral, words.say(onward, variables)]),
        words.button(name, tap, Style::Main),
    )
}

/// Some of the family's lessons, each just answered, if it has lessons.
pub fn illustration(words: Words, of: Kind) -> Option<Picture> {
    let kind = coach::taught_games().find(|kind| kind.family() == of.family())?;
    let panel = |number| {
        let exercise = Exercise {
            course: Course::Lesson,
            kind,
            number,
        };
        let mut task = coach::task(exercise).filter(|task| task.illustrates)?;
        task.board.play(&task.answers[0]).ok()?;
        let caption = Some(lesson_text(words, kind, &task, "-title").bare());
        Some(Scene {
            caption,
            ..picture(words, exercise, &task, Side::White).drawing
        })
    };
    let scenes: Vec<Scene> = (1..=coach::count(Course::Lesson, kind))
        .filter_map(panel)
        .collect();
    let alt = scenes
        .iter()
        .filter_map(|scene| scene.caption.clone())
        .collect::<Vec<_>>()
        .join("; ");
    Some(Picture {
        drawing: Drawing::Sheet(None, scenes),
        name: format!("rules-{}", kind.id()),
        alt,
    })
}
