//! The lessons and puzzles that are compiled in.

use crate::model::Puzzle;
use crate::rules::{Game, Kind};

/// One game's files, with one exercise on each line.
struct Course {
    game_id: &'static str,
    /// `position; name; the moves that answer it`, and then `; rules` if the rules page pictures
    /// it.
    lessons: &'static str,
    /// `position; moves to win; rating; a winning line | another`.
    puzzles: &'static str,
}

macro_rules! courses {
    ($($id:literal),*) => {
        &[$(Course {
            game_id: $id,
            lessons: include_str!(concat!("../../assets/lessons/", $id, ".txt")),
            puzzles: include_str!(concat!("../../assets/puzzles/", $id, ".txt")),
        }),*]
    };
}

static COURSES: &[Course] = courses![
    "atoms",
    "isotopes",
    "radioactive",
    "radioactive-1981",
    "byte",
    "byte10",
    "gounki",
    "chess",
    "polish",
    "brazilian",
    "english",
    "chaturanga",
    "makruk",
    "xiangqi",
    "janggi",
    "shogi"
];

const FIELD_SEPARATOR: &str = "; ";

/// One rule, taught by a move.
pub struct Lesson {
    pub board: Box<dyn Game>,
    /// Part of the keys of its texts.
    pub name: &'static str,
    pub answers: Vec<&'static str>,
    /// Whether the game's rules page pictures it.
    pub illustrates: bool,
}

fn course(kind: Kind) -> &'static Course {
    let course = COURSES.iter().find(|course| course.game_id == kind.id());
    course.expect("a test sees that every game has a course")
}

/// The fields of a file's line, counted from 1.
fn fields(file: &'static str, number: u32) -> Option<impl Iterator<Item = &'static str>> {
    let line = file.lines().nth(number.checked_sub(1)? as usize)?;
    Some(line.split(FIELD_SEPARATOR))
}

pub fn lesson_count(kind: Kind) -> u32 {
    course(kind).lessons.lines().count() as u32
}

pub fn lesson(kind: Kind, number: u32) -> Option<Lesson> {
    let mut fields = fields(course(kind).lessons, number)?;
    Some(Lesson {
        board: kind.start().set_up(fields.next()?).ok()?,
        name: fields.next()?,
        answers: fields.next()?.split(' ').collect(),
        illustrates: fields.next() == Some("rules"),
    })
}

pub fn puzzle_count(kind: Kind) -> u32 {
    course(kind).puzzles.lines().count() as u32
}

pub fn puzzle(kind: Kind, number: u32) -> Option<Puzzle> {
    let mut fields = fields(course(kind).puzzles, number)?;
    let moves_of = |line: &str| line.split(' ').map(str::to_owned).collect();
    Some(Puzzle {
        start: Some(fields.next()?.to_owned()),
        moves_to_win: Some(fields.next()?.parse().ok()?),
        rating: Some(fields.next()?.parse().ok()?),
        lines: fields.next()?.split(" | ").map(moves_of).collect(),
        ..Puzzle::default()
    })
}

/// The numbers of all of a game's puzzles, from the nearest to a rating to the furthest.
pub fn puzzles_near(kind: Kind, wanted: u32) -> Vec<u32> {
    let distance = |line: &str| {
        let rating = line.split(FIELD_SEPARATOR).nth(2)?.parse().ok()?;
        Some(wanted.abs_diff(rating))
    };
    let mut numbered = Vec::from_iter(course(kind).puzzles.lines().map(distance).zip(1..));
    numbered.sort_unstable();
    numbered.into_iter().map(|(_, number)| number).collect()
}
