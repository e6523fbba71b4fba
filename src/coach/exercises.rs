//! The lessons and puzzles that are compiled in.

use crate::model::{Course, Exercise};
use crate::rules::{Game, Kind};

macro_rules! courses {
    ($($id:literal),*) => {
        &[$(($id, include_str!(concat!("../../assets/lessons/", $id, ".txt")), include_str!(concat!("../../assets/puzzles/", $id, ".txt")))),*]
    };
}

/// A lesson is `position; name; the moves that answer it`, and a puzzle is `position; moves to win; a winning line`.
/// A lesson that ends in `; rules` is pictured on the rules page too.
static COURSES: &[(&str, &str, &str)] = courses!("atoms", "byte", "gounki");

pub struct Task {
    pub board: Box<dyn Game>,
    /// A lesson's name, or the number of moves in which a puzzle is won.
    pub label: &'static str,
    pub answers: Vec<String>,
    /// What follows a puzzle's answer.
    pub sequel: Vec<String>,
    pub illustrates: bool,
}

pub fn taught_games() -> impl Iterator<Item = Kind> {
    COURSES.iter().filter_map(|(id, ..)| Kind::from_id(id))
}

fn lines(course: Course, kind: Kind) -> std::str::Lines<'static> {
    let found = COURSES.iter().find(|(id, ..)| *id == kind.id());
    found
        .map_or("", |&(_, lessons, puzzles)| {
            if course == Course::Lesson {
                lessons
            } else {
                puzzles
            }
        })
        .lines()
}

pub fn count(course: Course, kind: Kind) -> u32 {
    lines(course, kind).count() as u32
}

pub fn task(
    Exercise {
        course,
        kind,
        number,
    }: Exercise,
) -> Option<Task> {
    let mut fields = lines(course, kind)
        .nth(number.checked_sub(1)? as usize)?
        .split("; ");
    let (board, label) = (kind.start().set_up(fields.next()?).ok()?, fields.next()?);
    let mut answers: Vec<String> = fields.next()?.split(' ').map(str::to_owned).collect();
    let sequel = if course == Course::Puzzle {
        answers.split_off(1)
    } else {
        vec![]
    };
    Some(Task {
        board,
        label,
        answers,
        sequel,
        illustrates: fields.next() == Some("rules"),
    })
}
