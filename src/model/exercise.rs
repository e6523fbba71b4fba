//! Lessons and puzzles.

use jiff::Timestamp;

use crate::rules::{Kind, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Lesson,
    Puzzle,
}

/// A lesson or a puzzle. Buttons hold these, so an exercise keeps its number for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub course: Course,
    pub kind: Kind,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// With a square, that piece has been chosen.
    Asking(Option<Square>),
    /// A legal move that is not the answer.
    Missed(String),
    Solved(String),
    Revealed,
    /// Posted for a whole channel.
    Daily,
}

/// The exercise that a player is at.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub exercise: Exercise,
    pub is_done: bool,
    pub channel: String,
    pub at: Timestamp,
}
