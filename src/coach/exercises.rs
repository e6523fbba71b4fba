//! The lessons and puzzles that are compiled in.

use std::str::Lines;

use crate::model::{Course, Exercise};
use crate::rules::{Game, Kind};

/// One game's files of exercises, with one exercise on each line.
struct ExerciseFiles {
    game_id: &'static str,
    /// `position; name; the moves that answer it`, and then `; rules` if the rules page pictures
    /// it.
    lessons: &'static str,
    /// `position; moves to win; a winning line`.
    puzzles: &'static str,
}

macro_rules! exercise_files {
    ($id:literal) => {
        ExerciseFiles {
            game_id: $id,
            lessons: include_str!(concat!("../../assets/lessons/", $id, ".txt")),
            puzzles: include_str!(concat!("../../assets/puzzles/", $id, ".txt")),
        }
    };
}

static FILES: &[ExerciseFiles] = &[
    exercise_files!("atoms"),
    exercise_files!("byte"),
    exercise_files!("gounki"),
];

/// What an exercise asks, and what answers it.
pub struct ExerciseContent {
    pub board: Box<dyn Game>,
    /// A lesson's name, or the number of moves in which a puzzle is won.
    pub label: &'static str,
    pub answers: Vec<String>,
    /// The moves that follow a puzzle's answer.
    pub sequel: Vec<String>,
    /// Whether the game's rules page pictures it.
    pub illustrates: bool,
}

pub fn taught_games() -> impl Iterator<Item = Kind> {
    FILES
        .iter()
        .filter_map(|files| Kind::from_id(files.game_id))
}

/// How many lessons, or puzzles, a game has.
pub fn course_length(course: Course, kind: Kind) -> u32 {
    lines(course, kind).count() as u32
}

/// `None` if the course has no exercise of that number.
pub fn content_of(exercise: Exercise) -> Option<ExerciseContent> {
    let index = exercise.number.checked_sub(1)? as usize;
    let line = lines(exercise.course, exercise.kind).nth(index)?;
    let mut fields = line.split("; ");
    let board = exercise.kind.start().set_up(fields.next()?).ok()?;
    let label = fields.next()?;
    let mut answers: Vec<String> = fields.next()?.split(' ').map(str::to_owned).collect();
    let sequel = match exercise.course {
        Course::Lesson => Vec::new(),
        Course::Puzzle => answers.split_off(1),
    };
    Some(ExerciseContent {
        board,
        label,
        answers,
        sequel,
        illustrates: fields.next() == Some("rules"),
    })
}

fn lines(course: Course, kind: Kind) -> Lines<'static> {
    let Some(files) = FILES.iter().find(|files| files.game_id == kind.id()) else {
        return "".lines();
    };
    match course {
        Course::Lesson => files.lessons.lines(),
        Course::Puzzle => files.puzzles.lines(),
    }
}
